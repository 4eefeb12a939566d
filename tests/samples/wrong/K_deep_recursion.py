def sink(x, y):
    if 0 <= x < n and 0 <= y < m and a[x][y] == '#':
        a[x][y] = '.'
        for dx, dy in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
            sink(x + dx, y + dy)


n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
r, c = map(int, input().split())
sink(r - 1, c - 1)
for row in a:
    print(''.join(row))
