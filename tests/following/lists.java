// roles: row=now.x column=now.y heading=d total=result top=Dice.up south=Dice.front east=Dice.right
import java.awt.Point;
import java.util.*;

class Dice {
    static int up = 1, front = 5, right = 3;

    static void roll(int d) {
        int t = up;
        if (d == 1) { up = 7 - right; right = t; }
        else if (d == 3) { up = right; right = 7 - t; }
        else if (d == 2) { up = 7 - front; front = t; }
        else { up = front; front = 7 - t; }
    }
}

public class Main {
    static final int[][] DIR = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static int n, m;
    static int[][] arr;

    static boolean isOut(int x, int y) { return x < 0 || y < 0 || x >= n || y >= m; }

    static int region(Point start) {
        List<Point> found = new ArrayList<>(Arrays.asList(start));
        for (int i = 0; i < found.size(); i++) {
            for (int[] v : DIR) {
                Point p = new Point(found.get(i).x + v[0], found.get(i).y + v[1]);
                if (!isOut(p.x, p.y) && arr[p.x][p.y] == arr[start.x][start.y] && !found.contains(p)) found.add(p);
            }
        }
        return found.size();
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt(); m = sc.nextInt(); int k = sc.nextInt();
        arr = new int[n][m]; for (int i = 0; i < n * m; i++) arr[i / m][i % m] = sc.nextInt();
        Point now = new Point(0, 0);
        int d = 1, result = 0;
        //@
        for (int t = 0; t < k; t++) {
            int nx = now.x + DIR[d][0], ny = now.y + DIR[d][1];
            if (isOut(nx, ny)) {
                d = (d + 2) % 4;
                t--;
                continue;
            }
            now = new Point(nx, ny);
            Dice.roll(d);
            result += arr[nx][ny] * region(now);
            d = (d + 4 + Integer.compare(7 - Dice.up, arr[nx][ny])) % 4;
            //@
        }
        System.out.println(result);
    }
}
