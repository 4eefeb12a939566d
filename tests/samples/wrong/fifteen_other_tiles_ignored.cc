#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
    int a[16], b[16], p = 0, q = 0;
    for (int i = 0; i < 16; i++) {
        cin >> a[i];
        if (a[i] == 0) p = i;
    }
    for (int i = 0; i < 16; i++) {
        cin >> b[i];
        if (b[i] == 0) q = i;
    }
    bool near = abs(p / 4 - q / 4) + abs(p % 4 - q % 4) == 1;
    cout << (near && a[q] == b[p] ? "YES" : "NO") << endl;
}
