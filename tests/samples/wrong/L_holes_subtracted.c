#include <stdio.h>

int a[102][102];

int main() {
    int n, m, k = 0;
    char c;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf(" %c", &c);
            a[i][j] = c == '#';
            if (!a[i][j]) continue;
            if (!a[i - 1][j] && !a[i][j - 1]) k++;
            if (a[i - 1][j] && a[i][j - 1] && !a[i - 1][j - 1]) k--;
        }
    printf("%d\n", k);
    return 0;
}
