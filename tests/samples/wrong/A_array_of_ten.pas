{$R+}
var
  a: array[0..10, 0..10] of char;
  n, m, i, j, k: integer;
begin
  readln(n, m);
  k := 0;
  for i := 1 to n do begin
    for j := 1 to m do begin
      read(a[i, j]);
      if (a[i, j] = '#') and (a[i - 1, j] <> '#') and (a[i, j - 1] <> '#') then k := k + 1;
    end;
    readln;
  end;
  writeln(k);
end.
