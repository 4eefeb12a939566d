var
  n, i, dx, dy, x, y, k: integer;
  s: string;
begin
  assign(input, 'input.txt');
  reset(input);
  assign(output, 'output.txt');
  rewrite(output);
  readln(n);
  for i := 1 to n do begin
    readln(s);
    x := ord(s[1]) - ord('a') + 1;
    y := ord(s[2]) - ord('0');
    k := 0;
    for dx := -2 to 2 do
      for dy := -2 to 2 do
        if (abs(dx * dy) = 2) and (x + dx >= 1) and (x + dx <= 8)
          and (y + dy >= 1) and (y + dy <= 8) then k := k + 1;
    writeln(k);
  end;
  close(output);
end.
