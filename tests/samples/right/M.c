#include <stdio.h>

char a[103][103];

int erase(int i, int j) {
    if (a[i][j] != '#') return 0;
    a[i][j] = '.';
    return 1 + erase(i + 1, j) + erase(i - 1, j) + erase(i, j + 1) + erase(i, j - 1);
}

int main() {
    int n, m, best = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            int size = erase(i, j);
            if (size > best) best = size;
        }
    printf("%d\n", best);
    return 0;
}
