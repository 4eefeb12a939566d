n, m = map(int, input().split())
a = [input() for i in range(n)]
k = 0
for i in range(n):
    for j in range(m):
        if a[i][j] == '#' and a[i - 1][j] != '#' and a[i][j - 1] != '#':
            k += 1
print(k)
