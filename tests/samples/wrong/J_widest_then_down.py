n, m = map(int, input().split())
a = ['.' * (m + 2)] + ['.' + input() + '.' for i in range(n)] + ['.' * (m + 2)]
right = [[0] * (m + 1) for i in range(n + 1)]
for i in range(n):
    for j in range(m - 1, -1, -1):
        if '#' not in a[i][j:j + 3] + a[i + 1][j:j + 3] + a[i + 2][j:j + 3]:
            right[i][j] = right[i][j + 1] + 1
best = 0
for i in range(n):
    for j in range(m):
        h = 0
        while right[i + h][j] >= right[i][j] > 0:
            h += 1
        best = max(best, h * right[i][j])
print(best)
