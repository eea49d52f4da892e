// roles: row=p.r column=p.c heading=p.dir total=ans west=row[0] top=row[1] east=row[2] north=col[0] top=col[1] south=col[2] bottom=col[3]
#include <cstdio>
#include <deque>
using namespace std;
struct Pos { int r, c; char dir; } p = {1, 1, 'R'};
deque<int> row = {4, 1, 3}, col = {2, 1, 5, 6};
int N, M, K, A[22][22], seen[22][22];

int dfs(int r, int c, int v, int t) {
    if (A[r][c] != v || seen[r][c] == t) return 0;
    seen[r][c] = t;
    return v + dfs(r - 1, c, v, t) + dfs(r + 1, c, v, t) + dfs(r, c - 1, v, t) + dfs(r, c + 1, v, t);
}

char turn(char dir, int by) {
    const char *order = "RDLU";
    int at = 0;
    while (order[at] != dir) at++;
    return order[(at + by) % 4];
}

Pos ahead(Pos q) {
    q.r += (q.dir == 'D') - (q.dir == 'U');
    q.c += (q.dir == 'R') - (q.dir == 'L');
    return q;
}

long long solve() {
    long long ans = 0;
    //@
    for (int t = 1; t <= K; ++t) {
        if (A[ahead(p).r][ahead(p).c] == 0) p.dir = turn(p.dir, 2);
        p = ahead(p);
        if (p.dir == 'R') { row.push_front(col[3]); col[3] = row.back(); row.pop_back(); col[1] = row[1]; }
        if (p.dir == 'L') { row.push_back(col[3]); col[3] = row.front(); row.pop_front(); col[1] = row[1]; }
        if (p.dir == 'D') { col.push_front(col.back()); col.pop_back(); row[1] = col[1]; }
        if (p.dir == 'U') { col.push_back(col.front()); col.pop_front(); row[1] = col[1]; }
        ans += dfs(p.r, p.c, A[p.r][p.c], t);
        if (col[3] > A[p.r][p.c]) p.dir = turn(p.dir, 1);
        else if (col[3] < A[p.r][p.c]) p.dir = turn(p.dir, 3);
        //@
    }
    return ans;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) scanf("%d", &A[i][j]);
    printf("%lld\n", solve());
}
