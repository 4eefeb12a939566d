n, m = map(int, input().split())
a = ['.' * (m + 1)] + ['.' + input() for i in range(n)]
k = 0
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if a[i][j] == '#' and a[i - 1][j] == '.' and a[i][j - 1] == '.':
            k += 1
print(k)
