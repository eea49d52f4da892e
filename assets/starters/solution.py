# To read the problem: dicewalk problem
# To check this file: dicewalk check FILE

n, m, k = map(int, input().split())
# Cell (1, 1) is board[0][0].
board = [list(map(int, input().split())) for _ in range(n)]

# Keep these names, and a check shows your die after each part.
row, col = 0, 0
# 0 is north, 1 east, 2 south and 3 west.
heading = 1
top, bottom = 1, 6
north, east, south, west = 2, 3, 5, 4
total = 0

# The parts run in this order. Write them in the order of their numbers.
for move in range(k):
    # TODO 2. Edge: reverse heading if there is no cell ahead.

    # TODO 1. Step: move row and col one cell along heading.

    # TODO 3. Faces: tip the die along heading. Four faces change places.

    # TODO 4. Score: add B * C to total. B is the cell's number,
    #      and C counts the joined cells that hold B.

    # TODO 5. Turn: clockwise if bottom > B, anticlockwise if bottom < B.
    pass

print(total)
