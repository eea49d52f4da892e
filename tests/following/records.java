// roles: row=at.r() column=at.c() heading=d total=total top=cube.get(0) north=cube.get(1) east=cube.get(2) west=cube.get(3) south=cube.get(4) bottom=cube.get(5)
import java.io.*;
import java.util.*;

public class Main {
    record Cell(int r, int c) {
        Cell next(int d) { return new Cell(r + (d == 2 ? 1 : d == 0 ? -1 : 0), c + (d == 1 ? 1 : d == 3 ? -1 : 0)); }
    }

    static final int[][] RING = {{0, 4, 5, 1}, {0, 3, 5, 2}, {0, 1, 5, 4}, {0, 2, 5, 3}};
    Map<Cell, Integer> board = new HashMap<>();
    List<Integer> cube = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
    int total;

    void collect(Cell at, Set<Cell> found) {
        found.add(at);
        for (int d = 0; d < 4; d++)
            if (board.get(at).equals(board.get(at.next(d))) && !found.contains(at.next(d))) collect(at.next(d), found);
    }

    void solution() throws Exception {
        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int[] head = new int[3]; for (int i = 0; i < 3; i++) { input.nextToken(); head[i] = (int) input.nval; }
        for (int i = 0; i < head[0] * head[1]; i++) { input.nextToken(); board.put(new Cell(i / head[1], i % head[1]), (int) input.nval); }
        Cell at = new Cell(0, 0);
        int d = 1;
        //@
        for (int left = head[2]; left > 0; left--) {
            if (!board.containsKey(at.next(d))) d = (d + 2) % 4;
            at = at.next(d);
            for (int i = 0; i < 3; i++) Collections.swap(cube, RING[d][i], RING[d][i + 1]);
            Set<Cell> found = new HashSet<>();
            collect(at, found);
            total += found.size() * board.get(at);
            d = Math.floorMod(d + Integer.signum(cube.get(5) - board.get(at)), 4);
            //@
        }
        System.out.println(total);
    }

    public static void main(String[] args) throws Exception {
        new Main().solution();
    }
}
