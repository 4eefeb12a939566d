import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), best = 0;
        char[][] a = new char[n][];
        for (int i = 0; i < n; i++) a[i] = in.next().toCharArray();
        int[] dx = {1, 0, -1, 0}, dy = {0, 1, 0, -1}, queue = new int[1000];
        for (int start = 0; start < n * m; start++) {
            if (a[start / m][start % m] != '#') continue;
            a[start / m][start % m] = '.';
            int size = 0;
            queue[size++] = start;
            for (int head = 0; head < size; head++)
                for (int d = 0; d < 4; d++) {
                    int x = queue[head] / m + dx[d], y = queue[head] % m + dy[d];
                    if (x < 0 || y < 0 || x >= n || y >= m || a[x][y] != '#') continue;
                    a[x][y] = '.';
                    queue[size++] = x * m + y;
                }
            best = Math.max(best, size);
        }
        System.out.println(best);
    }
}
