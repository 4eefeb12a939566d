n, m = map(int, input().split())
a = [input() for i in range(n)]
free = [[True] * m for i in range(n)]
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            for x in range(max(i - 1, 0), min(i + 2, n)):
                for y in range(max(j - 1, 0), min(j + 2, m)):
                    free[x][y] = False
best = 0
for line in free + list(zip(*free)):
    k = 0
    for cell in line:
        k = k + 1 if cell else 0
        best = max(best, k)
print(best)
