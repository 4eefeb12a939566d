fin = open('input.txt')
n, m = map(int, fin.readline().split())
a = [fin.readline().rstrip() for i in range(n)]
k = 0
for i in range(n):
    for j in range(m):
        if a[i][j] == '#' and (i == 0 or a[i - 1][j] == '.') and (j == 0 or a[i][j - 1] == '.'):
            k += 1
fout = open('output.txt', 'w')
fout.write(str(k))
fout.close()
