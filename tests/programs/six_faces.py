# A correct solution, which tests/mistakes.rs gives the faults of real programs.
rows, cols, moves = map(int, input().split())
cell = [list(map(int, input().split())) for _ in range(rows)]
STEP = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def points(start: tuple) -> int:
    seen, todo, b = {start}, [start], cell[start[0]][start[1]]
    for y, x in todo:
        for p in [(y + a, x + c) for a, c in STEP]:
            if p not in seen and 0 <= p[0] < rows and 0 <= p[1] < cols and cell[p[0]][p[1]] == b:
                seen.add(p)
                todo.append(p)
    return b * len(seen)


under, over, east, west, south, north = 6, 1, 3, 4, 5, 2
y = x = total = 0
h = 0
for _ in range(moves):
    if not (0 <= y + STEP[h][0] < rows and 0 <= x + STEP[h][1] < cols):
        h = (h + 2) % 4
    y, x = y + STEP[h][0], x + STEP[h][1]
    if h == 0:
        under, east, over, west = east, over, west, under
    elif h == 1:
        under, south, over, north = south, over, north, under
    elif h == 2:
        under, west, over, east = west, over, east, under
    else:
        under, north, over, south = north, over, south, under
    total += points((y, x))
    h = (h + (under > cell[y][x]) - (under < cell[y][x])) % 4
print(total)
