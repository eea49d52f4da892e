// roles: row=y column=x heading=dir total=total top=dice->up bottom=dice->down east=dice->right west=dice->left south=dice->front north=dice->back
#include <cstdio>
#include <utility>
struct Dice {
    int up = 1, down = 6, right = 3, left = 4, front = 5, back = 2;
    void tip(int &ahead, int &behind) {
        std::swap(up, ahead);
        std::swap(up, down);
        std::swap(up, behind);
    }
};

class Solver {
public:
    void read();
    int run();

private:
    int count(int r, int c);
    int n, m, k, board[20][20], seen[20][20] = {};
    int y = 0, x = 0, dir = 0, total = 0;
    Dice *dice = new Dice();
};
const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

void Solver::read() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
}

int Solver::count(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || seen[r][c] == k || board[r][c] != board[y][x]) return 0;
    seen[r][c] = k;
    int found = 1;
    for (int i = 0; i < 4; i++) found += count(r + dy[i], c + dx[i]);
    return found;
}

int Solver::run() {
    //@
    for (; k >= 1; k--) {
        y += dy[dir], x += dx[dir];
        if (y < 0 || x < 0 || y == n || x == m) {
            dir = (dir + 2) % 4;
            y += 2 * dy[dir], x += 2 * dx[dir];
        }
        if (dir == 0) dice->tip(dice->right, dice->left);
        else if (dir == 1) dice->tip(dice->front, dice->back);
        else if (dir == 2) dice->tip(dice->left, dice->right);
        else dice->tip(dice->back, dice->front);
        total += board[y][x] * count(y, x);
        if (dice->down > board[y][x]) dir = (dir + 1) % 4;
        else if (dice->down < board[y][x]) dir = (dir + 3) % 4;
        //@
    }
    return total;
}

int main() {
    Solver solver;
    solver.read();
    printf("%d\n", solver.run());
}
