# roles: row=loc[0] column=loc[1] heading=di total=sum(gains) top=cube['top'] bottom=cube['bottom'] west=cube['left'] east=cube['right'] south=cube['front'] north=cube['rear']
n, m, k = map(int, input().split())
maps = [list(map(int, input().split())) for _ in range(n)]
drs = [(0, 1), (0, -1), (1, 0), (-1, 0)]
cw = [2, 3, 1, 0]
ccw = [3, 2, 0, 1]
cycles = [['top', 'left', 'bottom', 'right'], ['top', 'right', 'bottom', 'left'], ['top', 'rear', 'bottom', 'front'], ['top', 'front', 'bottom', 'rear']]
cube = {'top': 1, 'bottom': 6, 'left': 4, 'right': 3, 'front': 5, 'rear': 2}


def spin(names):
    first = cube[names[0]]
    for i in range(3):
        cube[names[i]] = cube[names[i + 1]]
    cube[names[3]] = first


def dfs(a, b, num):
    global cnt
    check[a][b] = True
    cnt += 1
    for da, db in drs:
        if -1 < a + da < n and -1 < b + db < m:
            if not check[a + da][b + db] and maps[a + da][b + db] == num:
                dfs(a + da, b + db, num)


loc = [0, 0]
di = 0
gains = []
#@
for step in range(k):
    a, b = loc[0] + drs[di][0], loc[1] + drs[di][1]
    if a in (-1, n) or b in (-1, m):
        di ^= 1
        a, b = loc[0] + drs[di][0], loc[1] + drs[di][1]
    loc = [a, b]
    spin(cycles[di])
    check = [[False] * m for _ in range(n)]
    cnt = 0
    dfs(a, b, maps[a][b])
    gains.append(cnt * maps[a][b])
    if cube['bottom'] > maps[a][b]:
        di = cw[di]
    elif cube['bottom'] < maps[a][b]:
        di = ccw[di]
    #@
print(sum(gains))
