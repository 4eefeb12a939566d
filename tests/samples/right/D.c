#include <stdio.h>

char a[103][103];

int main() {
    int n, m, r, c;
    int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
    scanf("%d %d", &r, &c);
    if (a[r][c] == '#') {
        a[r][c] = '.';
        for (int d = 0; d < 4; d++)
            for (int i = r + dr[d], j = c + dc[d]; a[i][j] == '#'; i += dr[d], j += dc[d])
                a[i][j] = '.';
    }
    for (int i = 1; i <= n; i++) printf("%s\n", a[i] + 1);
    return 0;
}
