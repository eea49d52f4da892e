# roles: row=cy column=cx heading=head total=total west=hor[0] top=hor[1] east=hor[2] north=ver[0] south=ver[1] bottom=under
from collections import deque


def in_range(y, x):
    return 1 <= y <= N and 1 <= x <= M


def next_head(head, a, b):
    if a == b:
        return head
    if a > b:
        return head + 1 if head < 4 else 1
    return head - 1 if head > 1 else 4


def score(y, x):
    done = {(y, x)}
    todo = deque(done)
    while todo:
        p, q = todo.popleft()
        for v, w in delta[1:]:
            if in_range(p + v, q + w) and (p + v, q + w) not in done and field[p + v][q + w] == field[y][x]:
                done.add((p + v, q + w))
                todo.append((p + v, q + w))
    return field[y][x] * len(done)


N, M, K = map(int, input().split())
field = [[]] + [[0] + list(map(int, input().split())) for _ in range(N)]
delta = [None, (-1, 0), (0, 1), (1, 0), (0, -1)]
hor, ver, under = [4, 1, 3], [2, 5], 6
cy, cx, head = 1, 1, 2
total = count = 0
#@
while True:
    if not in_range(cy + delta[head][0], cx + delta[head][1]):
        head = head + 2 if head <= 2 else head - 2
    cy += delta[head][0]
    cx += delta[head][1]
    if head == 2:
        hor, under = [under] + hor[:2], hor[2]
    elif head == 4:
        hor, under = hor[1:] + [under], hor[0]
    elif head == 3:
        ver, hor[1], under = [under, hor[1]], ver[0], ver[1]
    else:
        ver, hor[1], under = [hor[1], under], ver[1], ver[0]
    total += score(cy, cx)
    head = next_head(head, under, field[cy][cx])
    count += 1
    #@
    if count == K:
        break
print(total)
