import sys

numbers = list(map(int, sys.stdin.read().split()))
a, b = numbers[:16], numbers[16:]
p, q = a.index(0), b.index(0)
a[p], a[q] = a[q], a[p]
if a == b and abs(p // 4 - q // 4) + abs(p % 4 - q % 4) == 1:
    print('YES')
else:
    print('NO')
