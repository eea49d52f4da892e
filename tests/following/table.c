// roles: row=y column=x heading=d total=score top=dice[1] north=dice[2] east=dice[3] west=dice[4] south=dice[5] bottom=dice[6]
#include <stdio.h>
#define MAX 21
int n, m, k, x, y, d, score;
int board[MAX][MAX], group[MAX][MAX], size[MAX * MAX];
int dice[7] = {0, 1, 2, 3, 4, 5, 6}, temp[7];
int from[4][7] = {{0, 4, 2, 1, 6, 5, 3}, {0, 2, 6, 3, 4, 1, 5}, {0, 3, 2, 6, 1, 5, 4}, {0, 5, 1, 3, 4, 6, 2}};
int step[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void paint(int a, int b, int id) {
    group[a][b] = id;
    size[id]++;
    for (int i = 0; i < 4; ++i) {
        int p = a + step[i][0];
        int q = b + step[i][1];
        if (p < 0 || q < 0 || p >= n || q >= m) continue;
        if (group[p][q] == 0 && board[p][q] == board[a][b]) paint(p, q, id);
    }
}

int main() {
    int i, j, ids = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (i = 0; i < n; i++) for (j = 0; j < m; j++) scanf("%d", &board[i][j]);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
            if (!group[i][j]) paint(i, j, ++ids);
    //@
    for (; k > 0; k--) {
        y += step[d][0];
        x += step[d][1];
        for (i = 1; i <= 6; i++) temp[i] = dice[from[d][i]];
        for (i = 1; i <= 6; i++) dice[i] = temp[i];
        score += board[y][x] * size[group[y][x]];
        if (dice[6] > board[y][x]) d++;
        else if (dice[6] < board[y][x]) d--;
        if (d == 4) d = 0;
        if (d == -1) d = 3;
        if (d == 0 && x == m - 1) d = 2;
        else if (d == 2 && x == 0) d = 0;
        else if (d == 1 && y == n - 1) d = 3;
        else if (d == 3 && y == 0) d = 1;
        //@
    }
    printf("%d", score);
    return 0;
}
