#include <stdio.h>

char a[102][102];

int main() {
    int n, m, k = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%c", &a[i][j]);
            if (a[i][j] == '#' && a[i - 1][j] != '#' && a[i][j - 1] != '#') k++;
        }
    printf("%d\n", k);
    return 0;
}
