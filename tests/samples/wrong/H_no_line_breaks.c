#include <stdio.h>

char a[103][103];

void sink(int i, int j) {
    if (a[i][j] != '#') return;
    a[i][j] = '.';
    sink(i + 1, j);
    sink(i - 1, j);
    sink(i, j + 1);
    sink(i, j - 1);
}

int main() {
    int n, m, r, c;
    FILE *in = fopen("input.txt", "r"), *out = fopen("output.txt", "w");
    fscanf(in, "%d %d", &n, &m);
    for (int i = 1; i <= n; i++) fscanf(in, "%s", a[i] + 1);
    fscanf(in, "%d %d", &r, &c);
    sink(r, c);
    fprintf(out, "%d %d\n", n, m);
    for (int i = 1; i <= n; i++) fprintf(out, "%s", a[i] + 1);
    fclose(out);
    return 0;
}
