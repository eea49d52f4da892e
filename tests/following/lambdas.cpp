// roles: row=get<0>(at) column=get<1>(at) heading=get<2>(at) total=sum top=die[0] south=die[1] east=die[2] west=die[3] north=die[4] bottom=die[5]
#include <array>
#include <cstdio>
#include <functional>
#include <tuple>
#include <vector>
using namespace std;
using ll = long long;

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    vector<vector<int>> g(n, vector<int>(m));
    for (auto &line : g) for (auto &v : line) scanf("%d", &v);
    constexpr int di[] = {1, 0, -1, 0}, dj[] = {0, 1, 0, -1};
    auto ok = [&](int i, int j) { return 0 <= i && i < n && 0 <= j && j < m; };
    vector<int> root(n * m, -1);
    function<int(int)> find = [&](int v) { return root[v] < 0 ? v : root[v] = find(root[v]); };
    for (int v = 0; v < n * m; v++)
        for (int d = 0; d < 2; d++) {
            int i = v / m + di[d], j = v % m + dj[d];
            if (!ok(i, j) || g[i][j] != g[v / m][v % m]) continue;
            int a = find(v), b = find(i * m + j);
            if (a != b) root[a] += root[b], root[b] = a;
        }
    array<int, 6> die{1, 5, 3, 4, 2, 6};
    auto roll = [&](int d) {
        auto [u, s, e, w, nn, b] = die;
        if (d == 0) die = {nn, u, e, w, b, s};
        if (d == 1) die = {w, s, u, b, nn, e};
        if (d == 2) die = {s, b, e, w, u, nn};
        if (d == 3) die = {e, s, b, u, nn, w};
    };
    tuple<int, int, int> at{0, 0, 1};
    ll sum = 0;
    //@
    while (k--) {
        auto [i, j, d] = at;
        if (!ok(i + di[d], j + dj[d])) d ^= 2;
        i += di[d], j += dj[d];
        roll(d);
        sum -= g[i][j] * root[find(i * m + j)];
        if (die[5] > g[i][j]) d = (d + 3) % 4;
        if (die[5] < g[i][j]) d = (d + 1) % 4;
        at = {i, j, d};
        //@
    }
    printf("%lld\n", sum);
}
