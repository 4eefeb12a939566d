#include <stdio.h>

char a[103][103], color[103][103];

void paint(int i, int j, int k) {
    if (a[i][j] != '#') return;
    a[i][j] = '*';
    color[i][j] = k;
    paint(i + 1, j, k);
    paint(i - 1, j, k);
    paint(i, j + 1, k);
    paint(i, j - 1, k);
}

int main() {
    int n, m, k = 0, ok = 1;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] == '#') paint(i, j, ++k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            for (int d = -1; d <= 1; d += 2)
                if (color[i][j] > 0 && color[i + 1][j + d] > 0 &&
                    color[i][j] != color[i + 1][j + d])
                    ok = 0;
    puts(ok ? "YES" : "NO");
    return 0;
}
