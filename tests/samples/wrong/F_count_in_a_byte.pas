var
  a: array[0..100, 0..100] of char;
  n, m, i, j, k: byte;
begin
  readln(n, m);
  k := 0;
  for i := 1 to n do begin
    for j := 1 to m do begin
      read(a[i, j]);
      if (a[i, j] = '#') and (a[i - 1, j] <> '#') and (a[i, j - 1] <> '#') then inc(k);
    end;
    readln;
  end;
  writeln(k);
end.
