n, m = map(int, input().split())
a = [input() for i in range(n)]
ok = True
for i in range(n - 1):
    for j in range(m - 1):
        if a[i][j] == a[i + 1][j + 1] == '#' or a[i][j + 1] == a[i + 1][j] == '#':
            ok = False
            print('NO')
            break
if ok:
    print('YES')
