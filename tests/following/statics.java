// roles: row=r column=c heading=dir total=answer top=dice[0] bottom=dice[1] east=dice[2] west=dice[3] south=dice[4] north=dice[5]
import java.io.*;
import java.util.*;

public class Main {
    static int N, M, K, r, c, dir, answer;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
    static int[] dice = {1, 6, 3, 4, 5, 2};

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        N = in.nextInt(); M = in.nextInt(); K = in.nextInt();
        map = new int[N][M];
        for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) map[i][j] = in.nextInt();
        //@
        while (K-- > 0) {
            move();
            answer += map[r][c] * bfs();
            int a, b;
            a = dice[1];
            b = map[r][c];
            if (a > b) dir = (dir + 1) % 4;
            else if (a < b) dir = dir == 0 ? 3 : dir - 1;
            //@
        }
        System.out.println(answer);
    }

    static boolean inside(int y, int x) {
        return y >= 0 && y < N && x >= 0 && x < M;
    }

    static void move() {
        if (!inside(r + dr[dir], c + dc[dir])) dir = (dir + 2) % 4;
        r += dr[dir];
        c += dc[dir];
        int[] old = dice.clone();
        switch (dir) {
            case 0:
                dice[0] = old[3]; dice[2] = old[0]; dice[1] = old[2]; dice[3] = old[1];
                break;
            case 1:
                dice[0] = old[5]; dice[4] = old[0]; dice[1] = old[4]; dice[5] = old[1];
                break;
            case 2:
                dice[0] = old[2]; dice[3] = old[0]; dice[1] = old[3]; dice[2] = old[1];
                break;
            default:
                dice[0] = old[4]; dice[5] = old[0]; dice[1] = old[5]; dice[4] = old[1];
        }
    }

    static int bfs() {
        boolean[][] seen = new boolean[N][M];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {r, c});
        seen[r][c] = true;
        int count = 0;
        search:
        while (true) {
            if (q.isEmpty()) break search;
            int[] p = q.poll();
            count++;
            for (int d = 0; d < 4; d++) {
                int y = p[0] + dr[d], x = p[1] + dc[d];
                if (!inside(y, x) || seen[y][x] || map[y][x] != map[r][c]) continue;
                seen[y][x] = true;
                q.add(new int[] {y, x});
            }
        }
        return count;
    }
}
