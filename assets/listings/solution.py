from collections import deque

# Clockwise, so that a turn is +1 or +3.
NORTH, EAST, SOUTH, WEST = 0, 1, 2, 3
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
STEPS = list(zip(DR, DC))

n, m, k = map(int, input().split())
board = []
for _ in range(n):
    board.append(list(map(int, input().split())))


def inside(r: int, c: int) -> bool:
    return 0 <= r < n and 0 <= c < m


def region_size(r: int, c: int) -> int:
    b = board[r][c]
    seen = {(r, c)}
    queue = deque([(r, c)])
    count = 0
    while queue:
        y, x = queue.popleft()
        count += 1
        for dr, dc in STEPS:
            ny, nx = y + dr, x + dc
            if (ny, nx) in seen or not inside(ny, nx):
                continue
            if board[ny][nx] == b:
                seen.add((ny, nx))
                queue.append((ny, nx))
    return count


row, col, heading, total = 0, 0, EAST, 0
top, bottom = 1, 6
north, east, south, west = 2, 3, 5, 4

for _ in range(k):
    # Edge
    if not inside(row + DR[heading], col + DC[heading]):
        heading = (heading + 2) % 4
    # Step
    row, col = row + DR[heading], col + DC[heading]
    # Faces
    if heading == EAST:
        top, east, bottom, west = (
            west, top, east, bottom)
    elif heading == WEST:
        top, west, bottom, east = (
            east, top, west, bottom)
    elif heading == SOUTH:
        top, south, bottom, north = (
            north, top, south, bottom)
    else:
        top, north, bottom, south = (
            south, top, north, bottom)
    # Score
    b = board[row][col]
    total += b * region_size(row, col)
    # Turn, or go straight on if they are equal
    if bottom > b:
        heading = (heading + 1) % 4
    elif bottom < b:
        heading = (heading + 3) % 4

print(total)
