#include <stdio.h>

char a[103][103];
int n, m;

void sink(int i, int j) {
    if (i < 0 || j < 0 || i >= n || j >= m || a[i][j] != '#') return;
    a[i][j] = '.';
    sink(i + 1, j);
    sink(i - 1, j);
    sink(i, j + 1);
    sink(i, j - 1);
}

int main() {
    int r, c;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    scanf("%d %d", &r, &c);
    sink(r, c);
    for (int i = 0; i < n; i++) puts(a[i]);
    return 0;
}
