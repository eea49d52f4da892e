# roles: row=die.pos[0] column=die.pos[1] heading=die.way total=result top=die.f['U'] bottom=die.f['D'] north=die.f['N'] south=die.f['S'] east=die.f['E'] west=die.f['W']
N, M, K = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
MOVE = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
BACK = {'E': 'W', 'W': 'E', 'S': 'N', 'N': 'S'}
RIGHT = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
LEFT = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}


class Die:
    def __init__(self):
        self.f = {'U': 1, 'D': 6, 'N': 2, 'S': 5, 'E': 3, 'W': 4}
        self.pos = (0, 0)
        self.way = 'E'

    def ahead(self):
        return self.pos[0] + MOVE[self.way][0], self.pos[1] + MOVE[self.way][1]

    def roll(self):
        self.pos = self.ahead()
        old = dict(self.f)
        self.f[self.way] = old['U']
        self.f['D'] = old[self.way]
        self.f[BACK[self.way]] = old['D']
        self.f['U'] = old[BACK[self.way]]


points = {}
for i in range(N):
    for j in range(M):
        if (i, j) not in points:
            group = [(i, j)]
            for p, q in group:
                for u, v in MOVE.values():
                    if 0 <= p + u < N and 0 <= q + v < M and A[p + u][q + v] == A[i][j] and (p + u, q + v) not in group:
                        group.append((p + u, q + v))
            for cell in group:
                points[cell] = len(group) * A[i][j]

die = Die()
result = 0
#@
for turn in range(K):
    die.roll()
    result += points[die.pos]
    B = A[die.pos[0]][die.pos[1]]
    if die.f['D'] > B:
        die.way = RIGHT[die.way]
    elif die.f['D'] < B:
        die.way = LEFT[die.way]
    if die.ahead() not in points:
        die.way = BACK[die.way]
    #@
print(result)
