// roles: row=this->row column=this->col heading=this->way total=this->score top=this->top south=this->front east=this->right
#include <cstdio>
#include <cstring>
enum class Way { East, South, West, North };
int n, m, k, tile[21][21];
bool seen[21][21];

int fill(int r, int c, int value) {
    if (r < 1 || r > n || c < 1 || c > m || seen[r][c] || tile[r][c] != value) return 0;
    seen[r][c] = true;
    return 1 + fill(r + 1, c, value) + fill(r - 1, c, value) + fill(r, c + 1, value) + fill(r, c - 1, value);
}

class Game {
    int row, col, top = 1, front = 5, right = 3;
    Way way = Way::East;
    void turn(int by) { way = Way((int(way) + by) % 4); }
    bool blocked() const {
        return (way == Way::East && col == m) || (way == Way::West && col == 1) || (way == Way::South && row == n) || (way == Way::North && row == 1);
    }
    void roll();

public:
    int score = 0;
    Game() : row(1), col(1) {}
    void play() {
        //@
        int done = 0;
        do {
            if (done > 0 && 7 - top > tile[row][col]) turn(1);
            if (done > 0 && 7 - top < tile[row][col]) turn(3);
            if (blocked()) turn(2);
            roll();
            memset(seen, 0, sizeof seen);
            score += tile[row][col] * fill(row, col, tile[row][col]);
            //@
        } while (++done < k);
    }
};

void Game::roll() {
    int was = top;
    switch (way) {
    case Way::East: { col++; top = 7 - right; right = was; break; }
    case Way::West: { col--; top = right; right = 7 - was; break; }
    case Way::South: { row++; top = 7 - front; front = was; break; }
    case Way::North: { row--; top = front; front = 7 - was; break; }
    }
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &tile[i][j]);
    Game game;
    game.play();
    printf("%d\n", game.score);
}
