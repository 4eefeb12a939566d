n, m = map(int, input().split())
a = [input() for i in range(n)]
free = {(i, j) for i in range(n) for j in range(m)}
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            for dx in -1, 0, 1:
                for dy in -1, 0, 1:
                    free.discard((i + dx, j + dy))
best = 0
while free:
    queue = [free.pop()]
    for x, y in queue:
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if cell in free:
                free.remove(cell)
                queue.append(cell)
    best = max(best, len(queue))
print(best)
