moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, 1)]
for i in range(int(input())):
    s = input()
    x, y = ord(s[0]) - ord('a'), int(s[1]) - 1
    print(sum(0 <= x + dx < 8 and 0 <= y + dy < 8 for dx, dy in moves))
