n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
k = 0
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            k += 1
            stack = [(i, j)]
            while stack:
                x, y = stack.pop()
                a[x][y] == '.'
                for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= u < n and 0 <= v < m and a[u][v] == '#':
                        stack.append((u, v))
print(k)
