#include <iostream>
#include <queue>
#include <cstring>
#define MAX 25
#define endl "\n"
using namespace std;

int N, M, K, Answer;
int MAP[MAX][MAX];
bool Visit[MAX][MAX];
int Dice[7] = { 0, 1, 2, 3, 4, 5, 6 };
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

void Input()
{
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> MAP[i][j];
}

int BFS(int a, int b)
{
    memset(Visit, false, sizeof(Visit));
    queue<pair<int, int>> Q;
    Q.push(make_pair(a, b));
    Visit[a][b] = true;
    int Cnt = 1;
    while (Q.empty() == false)
    {
        int x = Q.front().first;
        int y = Q.front().second;
        Q.pop();
        for (int i = 0; i < 4; i++)
        {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx >= 0 && ny >= 0 && nx < N && ny < M && !Visit[nx][ny] && MAP[nx][ny] == MAP[a][b])
            {
                Visit[nx][ny] = true;
                Q.push(make_pair(nx, ny));
                Cnt++;
            }
        }
    }
    return Cnt;
}

void Roll(int d)
{
    int d1 = Dice[1], d2 = Dice[2], d3 = Dice[3], d4 = Dice[4], d5 = Dice[5], d6 = Dice[6];
    if (d == 0) { Dice[1] = d4; Dice[4] = d6; Dice[6] = d3; Dice[3] = d1; }
    else if (d == 1) { Dice[4] = d1; Dice[6] = d4; Dice[3] = d6; Dice[1] = d3; }
    else if (d == 2) { Dice[1] = d2; Dice[2] = d6; Dice[6] = d5; Dice[5] = d1; }
    else { Dice[2] = d1; Dice[6] = d2; Dice[5] = d6; Dice[1] = d5; }
}

int Reverse(int d)
{
    if (d == 0) return 1;
    if (d == 1) return 0;
    if (d == 2) return 3;
    return 2;
}

int Change(int d, int A, int B)
{
    int cw[] = { 2, 3, 1, 0 };
    if (A > B) return cw[d];
    if (A < B) return Reverse(cw[d]);
    return d;
}

void Solution()
{
    int x = 0, y = 0, d = 0;
    for (int i = 0; i < K; i++)
    {
        int nx = x + dx[d];
        int ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx > N || ny > M)
        {
            d = Reverse(d);
            nx = x + dx[d];
            ny = y + dy[d];
        }
        Roll(d);
        Answer += MAP[nx][ny] * BFS(nx, ny);
        d = Change(d, Dice[6], MAP[nx][ny]);
        x = nx;
        y = ny;
    }
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Input();
    Solution();
    return 0;
}
