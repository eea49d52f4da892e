# roles: row=state.r column=state.c heading=state.facing total=state.points top=state.cube[0] south=state.cube[1] east=state.cube[2] north=state.cube[3] west=state.cube[4] bottom=state.cube[5]
import sys
from dataclasses import dataclass
from functools import lru_cache

WAYS = ['right', 'down', 'left', 'up']
OFFSET = {'right': (0, 1), 'down': (1, 0), 'left': (0, -1), 'up': (-1, 0)}
ORDER = {'right': (4, 1, 0, 3, 5, 2), 'left': (2, 1, 5, 3, 0, 4), 'down': (3, 0, 2, 5, 4, 1), 'up': (1, 5, 2, 0, 4, 3)}


@dataclass(frozen=True)
class State:
    r: int
    c: int
    facing: str
    cube: tuple
    points: int


def rotate(way, quarter):
    return WAYS[(WAYS.index(way) + quarter) % 4]


def main():
    n, m, k, *cells = map(int, sys.stdin.read().split())  # input
    grid = {(i // m, i % m): v for i, v in enumerate(cells)}

    @lru_cache(None)
    def gain(r, c):
        region, edge = set(), [(r, c)]
        while edge:
            at = edge.pop()
            if at not in region and grid.get(at) == grid[r, c]:
                region.add(at)
                edge += [(at[0] + a, at[1] + b) for a, b in OFFSET.values()]
        return len(region) * grid[r, c]

    def advance(s):
        way = s.facing
        if (s.r + OFFSET[way][0], s.c + OFFSET[way][1]) not in grid:
            way = rotate(way, 2)
        r, c = s.r + OFFSET[way][0], s.c + OFFSET[way][1]
        cube = tuple(s.cube[i] for i in ORDER[way])
        sign = (cube[5] > grid[r, c]) - (cube[5] < grid[r, c])
        return State(r, c, rotate(way, sign), cube, s.points + gain(r, c))

    state = State(0, 0, 'right', (1, 5, 3, 2, 4, 6), 0)
    #@
    for _ in range(k):
        state = advance(state)
        #@
    print(state.points)


main()
