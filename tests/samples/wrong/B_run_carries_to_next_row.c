#include <stdio.h>

char a[101][101];

int main() {
    int n, m, k = 0, best = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            k = a[i][j] == '#' ? k + 1 : 0;
            if (k > best) best = k;
        }
    for (int j = 0; j < m; j++) {
        k = 0;
        for (int i = 0; i < n; i++) {
            k = a[i][j] == '#' ? k + 1 : 0;
            if (k > best) best = k;
        }
    }
    printf("%d\n", best);
    return 0;
}
