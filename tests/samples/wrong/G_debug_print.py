n, m = map(int, input().split())
a = [input() + '.' for i in range(n)] + ['.' * (m + 1)]
best = 0
for i in range(n):
    for j in range(m):
        if a[i][j] == '#' and a[i - 1][j] == '.' and a[i][j - 1] == '.':
            h = w = 0
            while a[i + h][j] == '#':
                h += 1
            while a[i][j + w] == '#':
                w += 1
            print(h, w)
            best = max(best, h * w)
print(best)
