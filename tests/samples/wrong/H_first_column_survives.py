n, m = map(int, input().split())
a = [list(input()) for i in range(n)]
r, c = map(int, input().split())
r -= 1
c -= 1
if a[r][c] == '#':
    while r > 0 and a[r - 1][c] == '#':
        r -= 1
    while c - 1 > 0 and a[r][c - 1] == '#':
        c -= 1
    while r < n and a[r][c] == '#':
        j = c
        while j < m and a[r][j] == '#':
            a[r][j] = '.'
            j += 1
        r += 1
print(n, m)
for row in a:
    print(''.join(row))
