# To read the problem: dicewalk problem
# To check this file: dicewalk check FILE

n, m, k = map(int, input().split())
# Cell (1, 1) is board[0][0].
board = [list(map(int, input().split())) for _ in range(n)]

# TODO Keep the die's cell, its heading and its six faces.
total = 0

for move in range(k):
    # TODO 1. Edge: reverse if there is no cell ahead.

    # TODO 2. Roll: move one cell, and move the faces.

    # TODO 3. Score: add B * C to total. B is the cell's number,
    #      and C counts the joined cells that hold B.

    # TODO 4. Turn: compare the bottom face A with B.
    pass

print(total)
