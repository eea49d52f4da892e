/* Syntax that the copy must survive. It prints a number, and `last` ends as 7. */
#define _CRT_SECURE_NO_WARNINGS
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#define SWAP(a, b) { int t = a; a = b; b = t; }
#define ll long long
typedef int Faces[6];
typedef struct node { int r, c; struct node *next; unsigned flag : 1; double weight; union { int i; char ch; } u; } Node, *Link;
typedef struct queue Queue;
struct queue { Node items[100]; int front, rear; };
struct { int y, x; } steps[4] = {{0, 1}}, at;
enum way { EAST, WEST } way;
extern int later[];
int later[2], cube[2][2][2], index, class, (*pick)(int), *pointers[2], (*rows)[3], prototype(int);
char letters[] = "ESWN", letter = 'E';
bool seen[2];
Queue queue;
static inline int twice(register int a) { return 2 * a; }
void arrays(int n, int a[], int b[][n], Faces faces, Node node) { a[0] = b[0][0] + faces[0] + node.r; }

int main(int argc, char *argv[]) {
    int n, m, k, last = 0, new = 1, this = 2;
    register int calls = 0;
    scanf("%d %d %d", &n, &m, &k);
    int grid[n][m], *heap = (int *)malloc(sizeof(int) * n);
    for (register int i = 0; i < 2; i++) calls++;
    const register int fast = 1;
    ll big = 1;
    unsigned short small = 2;
    Faces faces = {1, 2, 3, 4, 5, 6};
    Node node = {.r = 1, .c = 2};
    Link link = &node;
    struct local { int v; } local = {1};
    FILE *out = stdout;
    SWAP(new, this)
    SWAP(new, this);
    if (n) SWAP(new, this) else calls++;
    node = (Node){3, 4};
    do calls++; while (0);
    switch (n) {
    case 1 ... 3: calls++;
    default: break;
    }
    goto done;
done:
    calls++;
    last = 7;
    fprintf(out, "%d\n", calls + twice(new) + link->r + fast);
}
