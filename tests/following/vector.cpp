// roles: row=cur.first column=cur.second heading=d total=ret top=dice[1] north=dice[2] east=dice[3] west=dice[4] south=dice[5] bottom=dice[6]
#include <cstdio>
#include <queue>
#include <vector>
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int N, M, K, map[20][20];
const int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};

bool out(int y, int x) { return y < 0 || x < 0 || y >= N || x >= M; }

int bfs(pair<int, int> start) {
    vector<vector<bool>> seen(N, vector<bool>(M));
    queue<pair<int, int>> q;
    q.push(start);
    seen[start.first][start.second] = true;
    int cnt = 0;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        cnt++;
        FOR(i, 4) {
            int ny = y + dy[i], nx = x + dx[i];
            if (out(ny, nx) || seen[ny][nx] || map[ny][nx] != map[y][x]) continue;
            seen[ny][nx] = true;
            q.push({ny, nx});
        }
    }
    return cnt;
}

void roll(vector<int> &v, int d) {
    if (d == 0) v = {0, v[4], v[2], v[1], v[6], v[5], v[3]};
    else if (d == 1) v = {0, v[2], v[6], v[3], v[4], v[1], v[5]};
    else if (d == 2) v = {0, v[3], v[2], v[6], v[1], v[5], v[4]};
    else v = {0, v[5], v[1], v[3], v[4], v[6], v[2]};
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    FOR(i, N) FOR(j, M) scanf("%d", &map[i][j]);
    vector<int> dice = {0, 1, 2, 3, 4, 5, 6};
    pair<int, int> cur(0, 0);
    int d = 0, ret = 0;
    //@
    FOR(t, K) {
        if (out(cur.first + dy[d], cur.second + dx[d])) d = (d + 2) % 4;
        cur = {cur.first + dy[d], cur.second + dx[d]};
        roll(dice, d);
        int B = map[cur.first][cur.second];
        ret += B * bfs(cur);
        if (dice[6] > B) d = (d + 1) % 4;
        else if (dice[6] < B) d = (d + 3) % 4;
        //@
    }
    printf("%d\n", ret);
}
