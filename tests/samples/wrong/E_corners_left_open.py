n, m = map(int, input().split())
a = ['.' * (m + 2)] + ['.' + input() + '.' for i in range(n)] + ['.' * (m + 2)]
free = [['#' not in a[i][j - 1:j + 2] + a[i - 1][j] + a[i + 1][j] for j in range(1, m + 1)]
        for i in range(1, n + 1)]
best = 0
for line in free + list(zip(*free)):
    k = 0
    for cell in line:
        k = k + 1 if cell else 0
        best = max(best, k)
print(best)
