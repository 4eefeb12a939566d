n, m = map(int, input().split())
a = ['.' * (m + 2)] + ['.' + input() + '.' for i in range(n)] + ['.' * (m + 2)]
best = 0
for top in range(n):
    for left in range(m):
        for bottom in range(top, n):
            for right in range(left, m):
                if all('#' not in row[left:right + 3] for row in a[top:bottom + 3]):
                    best = max(best, (bottom - top + 1) * (right - left + 1))
print(best)
