n, m = map(int, input().split())
a = [input() for i in range(n)]
best = 0
for line in a + list(zip(*a)):
    k = 0
    for cell in line:
        if cell == '#':
            k += 1
        else:
            best = max(best, k)
            k = 0
print(best)
