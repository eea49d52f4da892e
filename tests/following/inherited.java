// roles: row=dice.x column=dice.y heading=dice.dir total=score north=dice.net[0][1] west=dice.net[1][0] top=dice.net[1][1] east=dice.net[1][2] south=dice.net[2][1] bottom=dice.net[3][1]
import java.util.*;

class Node {
    int x, y;
    Node(int x, int y) { this.x = x; this.y = y; }
}

class Dice extends Node {
    int dir = 0;
    int[][] net = {{0, 2, 0}, {4, 1, 3}, {0, 5, 0}, {0, 6, 0}};
    Dice() { super(0, 0); }

    void east() { int t = net[3][1]; net[3][1] = net[1][2]; net[1][2] = net[1][1]; net[1][1] = net[1][0]; net[1][0] = t; }
    void south() { int t = net[3][1]; net[3][1] = net[2][1]; net[2][1] = net[1][1]; net[1][1] = net[0][1]; net[0][1] = t; }
    void roll() {
        for (int i = 0; i < (dir < 2 ? 1 : 3); i++) {
            if (dir % 2 == 0) east();
            else south();
        }
    }
}

public class Main {
    static int N, M, K, score;
    static int[][] map;
    static int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
    static Dice dice;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); K = sc.nextInt();
        map = new int[N][M]; for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) map[i][j] = sc.nextInt();
        dice = new Dice();
        //@
        simulate(0);
        System.out.println(score);
    }

    static void simulate(int depth) {
        if (depth == K) return;
        if (isWall(dice.x + dx[dice.dir], dice.y + dy[dice.dir])) dice.dir = (dice.dir + 2) % 4;
        dice.x += dx[dice.dir];
        dice.y += dy[dice.dir];
        dice.roll();
        score += bfs(dice);
        int gap = dice.net[3][1] - map[dice.x][dice.y];
        if (gap > 0 && ++dice.dir == 4) dice.dir = 0;
        if (gap < 0 && --dice.dir < 0) dice.dir = 3;
        //@
        simulate(depth + 1);
    }

    static boolean isWall(int x, int y) { return x < 0 || y < 0 || x >= N || y >= M; }

    static int bfs(Node start) {
        boolean[][] visited = new boolean[N][M];
        Queue<Node> q = new LinkedList<>();
        q.offer(start);
        visited[start.x][start.y] = true;
        int sum = 0;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            sum += map[cur.x][cur.y];
            for (int i = 0; i < 4; i++) {
                int nx = cur.x + dx[i], ny = cur.y + dy[i];
                if (isWall(nx, ny) || visited[nx][ny] || map[nx][ny] != map[cur.x][cur.y]) continue;
                visited[nx][ny] = true;
                q.offer(new Node(nx, ny));
            }
        }
        return sum;
    }
}
