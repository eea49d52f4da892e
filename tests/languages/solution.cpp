// A correct solution. The tests make a faulty one by changing RIGHT_TURN.
#include <bits/stdc++.h>
using namespace std;

const int RIGHT_TURN = 1;
const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};
// Rows and columns count from 1, so that a border of zeros surrounds the board.
int board[22][22];

int region(int row, int col, int number, set<pair<int, int>>& seen) {
    if (board[row][col] != number || !seen.insert({row, col}).second) return 0;
    int cells = 1;
    for (int way = 0; way < 4; way++) cells += region(row + DOWN[way], col + RIGHT[way], number, seen);
    return cells;
}

int main() {
    int rows = 0, cols = 0, moves = 0;
    cin >> rows >> cols >> moves;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) cin >> board[row][col];

    int row = 1, col = 1, way = 1, total = 0, top = 1, south = 5, east = 3;
    while (moves-- > 0) {
        if (!board[row + DOWN[way]][col + RIGHT[way]]) way = (way + 2) % 4;
        row += DOWN[way];
        col += RIGHT[way];
        int rolled[4][3] = {{south, 7 - top, east}, {7 - east, south, top}, {7 - south, top, east}, {east, south, 7 - top}};
        top = rolled[way][0], south = rolled[way][1], east = rolled[way][2];
        int number = board[row][col];
        set<pair<int, int>> seen;
        total += number * region(row, col, number, seen);
        if (7 - top != number) way = (way + (7 - top > number ? RIGHT_TURN : 4 - RIGHT_TURN)) % 4;
    }
    cout << total << '\n';
}
