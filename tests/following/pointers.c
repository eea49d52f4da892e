// roles: row=g->row column=g->col heading=g->dir total=g->score top=g->face[0] north=g->face[1] east=g->face[2] west=g->face[3] south=g->face[4] bottom=g->face[5]
#include <stdio.h>
#include <stdlib.h>
typedef struct { int row, col, dir, score, face[6]; } Game;
int H, W, T, cell[20][20];
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

static void cycle(int *f, int a, int b, int c, int d) {
    int kept = f[a];
    f[a] = f[b]; f[b] = f[c]; f[c] = f[d]; f[d] = kept;
}

static int spread(int r, int c, int v, char *seen) {
    if (r < 0 || r >= H || c < 0 || c >= W) return 0;
    if (seen[r * W + c] || cell[r][c] != v) return 0;
    seen[r * W + c] = 1;
    int size = 1;
    for (int i = 0; i < 4; i++) size += spread(r + DR[i], c + DC[i], v, seen);
    return size;
}

static void play(Game *g, int turns) {
    //@
    while (turns-- > 0) {
        int r = g->row + DR[g->dir], c = g->col + DC[g->dir];
        if (r < 0 || r >= H || c < 0 || c >= W) g->dir = (g->dir + 2) & 3;
        g->row += DR[g->dir];
        g->col += DC[g->dir];
        if (g->dir == 0) cycle(g->face, 0, 3, 5, 2);
        if (g->dir == 1) cycle(g->face, 0, 1, 5, 4);
        if (g->dir == 2) cycle(g->face, 0, 2, 5, 3);
        if (g->dir == 3) cycle(g->face, 0, 4, 5, 1);
        char seen[400] = {0};
        int b = cell[g->row][g->col];
        g->score += b * spread(g->row, g->col, b, seen);
        if (g->face[5] > b) g->dir = (g->dir + 1) & 3;
        else if (g->face[5] < b) g->dir = (g->dir + 3) & 3;
        //@
    }
}

int main(void) {
    scanf("%d %d %d", &H, &W, &T);
    for (int i = 0; i < H; i++) for (int j = 0; j < W; j++) scanf("%d", &cell[i][j]);
    Game *game = calloc(1, sizeof(Game));
    for (int i = 0; i < 6; i++) game->face[i] = i + 1;
    play(game, T);
    printf("%d\n", game->score);
    free(game);
    return 0;
}
