n, m = map(int, input().split())
a = [input() for i in range(n)]
moves = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
free = {(i, j) for i in range(n) for j in range(m)}
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            for dx, dy in moves:
                free.discard((i + dx, j + dy))
best = 0
while free:
    queue = [free.pop()]
    for x, y in queue:
        for dx, dy in moves:
            if (x + dx, y + dy) in free:
                free.remove((x + dx, y + dy))
                queue.append((x + dx, y + dy))
    best = max(best, len(queue))
print(best)
