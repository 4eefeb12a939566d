import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), free = 0;
        boolean[][] closed = new boolean[n + 2][m + 2];
        for (int i = 0; i < n; i++) {
            String row = in.next();
            for (int j = 0; j < m; j++)
                if (row.charAt(j) == '#')
                    for (int d = 0; d < 9; d++) closed[i + d / 3][j + d % 3] = true;
        }
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (!closed[i][j]) free++;
        System.out.println(free);
    }
}
