n, m = map(int, input().split())
a = [input() for i in range(n)]
color = {}
for i in range(n):
    for j in range(m):
        if a[i][j] == '#' and (i, j) not in color:
            color[i, j] = (i, j)
            queue = [(i, j)]
            for x, y in queue:
                for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= u < n and 0 <= v < m and a[u][v] == '#' and (u, v) not in color:
                        color[u, v] = (i, j)
                        queue.append((u, v))
ok = True
for x, y in color:
    for other in (x + 1, y + 1), (x + 1, y - 1):
        if other in color and color[other] != color[x, y]:
            ok = False
print('YES' if ok else 'NO')
