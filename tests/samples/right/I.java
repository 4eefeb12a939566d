import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] a = new char[n][];
        for (int i = 0; i < n; i++) a[i] = in.next().toCharArray();
        boolean ok = true;
        for (int i = 0; i + 1 < n; i++)
            for (int j = 0; j + 1 < m; j++) {
                boolean down = a[i][j] == '#' && a[i + 1][j + 1] == '#';
                boolean up = a[i + 1][j] == '#' && a[i][j + 1] == '#';
                if (down != up) ok = false;
            }
        System.out.println(ok ? "YES" : "NO");
    }
}
