#include <stdio.h>

char a[101][101];

int main() {
    int n, m, ok = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < m - 1; j++)
            if (a[i][j] == '#' && (a[i - 1][j - 1] == '#' || a[i - 1][j + 1] == '#' ||
                                   a[i + 1][j - 1] == '#' || a[i + 1][j + 1] == '#'))
                ok = 0;
    puts(ok ? "YES" : "NO");
    return 0;
}
