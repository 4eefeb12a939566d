#include <iostream>
using namespace std;

bool closed[102][102];
int height[102];

int main() {
    int n, m, best = 0;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            char c;
            cin >> c;
            if (c == '#')
                for (int x = i - 1; x <= i + 1; x++)
                    for (int y = j - 1; y <= j + 1; y++) closed[x][y] = true;
        }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            height[j] = closed[i][j] ? 0 : height[j] + 1;
            int h = n;
            for (int k = j; k >= 1; k--) {
                h = min(h, height[k]);
                best = max(best, h * (j - k + 1));
            }
        }
    cout << best << endl;
}
