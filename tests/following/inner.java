// roles: row=die.y column=die.x heading=die.way total=sum top=die.top bottom=die.bottom north=die.back south=die.front east=die.right west=die.left
import java.util.Scanner;

public class Main {
    enum Way {
        EAST(0, 1), SOUTH(1, 0), WEST(0, -1), NORTH(-1, 0);
        final int dy, dx;
        Way(int dy, int dx) { this.dy = dy; this.dx = dx; }
        Way turned(int by) { return values()[(ordinal() + by) % 4]; }
    }

    static class Die {
        int y, x, top = 1, bottom = 6, back = 2, front = 5, right = 3, left = 4;
        Way way = Way.EAST;
        Die() { this(1, 1); }
        Die(int y, int x) { this.y = y; this.x = x; }

        void roll() {
            y += way.dy;
            x += way.dx;
            final int was;
            was = top;
            switch (way) {
                case EAST -> { top = left; left = bottom; bottom = right; right = was; }
                case WEST -> { top = right; right = bottom; bottom = left; left = was; }
                case SOUTH -> { top = back; back = bottom; bottom = front; front = was; }
                case NORTH -> { top = front; front = bottom; bottom = back; back = was; }
            }
        }
    }

    private final int[][] board = new int[22][22];

    int fill(int y, int x, boolean[][] seen) {
        seen[y][x] = true;
        int size = 1;
        for (Way w : Way.values())
            if (!seen[y + w.dy][x + w.dx] && board[y + w.dy][x + w.dx] == board[y][x]) size += fill(y + w.dy, x + w.dx, seen);
        return size;
    }

    long solve(int moves) {
        Die die = new Die();
        long sum = 0;
        //@
        for (int i = 1; i <= moves; i++) {
            if (board[die.y + die.way.dy][die.x + die.way.dx] == 0) die.way = die.way.turned(2);
            die.roll();
            int b = board[die.y][die.x];
            sum += b * fill(die.y, die.x, new boolean[22][22]);
            if (die.bottom != b) die.way = die.way.turned(die.bottom > b ? 1 : 3);
            //@
        }
        return sum;
    }

    public static void main(String[] args) {
        Main game = new Main();
        try (Scanner in = new Scanner(System.in)) {
            int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
            for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) game.board[i][j] = in.nextInt();
            System.out.println(game.solve(k));
        }
    }
}
