#include <stdio.h>
#include <stdlib.h>

int a[100][100];

int main() {
    int n, m, r, c, r1, c1, ok = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    scanf("%d %d %d %d", &r, &c, &r1, &c1);
    int dr = abs(r1 - r), dc = abs(c1 - c);
    int sr = r < r1 ? 1 : -1, sc = c < c1 ? 1 : -1;
    int err = dc - dr;
    while (r != r1 || c != c1) {
        if (a[r][c]) ok = 0;
        int e2 = 2 * err;
        if (e2 > -dr) { err -= dr; c += sc; }
        if (e2 < dc) { err += dc; r += sr; }
    }
    puts(ok ? "YES" : "NO");
    return 0;
}
