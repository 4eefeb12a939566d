n, m = map(int, input().split())
land = {(r, c) for r in range(n) for c, symbol in enumerate(input()) if symbol == "#"}
row, column = map(int, input().split())

island = {(row - 1, column - 1)}
waiting = list(island)
coast = 0
while waiting:
    r, c = waiting.pop()
    for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if neighbour not in land:
            coast += 1
        elif neighbour not in island:
            island.add(neighbour)
            waiting.append(neighbour)
print(coast)
