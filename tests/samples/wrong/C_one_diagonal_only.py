n, m = map(int, input().split())
a = [input() for i in range(n)]
ok = True
for i in range(n - 1):
    for j in range(m - 1):
        if a[i][j] == '#' and a[i + 1][j + 1] == '#':
            ok = False
        if a[i][j] == '#' and a[i + 1][j] == '#' and a[i][j + 1] == '#':
            ok = False
print('YES' if ok else 'NO')
