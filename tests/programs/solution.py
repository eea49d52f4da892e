# Has one mistake, bounce-forgotten: the reversed heading is never stored.
from collections import deque

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def inside(r, c):
    return 0 <= r < n and 0 <= c < m


def region_size(r, c):
    seen, queue = {(r, c)}, deque([(r, c)])
    while queue:
        y, x = queue.popleft()
        for dy, dx in STEPS:
            near = (y + dy, x + dx)
            if inside(*near) and near not in seen and board[y + dy][x + dx] == board[r][c]:
                seen.add(near)
                queue.append(near)
    return len(seen)


r, c, heading, total = 0, 0, 1, 0
top, south, east = 1, 5, 3
for _ in range(k):
    way = heading
    if not inside(r + STEPS[way][0], c + STEPS[way][1]):
        way = (way + 2) % 4
    r, c = r + STEPS[way][0], c + STEPS[way][1]
    top, south, east = [(south, 7 - top, east), (7 - east, south, top), (7 - south, top, east), (east, south, 7 - top)][way]
    total += board[r][c] * region_size(r, c)
    heading = (heading + (7 - top > board[r][c]) - (7 - top < board[r][c])) % 4
print(total)
