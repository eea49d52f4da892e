// Has one fault from outside the catalogue: an anticlockwise turn from north goes east.
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static int n, m;
    static int[][] board;

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < m;
    }

    static int fill(int r, int c, int number, boolean[][] seen) {
        if (!inside(r, c) || seen[r][c] || board[r][c] != number) return 0;
        seen[r][c] = true;
        int size = 1;
        for (int way = 0; way < 4; way++) size += fill(r + DR[way], c + DC[way], number, seen);
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt();
        board = new int[n][m];
        for (int[] row : board) for (int c = 0; c < m; c++) row[c] = in.nextInt();

        int[] anticlockwise = {1, 0, 1, 2};
        int[] die = {1, 5, 3}; // top, south, east
        int r = 0, c = 0, way = 1, total = 0;
        while (k-- > 0) {
            if (!inside(r + DR[way], c + DC[way])) way = (way + 2) % 4;
            r += DR[way];
            c += DC[way];
            int t = die[0], s = die[1], e = die[2];
            die = new int[][] {{s, 7 - t, e}, {7 - e, s, t}, {7 - s, t, e}, {e, s, 7 - t}}[way];
            total += board[r][c] * fill(r, c, board[r][c], new boolean[n][m]);
            if (7 - die[0] > board[r][c]) way = (way + 1) % 4;
            else if (7 - die[0] < board[r][c]) way = anticlockwise[way];
        }
        System.out.println(total);
    }
}
