var
  closed: array[0..101, 0..101] of boolean;
  s: string;
  n, m, i, j, x, y, k, best: integer;
begin
  readln(n, m);
  for i := 1 to n do begin
    readln(s);
    for j := 1 to m do
      if s[j] = '#' then
        for x := i - 1 to i + 1 do
          for y := j - 1 to j + 1 do closed[x, y] := true;
  end;
  best := 1;
  for i := 1 to n do
    for j := 1 to m do begin
      k := 0;
      while (j + k <= m) and not closed[i, j + k] do k := k + 1;
      if k > best then best := k;
      k := 0;
      while (i + k <= n) and not closed[i + k, j] do k := k + 1;
      if k > best then best := k;
    end;
  writeln(best);
end.
