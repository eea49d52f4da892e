import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
  // Clockwise, so that a turn is +1 or +3.
  static final int NORTH = 0, EAST = 1;
  static final int SOUTH = 2, WEST = 3;
  static final int[] DR = {-1, 0, 1, 0};
  static final int[] DC = {0, 1, 0, -1};

  static int n, m;
  static int[][] board;

  static boolean inside(int r, int c) {
    return 0 <= r && r < n && 0 <= c && c < m;
  }

  static int regionSize(int r, int c) {
    boolean[][] seen = new boolean[n][m];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[r][c] = true;
    queue.add(new int[] {r, c});
    int count = 0;
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      count++;
      for (int d = 0; d < 4; d++) {
        int ny = at[0] + DR[d], nx = at[1] + DC[d];
        if (!inside(ny, nx) || seen[ny][nx]) continue;
        if (board[ny][nx] == board[r][c]) {
          seen[ny][nx] = true;
          queue.add(new int[] {ny, nx});
        }
      }
    }
    return count;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    int k = in.nextInt();
    board = new int[n][m];
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        board[r][c] = in.nextInt();

    int row = 0, col = 0, heading = EAST, total = 0;
    int top = 1, bottom = 6;
    int north = 2, east = 3, south = 5, west = 4;

    for (int move = 0; move < k; move++) {
      // Edge
      if (!inside(row + DR[heading], col + DC[heading]))
        heading = (heading + 2) % 4;
      // Step
      row += DR[heading];
      col += DC[heading];
      // Faces
      int oldTop = top;
      if (heading == EAST) {
        top = west; west = bottom;
        bottom = east; east = oldTop;
      } else if (heading == WEST) {
        top = east; east = bottom;
        bottom = west; west = oldTop;
      } else if (heading == SOUTH) {
        top = north; north = bottom;
        bottom = south; south = oldTop;
      } else {
        top = south; south = bottom;
        bottom = north; north = oldTop;
      }
      // Score
      int b = board[row][col];
      total += b * regionSize(row, col);
      // Turn, or go straight on if they are equal
      if (bottom > b)
        heading = (heading + 1) % 4;
      else if (bottom < b)
        heading = (heading + 3) % 4;
    }
    System.out.println(total);
  }
}
