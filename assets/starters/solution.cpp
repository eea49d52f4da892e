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

  // Keep these names, and a check shows your die after each part.
  int row = 0, col = 0;
  // 0 is north, 1 east, 2 south and 3 west.
  int heading = 1;
  int top = 1, bottom = 6;
  int north = 2, east = 3, south = 5, west = 4;
  int total = 0;

  // The parts run in this order. Write them in the order of their numbers.
  for (int move = 0; move < k; move++) {
    // TODO 2. Edge: reverse heading if there is no cell ahead.

    // TODO 1. Step: move row and col one cell along heading.

    // TODO 3. Faces: tip the die along heading. Four faces change places.

    // TODO 4. Score: add B * C to total. B is the cell's number,
    //      and C counts the joined cells that hold B.

    // TODO 5. Turn: clockwise if bottom > B, anticlockwise if bottom < B.
  }
  cout << total << "\n";
}
