// roles: row=die.at.y column=die.at.x heading=die.way total=answer top=die.up bottom=die.down north=die.n south=die.s east=die.e west=die.w
#include <stdio.h>
typedef enum { NORTH, EAST, SOUTH, WEST } Way;
struct Point { int y, x; };
typedef struct { struct Point at; Way way; int up, down, n, s, e, w; } Die;
static const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
int n, m, k, a[20][20], mark[20][20], stamp;
int ny, nx;
long long answer;

int inside(int y, int x) { return y >= 0 && y < n && x >= 0 && x < m; }

int count(struct Point from) {
    struct Point queue[400];
    int head = 0, tail = 0;
    queue[tail++] = from;
    mark[from.y][from.x] = ++stamp;
    while (head < tail) {
        struct Point p = queue[head++];
        for (int i = 0; i < 4; i++) {
            struct Point q = {p.y + dy[i], p.x + dx[i]};
            if (!inside(q.y, q.x) || mark[q.y][q.x] == stamp || a[q.y][q.x] != a[p.y][p.x]) continue;
            mark[q.y][q.x] = stamp;
            queue[tail++] = q;
        }
    }
    return tail;
}

void tip(Die *d) {
    Die old = *d;
    if (d->way == EAST) { d->up = old.w; d->e = old.up; d->down = old.e; d->w = old.down; }
    if (d->way == WEST) { d->up = old.e; d->w = old.up; d->down = old.w; d->e = old.down; }
    if (d->way == SOUTH) { d->up = old.n; d->s = old.up; d->down = old.s; d->n = old.down; }
    if (d->way == NORTH) { d->up = old.s; d->n = old.up; d->down = old.n; d->s = old.down; }
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    Die die = {{0, 0}, EAST, 1, 6, 2, 5, 3, 4};
    //@
    for (int t = 0; t < k; t++) {
        if (!inside(die.at.y + dy[die.way], die.at.x + dx[die.way])) die.way = die.way ^ 2;
        ny = die.at.y + dy[die.way];
        nx = die.at.x + dx[die.way];
        tip(&die);
        die.at.y = ny;
        die.at.x = nx;
        answer += a[ny][nx] * count(die.at);
        if (die.down > a[ny][nx]) die.way = (die.way + 1) % 4;
        if (die.down < a[ny][nx]) die.way = (die.way + 3) % 4;
        //@
    }
    printf("%lld\n", answer);
}
