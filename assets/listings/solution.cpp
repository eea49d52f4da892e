#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

// Clockwise, so that a turn is +1 or +3.
const int NORTH = 0, EAST = 1, SOUTH = 2, WEST = 3;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int n, m, k;
int board[20][20];

bool inside(int r, int c) {
  return 0 <= r && r < n && 0 <= c && c < m;
}

int region_size(int r, int c) {
  bool seen[20][20] = {};
  std::queue<pair<int, int>> queue;
  seen[r][c] = true;
  queue.push({r, c});
  int count = 0;
  while (!queue.empty()) {
    int y, x;
    tie(y, x) = queue.front();
    queue.pop();
    count++;
    for (int d = 0; d < 4; d++) {
      int ny = y + DR[d], nx = x + DC[d];
      if (!inside(ny, nx) || seen[ny][nx]) continue;
      if (board[ny][nx] == board[r][c]) {
        seen[ny][nx] = true;
        queue.push({ny, nx});
      }
    }
  }
  return count;
}

int main() {
  cin >> n >> m >> k;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> board[r][c];

  int row = 0, col = 0, heading = EAST, total = 0;
  int top = 1, bottom = 6;
  int north = 2, east = 3, south = 5, west = 4;

  for (int move = 0; move < k; move++) {
    // Edge
    if (!inside(row + DR[heading], col + DC[heading]))
      heading = (heading + 2) % 4;
    // Step
    row += DR[heading];
    col += DC[heading];
    // Faces
    if (heading == EAST)
      tie(top, east, bottom, west) =
          make_tuple(west, top, east, bottom);
    else if (heading == WEST)
      tie(top, west, bottom, east) =
          make_tuple(east, top, west, bottom);
    else if (heading == SOUTH)
      tie(top, south, bottom, north) =
          make_tuple(north, top, south, bottom);
    else
      tie(top, north, bottom, south) =
          make_tuple(south, top, north, bottom);
    // Score
    int b = board[row][col];
    total += b * region_size(row, col);
    // Turn, or go straight on if they are equal
    if (bottom > b)
      heading = (heading + 1) % 4;
    else if (bottom < b)
      heading = (heading + 3) % 4;
  }
  cout << total << "\n";
}
