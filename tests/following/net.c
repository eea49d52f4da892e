// roles: row=r column=c heading=dir total=sum north=net[0][1] west=net[1][0] top=net[1][1] east=net[1][2] south=net[2][1] bottom=net[3][1]
#include <stdio.h>
#include <string.h>
int N, M, K, map[22][22], visit[22][22];
int net[4][3] = {{0, 2, 0}, {4, 1, 3}, {0, 5, 0}, {0, 6, 0}};
int dr[5] = {0, 0, 0, -1, 1}, dc[5] = {0, 1, -1, 0, 0};
int back[5] = {0, 2, 1, 4, 3}, cw[5] = {0, 4, 3, 1, 2}, ccw[5] = {0, 3, 4, 2, 1};

int dfs(int r, int c) {
    int i, count = 1;
    visit[r][c] = 1;
    for (i = 1; i <= 4; i++)
        if (!visit[r + dr[i]][c + dc[i]] && map[r + dr[i]][c + dc[i]] == map[r][c]) count += dfs(r + dr[i], c + dc[i]);
    return count;
}

void roll(int dir) {
    int new = net[3][1];
    switch (dir) {
    case 1:
        net[3][1] = net[1][2]; net[1][2] = net[1][1]; net[1][1] = net[1][0]; net[1][0] = new;
        break;
    case 2:
        net[3][1] = net[1][0]; net[1][0] = net[1][1]; net[1][1] = net[1][2]; net[1][2] = new;
        break;
    case 3:
        net[3][1] = net[0][1]; net[0][1] = net[1][1]; net[1][1] = net[2][1]; net[2][1] = new;
        break;
    default:
        for (int i = 3; i > 0; i--) net[i][1] = net[i - 1][1];
        net[0][1] = new;
    }
}

int main(void) {
    int r = 1, c = 1, dir = 1, sum = 0, nr, nc;
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) scanf("%d", &map[i][j]);
    //@
    while (K--) {
        nr = r + dr[dir], nc = c + dc[dir];
        if (nr < 1 || nr > N || nc < 1 || nc > M) dir = back[dir];
        r += dr[dir];
        c += dc[dir];
        roll(dir);
        memset(visit, 0, sizeof visit);
        sum += map[r][c] * dfs(r, c);
        if (net[3][1] > map[r][c]) dir = cw[dir];
        else if (net[3][1] < map[r][c]) dir = ccw[dir];
        //@
    }
    printf("%d\n", sum);
    return 0;
}
