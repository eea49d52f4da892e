// A correct solution. The tests make a faulty one by changing RIGHT_TURN.
import java.util.Scanner;

public class Main {
    static final int RIGHT_TURN = 1;
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    // Rows and columns count from 1, so that a border of zeros surrounds the board.
    static int[][] board = new int[22][22];

    static int fill(int row, int col, int number, boolean[][] seen) {
        if (board[row][col] != number || seen[row][col]) return 0;
        seen[row][col] = true;
        int size = 1;
        for (int way = 0; way < 4; way++) size += fill(row + DOWN[way], col + RIGHT[way], number, seen);
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), moves = in.nextInt();
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) board[row][col] = in.nextInt();

        int row = 1, col = 1, way = 1, total = 0;
        int[] die = {1, 5, 3};
        while (moves-- > 0) {
            if (board[row + DOWN[way]][col + RIGHT[way]] == 0) way = (way + 2) % 4;
            row += DOWN[way];
            col += RIGHT[way];
            int top = die[0], south = die[1], east = die[2];
            int[][] rolled = {{south, 7 - top, east}, {7 - east, south, top}, {7 - south, top, east}, {east, south, 7 - top}};
            die = rolled[way];
            int number = board[row][col], bottom = 7 - die[0];
            total += number * fill(row, col, number, new boolean[22][22]);
            if (bottom != number) way = (way + (bottom > number ? RIGHT_TURN : 4 - RIGHT_TURN)) % 4;
        }
        System.out.println(total);
    }
}
