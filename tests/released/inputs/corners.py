# A sample solution to task L, with a mistake for `gridlore check` to find.
n, m = map(int, input().split())
rows: list[str] = ["." * (m + 1)] + ["." + input() for _ in range(n)]
print(sum(rows[r][c] == "#" and rows[r - 1][c] == "." and rows[r][c - 1] == "."
          for r in range(1, n + 1) for c in range(1, m + 1)))
