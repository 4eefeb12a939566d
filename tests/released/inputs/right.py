import sys

sys.setrecursionlimit(100000)


def erase(x, y):
    a[x][y] = '.'
    for dx, dy in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
        if 0 <= x + dx < n and 0 <= y + dy < m and a[x + dx][y + dy] == '#':
            erase(x + dx, y + dy)


n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
k = 0
for i in range(n):
    for j in range(m):
        if a[i][j] == '#':
            erase(i, j)
            k += 1
print(k)
