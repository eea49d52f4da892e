# roles: row=i column=j heading=d total=res top=u bottom=b east=e west=w south=s north=n
def area(arr, i, j):
    stack, seen = [(i, j)], {(i, j)}
    while stack:
        ci, cj = stack.pop()
        for ni, nj in ((ci - 1, cj), (ci + 1, cj), (ci, cj - 1), (ci, cj + 1)):
            if 0 <= ni < len(arr) and 0 <= nj < len(arr[0]) and (ni, nj) not in seen and arr[ni][nj] == arr[i][j]:
                seen.add((ni, nj))
                stack.append((ni, nj))
    return len(seen)


def main():
    H, W, T = map(int, input().split())
    arr = [list(map(int, input().split())) for _ in range(H)]
    table = [[arr[p][q] * area(arr, p, q) for q in range(W)] for p in range(H)]
    di, dj = (-1, 0, 1, 0), (0, -1, 0, 1)
    u, b, e, w, s, n = 1, 6, 3, 4, 5, 2
    i, j, d, res = 0, 0, 3, 0
    #@
    for t in range(1, T + 1):
        ni, nj = i + di[d], j + dj[d]
        if not (0 <= ni < H and 0 <= nj < W):
            d ^= 2
            ni, nj = i + di[d], j + dj[d]
        i, j = ni, nj
        if d == 0:
            u, n, b, s = s, u, n, b
        if d == 1:
            u, w, b, e = e, u, w, b
        if d == 2:
            u, s, b, n = n, u, s, b
        if d == 3:
            u, e, b, w = w, u, e, b
        res += table[i][j]
        if b != arr[i][j]:
            d = (d + 3) % 4 if b > arr[i][j] else (d + 1) % 4
        #@
    print(res)


if __name__ == "__main__":
    main()
