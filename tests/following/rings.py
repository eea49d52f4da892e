# roles: row=r column=c heading=way%4 total=score west=across[0] top=across[1] east=across[2] bottom=across[3] north=down[0] top=down[1] south=down[2] bottom=down[3]
from collections import deque
STEP = ((-1, 0), (0, 1), (1, 0), (0, -1))


def size(grid, r, c, seen):
    seen.add((r, c))
    for a, b in STEP:
        if grid[r + a][c + b] == grid[r][c] and (r + a, c + b) not in seen:
            size(grid, r + a, c + b, seen)
    return len(seen)


def solve():
    n, m, k = map(int, input().split())
    grid = [[0] * (m + 2)] + [[0] + list(map(int, input().split())) + [0] for _ in range(n)] + [[0] * (m + 2)]
    across = deque([4, 1, 3, 6])
    down = deque([2, 1, 5, 6])
    r = c = 1
    way = 1
    score = 0
    #@
    while k > 0:
        a, b = STEP[way % 4]
        if grid[r + a][c + b] == 0:
            way += 2
            continue
        r += a
        c += b
        if a == 0:
            across.rotate(b)
            down[1] = across[1]
            down[3] = across[3]
        else:
            down.rotate(a)
            across[1] = down[1]
            across[3] = down[3]
        score += grid[r][c] * size(grid, r, c, set())
        if down[3] > grid[r][c]:
            way += 1
        if down[3] < grid[r][c]:
            way -= 1
        k -= 1
        #@
    return score


print(solve())
