n, m = map(int, input().split())
a = [input() for i in range(n)]
ok = True
for i in range(n - 1):
    for j in range(m - 1):
        if (a[i][j:j + 2] + a[i + 1][j:j + 2]).count('#') == 3:
            ok = False
print('YES' if ok else 'NO')
