# roles: row=x column=y heading=d total=ans top=dice[0] north=dice[1] east=dice[2] west=dice[3] south=dice[4] bottom=dice[5]
from collections import deque
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
dice = [1, 2, 3, 4, 5, 6]


def bfs(sx, sy):
    seen = [[False] * m for _ in range(n)]
    seen[sx][sy] = True
    q = deque([(sx, sy)])
    cnt = 0
    while q:
        a, b = q.popleft()
        cnt += 1
        for i in range(4):
            na, nb = a + dx[i], b + dy[i]
            if 0 <= na < n and 0 <= nb < m and not seen[na][nb] and board[na][nb] == board[sx][sy]:
                seen[na][nb] = True
                q.append((na, nb))
    return cnt


x, y, d, ans = 0, 0, 0, 0
#@
for _ in range(k):
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        d = (d + 2) % 4
        nx, ny = x + dx[d], y + dy[d]
    if d == 0:
        dice[0], dice[2], dice[3], dice[5] = dice[3], dice[0], dice[5], dice[2]
    elif d == 1:
        dice[0], dice[1], dice[4], dice[5] = dice[1], dice[5], dice[0], dice[4]
    elif d == 2:
        dice[0], dice[2], dice[3], dice[5] = dice[2], dice[5], dice[0], dice[3]
    else:
        dice[0], dice[1], dice[4], dice[5] = dice[4], dice[0], dice[5], dice[1]
    ans += bfs(nx, ny) * board[nx][ny]
    if dice[5] > board[nx][ny]:
        d = (d + 1) % 4
    elif dice[5] < board[nx][ny]:
        d = (d - 1) % 4
    x, y = nx, ny
    #@
print(ans)
