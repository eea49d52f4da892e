# roles: row=y column=x heading=dy heading=dx total=got top=top south=front east=side
import sys
sys.setrecursionlimit(5000)
h, w, k = map(int, input().split())
cell = [list(map(int, input().split())) for _ in range(h)]


def fill(y, x, value, seen):
    if y < 0 or x < 0 or y >= h or x >= w or cell[y][x] != value or (y, x) in seen:
        return 0
    seen.add((y, x))
    return 1 + sum(fill(p, q, value, seen) for p, q in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)))


def tip(top, front, side, dy, dx):
    if dx == 1:
        return 7 - side, front, top
    if dx == -1:
        return side, front, 7 - top
    if dy == 1:
        return 7 - front, top, side
    return front, 7 - top, side


def go(left, y, x, dy, dx, top, front, side, got):
    #@
    if left == 0:
        return got
    if not (0 <= y + dy < h and 0 <= x + dx < w):
        dy, dx = -dy, -dx
    y, x = y + dy, x + dx
    top, front, side = tip(top, front, side, dy, dx)
    b = cell[y][x]
    if 7 - top > b:
        dy, dx = dx, -dy
    elif 7 - top < b:
        dy, dx = -dx, dy
    return go(left - 1, y, x, dy, dx, top, front, side, got + b * fill(y, x, b, set()))


print(go(k, 0, 0, 0, 1, 1, 5, 3, 0))
