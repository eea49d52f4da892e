# roles: row=pos[0] column=pos[1] heading=direction total=answer north=dice[0][1] west=dice[1][0] top=dice[1][1] east=dice[1][2] south=dice[2][1] bottom=dice[3][1]
import sys
from collections import deque
input = sys.stdin.readline
N, M, K = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
dice = [[0, 2, 0], [4, 1, 3], [0, 5, 0], [0, 6, 0]]
moves = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
clock = [1, 4, 2, 3]
pos = [0, 0]
direction = 1
answer = 0


def roll():
    if direction == 1:
        dice[1], dice[3][1] = [dice[3][1], dice[1][0], dice[1][1]], dice[1][2]
    elif direction == 2:
        dice[1], dice[3][1] = [dice[1][1], dice[1][2], dice[3][1]], dice[1][0]
    elif direction == 3:
        tmp = dice[0][1]
        for i in range(3):
            dice[i][1] = dice[i + 1][1]
        dice[3][1] = tmp
    else:
        tmp = dice[3][1]
        for i in range(3, 0, -1):
            dice[i][1] = dice[i - 1][1]
        dice[0][1] = tmp


def get_score():
    visited = [[0] * M for _ in range(N)]
    visited[pos[0]][pos[1]] = 1
    queue = deque([pos])
    total = 0
    while queue:
        r, c = queue.popleft()
        total += graph[r][c]
        for dr, dc in moves.values():
            if 0 <= r + dr < N and 0 <= c + dc < M and visited[r + dr][c + dc] == 0 and graph[r + dr][c + dc] == graph[r][c]:
                visited[r + dr][c + dc] = 1
                queue.append((r + dr, c + dc))
    return total


def step():
    global direction, answer
    pos[0] += moves[direction][0]
    pos[1] += moves[direction][1]
    if pos[0] in (-1, N) or pos[1] in (-1, M):
        direction = direction + 1 if direction % 2 == 1 else direction - 1
        pos[0] += 2 * moves[direction][0]
        pos[1] += 2 * moves[direction][1]
    roll()
    answer += get_score()
    A, B = dice[3][1], graph[pos[0]][pos[1]]
    if A > B:
        direction = clock[(clock.index(direction) + 1) % 4]
    elif A < B:
        direction = clock[clock.index(direction) - 1]


#@
while K:
    step()
    K -= 1
    #@
print(answer)
