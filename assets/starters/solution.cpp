// To read the problem: dicewalk problem
// To check this file: dicewalk check FILE
#include <iostream>
using namespace std;

int n, m, k;
// Cell (1, 1) is board[0][0].
int board[20][20];

int main() {
  cin >> n >> m >> k;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> board[r][c];

  // TODO Keep the die's cell, its heading and its six faces.
  int total = 0;

  for (int move = 0; move < k; move++) {
    // TODO 1. Edge: reverse if there is no cell ahead.

    // TODO 2. Roll: move one cell, and move the faces.

    // TODO 3. Score: add B * C to total. B is the cell's number,
    //      and C counts the joined cells that hold B.

    // TODO 4. Turn: compare the bottom face A with B.
  }
  cout << total << "\n";
}
