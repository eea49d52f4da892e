// Syntax that the copy must survive. It prints a number, and `last` ends as 7.
#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <iostream>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
#define FAST ios::sync_with_stdio(0); cin.tie(0);
#define fastio ios_base::sync_with_stdio(false), cin.tie(NULL)
#define rep(i, a, b) for (int i = a; i < b; i++)
#define all(v) v.begin(), v.end()
#define MAX 20 + 1
#define X first
using namespace std;
using ll = long long;
typedef pair<int, int> pii;
constexpr int SIZE = 4;
enum DIR { E, S, W, N } way;
enum class Turn : char { Left, Right } turn;
typedef struct { int y, x; } Dir;
Dir steps[SIZE] = {{0, 1}, {1, 0}};
struct { int a : 3; int b[2]; } anonymous;
struct Base { int id; virtual ~Base() {} };
struct Node : Base {
    static const int LIMIT = 3;
    static int made;
    int r = 0, c{0}, &alias = r;
    Node *next = nullptr;
    union { int i; float f; };
    struct Inner { int z; } inner;
    Node() {}
    Node(int r, int c) : r(r), c(c) { made++; }
    ~Node() { made--; }
    bool operator<(const Node &o) const { return r < o.r; }
    operator int() const { return r; }
    friend ostream &operator<<(ostream &out, const Node &n) { return out << n.r; }
    static int count() { return made; }
    int &at(int);
    template <class T> T as() { return T(r); }
};
int Node::made = 0;
int &Node::at(int) { return r; }
namespace game { int size = 2; void grow() { size++; } }
namespace { int hidden; }
template <class T> struct Box { T value; };
int left_, count, board[MAX][MAX], cube[2][2][2], (*pick)(int), prototype(int), prototype(char);
vector<int> lists[3], sized(SIZE), filled(6, 0);
map<pii, int> by_cell = {{{0, 0}, 1}};
map<string, vector<int>> by_name = {{"east", {1, 2}}};
unordered_map<char, pii> by_letter = {{'E', {0, 1}}};
map<DIR, DIR> back = {{E, W}};
const char *word = "a", letters[] = "ESWN";
constexpr int twice(int a) { return 2 * a; }
inline auto pair_of(int a = 1, ...) -> pii { return {a, a}; }
void arrays(int a[], int b[][3], int (&c)[2], vector<vector<int>> &d, const string &) { a[0] = b[0][0] + c[0] + d.size(); }

int main() {
    FAST
    int n, m, k, last = 0;
    fastio;
    cin >> n >> m >> k;
    int grid[n][m];
    bool seen[n + 1][m + 1];
    static int calls;
    vector<vector<int>> a(n, vector<int>(m));
    vector<int> b(n), c[2], d = {1, 2}, e{3};
    vector<bool> flags(3);
    Node node(1, 2), other, *pointer = &node;
    Node copy(node);
    Box<int> box{1};
    queue<tuple<int, int, int>> q;
    priority_queue<pii, vector<pii>, greater<pii>> heap;
    set<pii> cells{{1, 2}};
    list<short> shorts{1};
    string text(2, 'x');
    unsigned long long big = -1;
    long double ratio = 1;
    struct Local { int v; } local{1};
    using Pair = pii;
    auto add = [&](int v) { int w = v; return last + w; };
    rep(i, 0, n) rep(j, 0, m) cin >> a[i][j];
    rep(i, 0, n) grid[i][0] = 0;
    rep(i, 0, 2) rep(j, 0, 2) { int t = i + j; calls += t; }
    rep(i, 0, 2) if (i) calls++; else calls--;
    if (n) rep(i, 0, 2) calls++;
    for (auto &[key, value] : by_name) calls += value.size();
    for (const auto &row : a) for (int v : row) calls += v;
    for (int i = 0, j = 1; i < j; i++, j--);
    for (;;) break;
    sort(all(b), [](int p, int q) { return p > q; });
    int y, x;
    tie(y, x) = pair_of();
    auto [u, v] = pair_of(2);
    y * x;
    if (y < x && u > v) calls++;
    if (int t = y; t > 0) calls++; else if (t) {} else;
    while (int t = y--) calls += t;
    do calls++; while (0);
    switch (x) {
    case 0: case 1:
        int t;
        t = 2;
        calls += t;
        [[fallthrough]];
    case 2: { vector<int> z(1); calls += z[0]; } break;
    default:;
    }
    try { throw 1; } catch (int error) { calls += error; } catch (...) {}
#ifndef ONLINE_JUDGE
    int debugging = 1;
#else
    calls++;
#endif
    goto done;
done:
    { int n = 1; calls += n; }
    game::grow();
    last = 7;
    cout << calls + add(1) + twice(game::size) << '\n';
    return 0;
}
