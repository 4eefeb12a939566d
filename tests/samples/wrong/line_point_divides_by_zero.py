n, m = map(int, input().split())
a = [list(map(int, input().split())) for i in range(n)]
r0, c0, r1, c1 = map(int, input().split())
steps = max(abs(r1 - r0), abs(c1 - c0))
ok = True
for t in range(steps + 1):
    if a[round(r0 + (r1 - r0) * t / steps)][round(c0 + (c1 - c0) * t / steps)]:
        ok = False
print('YES' if ok else 'NO')
