# A correct solution. The tests make a faulty one by changing RIGHT_TURN.
import sys

RIGHT_TURN = 1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols, moves, *cells = map(int, sys.stdin.read().split())
board = {(index // cols, index % cols): cell for index, cell in enumerate(cells)}


def fill(row: int, col: int, number: int, seen: set) -> int:
    if board.get((row, col)) != number or (row, col) in seen:
        return 0
    seen.add((row, col))
    size = 1
    for down, right in STEPS:
        size += fill(row + down, col + right, number, seen)
    return size


row, col, way, total = 0, 0, 1, 0
top, south, east = 1, 5, 3
for _ in range(moves):
    if (row + STEPS[way][0], col + STEPS[way][1]) not in board:
        way = (way + 2) % 4
    row, col = row + STEPS[way][0], col + STEPS[way][1]
    rolled = [(south, 7 - top, east), (7 - east, south, top), (7 - south, top, east), (east, south, 7 - top)]
    top, south, east = rolled[way]
    number = board[row, col]
    total += number * fill(row, col, number, set())
    if 7 - top != number:
        way = (way + (RIGHT_TURN if 7 - top > number else 4 - RIGHT_TURN)) % 4
print(total)
