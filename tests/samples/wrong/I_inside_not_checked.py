n, m = map(int, input().split())
a = [list(input() + '.') for i in range(n)] + [['.'] * (m + 1)]
ok = True
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            h = w = 0
            while a[i + h][j] == '#':
                h += 1
            while a[i][j + w] == '#':
                w += 1
            for x in range(i, i + h):
                if a[x][j + w - 1] != '#':
                    ok = False
            for y in range(j, j + w):
                if a[i + h - 1][y] != '#':
                    ok = False
            for x in range(i, i + h):
                for y in range(j, j + w):
                    a[x][y] = '.'
            for x in range(i - 1, i + h + 1):
                for y in range(j - 1, j + w + 1):
                    if a[x][y] == '#':
                        ok = False
print('YES' if ok else 'NO')
