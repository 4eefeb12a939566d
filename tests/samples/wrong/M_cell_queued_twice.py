n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
best = 0
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            size = 0
            stack = [(i, j)]
            while stack:
                x, y = stack.pop()
                a[x][y] = '.'
                size += 1
                for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= u < n and 0 <= v < m and a[u][v] == '#':
                        stack.append((u, v))
            best = max(best, size)
print(best)
