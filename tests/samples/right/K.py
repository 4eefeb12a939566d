n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
r, c = map(int, input().split())
stack = [(r - 1, c - 1)]
while stack:
    x, y = stack.pop()
    if 0 <= x < n and 0 <= y < m and a[x][y] == '#':
        a[x][y] = '.'
        stack += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
for row in a:
    print(''.join(row), end=' \n')
