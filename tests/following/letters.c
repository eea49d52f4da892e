// roles: row=pos[0] column=pos[1] heading=way total=result west=garo[0] top=garo[1] east=garo[2] bottom=garo[3] north=sero[0] top=sero[1] south=sero[2] bottom=sero[3]
#include <stdio.h>
#define SWAP(a, b) { int t = a; a = b; b = t; }
int N, M, K, arr[22][22], point[22][22], qx[500], qy[500];

void measure(int sx, int sy) {
    int used[22][22] = {0}, front = 0, rear = 1, dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
    qx[0] = sx; qy[0] = sy; used[sx][sy] = 1;
    for (; front < rear; front++)
        for (int i = 0; i < 4; i++) {
            int x = qx[front] + dx[i], y = qy[front] + dy[i];
            if (used[x][y] == 0 && arr[x][y] == arr[sx][sy]) { used[x][y] = 1; qx[rear] = x; qy[rear++] = y; }
        }
    point[sx][sy] = rear * arr[sx][sy];
}

void forward(int ring[], int other[]) {
    for (int i = 3; i > 0; i--) SWAP(ring[i], ring[i - 1]);
    other[1] = ring[1];
    other[3] = ring[3];
}

void backward(int ring[], int other[]) {
    for (int i = 0; i < 3; i++) SWAP(ring[i], ring[i + 1]);
    other[1] = ring[1];
    other[3] = ring[3];
}

int main() {
    int garo[4] = {4, 1, 3, 6}, sero[4] = {2, 1, 5, 6}, pos[2] = {1, 1}, result = 0, i, j;
    char way = 'E';
    scanf("%d %d %d", &N, &M, &K);
    for (i = 1; i <= N; i++) for (j = 1; j <= M; j++) scanf("%d", &arr[i][j]);
    for (i = 1; i <= N; i++) for (j = 1; j <= M; j++) measure(i, j);
    //@
    for (i = 0; i < K; i++) {
        if (way == 'E' && pos[1] == M) way = 'W';
        else if (way == 'W' && pos[1] == 1) way = 'E';
        else if (way == 'S' && pos[0] == N) way = 'N';
        else if (way == 'N' && pos[0] == 1) way = 'S';
        switch (way) {
        case 'E': pos[1]++; forward(garo, sero); break;
        case 'W': pos[1]--; backward(garo, sero); break;
        case 'S': pos[0]++; forward(sero, garo); break;
        case 'N': pos[0]--; backward(sero, garo); break;
        }
        result += point[pos[0]][pos[1]];
        int diff = sero[3] - arr[pos[0]][pos[1]];
        if (diff > 0) way = way == 'E' ? 'S' : way == 'S' ? 'W' : way == 'W' ? 'N' : 'E';
        if (diff < 0) way = way == 'E' ? 'N' : way == 'N' ? 'W' : way == 'W' ? 'S' : 'E';
        //@
    }
    printf("%d\n", result);
    return 0;
}
