#include <stdio.h>

char a[103][103];

int main() {
    int n, m, bh = 0, bw = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] == '#' && a[i - 1][j] != '#' && a[i][j - 1] != '#') {
                int h = 0, w = 0;
                while (a[i + h][j] == '#') h++;
                while (a[i][j + w] == '#') w++;
                if (h + w > bh + bw) { bh = h; bw = w; }
            }
    printf("%d\n", bh * bw);
    return 0;
}
