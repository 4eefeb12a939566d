n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
r, c = map(int, input().split())
a[r - 1][c - 1] = '.'
for dx, dy in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
    x, y = r - 1 + dx, c - 1 + dy
    while 0 <= x < n and 0 <= y < m and a[x][y] == '#':
        a[x][y] = '.'
        x += dx
        y += dy
for row in a:
    print(''.join(row))
