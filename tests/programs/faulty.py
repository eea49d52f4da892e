"""A solution with one fault switched on by its first argument, for the checker's benchmark."""

import sys

FAULT: str = sys.argv[1] if len(sys.argv) > 1 else ""
STEPS: list[tuple[int, int]] = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def tip(die: list[int], way: int) -> list[int]:
    top, bottom, north, south, east, west = die
    if FAULT == "face-overwritten" and way == 1:
        top = north
    return [
        [west, east, north, south, top, bottom],
        [north, south, bottom, top, east, west],
        [east, west, north, south, bottom, top],
        [south, north, top, bottom, east, west],
    ][way]


def count(board: dict[tuple[int, int], int], start: tuple[int, int], seen: set[tuple[int, int]]) -> int:
    if FAULT != "start-counted-twice":
        seen.add(start)
    queue = [start]
    for row, col in queue:
        for down, right in STEPS:
            cell = (row + down, col + right)
            if board.get(cell) == board[start] and cell not in seen:
                seen.add(cell)
                queue.append(cell)
    return len(queue)


def main() -> None:
    _, cols, moves, *numbers = map(int, sys.stdin.read().split())
    board = {divmod(index, cols): number for index, number in enumerate(numbers)}
    die = [1, 6, 5, 2, 3, 4] if FAULT == "mirrored-die" else [1, 6, 2, 5, 3, 4]
    row = col = way = total = 0
    seen: set[tuple[int, int]] = set()
    for _ in range(moves):
        reverses = (row + STEPS[way][0], col + STEPS[way][1]) not in board
        if reverses:
            way = (way + 2) % 4
        if not (FAULT == "west-is-zero" and way == 2):
            row += STEPS[way][0]
            col += STEPS[way][1]
        if not (FAULT == "no-tip-on-bounce" and reverses):
            die = tip(die, way)
        if FAULT != "visited-never-cleared":
            seen.clear()
        tile = board[row, col]
        size = count(board, (row, col), seen)
        total += tile + size if FAULT == "adds-instead" else tile * size
        if FAULT == "bounce-forgotten" and reverses:
            way = (way + 2) % 4
        compared = size if FAULT == "compares-with-size" else tile
        if die[1] > compared or (FAULT == "turns-when-equal" and die[1] == compared):
            way = (way + 1) % 4
        elif die[1] < compared:
            way = (way + 3) % 4
    print(total)


main()
