#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, m;
vector<string> a;
int dx[4] = {1, 0, 0, -1}, dy[4] = {0, 1, -1, 0};

void sink(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || a[x][y] != '#') return;
    a[x][y] = '.';
    for (int d = 0; d < 3; d++) sink(x + dx[d], y + dy[d]);
}

int main() {
    int r, c;
    cin >> n >> m;
    a.resize(n);
    for (auto& row : a) cin >> row;
    cin >> r >> c;
    sink(r - 1, c - 1);
    for (auto& row : a) cout << row << "\n";
}
