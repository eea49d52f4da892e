// A correct solution. The tests make a faulty one by changing RIGHT_TURN.
const RIGHT_TURN = 1;
const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

const text = require("fs").readFileSync("/dev/stdin", "utf8");
const [rows, cols, moves, ...cells] = text.trim().split(/\s+/).map(Number);
const at = (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : 0);

function fill(row, col, number, seen) {
  if (at(row, col) !== number || seen.has(row * cols + col)) return 0;
  seen.add(row * cols + col);
  return STEPS.reduce((size, [down, right]) => size + fill(row + down, col + right, number, seen), 1);
}

let [row, col, way, total] = [0, 0, 1, 0];
let [top, south, east] = [1, 5, 3];
for (let move = 0; move < moves; move++) {
  if (!at(row + STEPS[way][0], col + STEPS[way][1])) way = (way + 2) % 4;
  row += STEPS[way][0];
  col += STEPS[way][1];
  const rolled = [[south, 7 - top, east], [7 - east, south, top], [7 - south, top, east], [east, south, 7 - top]];
  [top, south, east] = rolled[way];
  const number = at(row, col);
  total += number * fill(row, col, number, new Set());
  if (7 - top !== number) way = (way + (7 - top > number ? RIGHT_TURN : 4 - RIGHT_TURN)) % 4;
}
console.log(total);
