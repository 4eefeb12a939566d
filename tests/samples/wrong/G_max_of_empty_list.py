with open('input.txt') as f:
    n, m = map(int, f.readline().split())
    a = [f.readline().strip() + '.' for i in range(n)] + ['.' * (m + 1)]
sizes = []
for i in range(n):
    for j in range(m):
        if a[i][j] == '#' and a[i - 1][j] == '.' and a[i][j - 1] == '.':
            h = 0
            while a[i + h][j] == '#':
                h += 1
            sizes.append(h * (a[i].index('.', j) - j))
print(max(sizes))
