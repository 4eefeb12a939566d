var
  a: array[1..100] of string;
  n, m, i, j, k, best: integer;
begin
  readln(n, m);
  for i := 1 to n do readln(a[i]);
  best := 0;
  for i := 1 to n do begin
    k := 0;
    for j := 1 to m do begin
      if a[i][j] = '#' then k := k + 1 else k := 0;
      if k > best then best := k;
    end;
  end;
  for j := 1 to m do begin
    k := 0;
    for i := 1 to n do begin
      if a[i][j] = '#' then k := k + 1 else k := 0;
      if k > best then best := k;
    end;
  end;
  writeln(best);
end.
