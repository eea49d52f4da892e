//! The statement's words.

use crate::lang::messages;

// The headings, in the order of the page.
messages! {
    board_heading => "The board", "지도";
    die_heading => "The die", "주사위";
    move_heading => "One move", "이동 한 번";
    input_heading => "Input", "입력";
    output_heading => "Output", "출력";
    limits_heading => "Limits", "제한";
    samples_heading => "Samples", "예제";
    sample_input_heading => "Sample input", "예제 입력";
    sample_output_heading => "Sample output", "예제 출력";
    other_samples_heading => "The same board with fewer moves", "같은 지도에서 K만 바꾸면";
    differences_heading => "Codetree's version", "코드트리의 문제";
}

messages! {
    statement_title => "The rolling die", "주사위 굴리기 2";
    statement_origin => "This was problem 23288 on Baekjoon Online Judge, a site that has closed.",
        "지금은 문을 닫은 백준 온라인 저지의 23288번 문제였습니다.";
    statement_board => "A die rolls over a board of N rows and M columns, and scores on each cell that it lands on.",
        "주사위가 N행 M열의 지도 위를 굴러다니며, 칸에 도착할 때마다 점수를 얻습니다.";
    statement_square_board => "A die rolls over a board of N rows and N columns, and scores on each cell that it lands on.",
        "주사위가 N행 N열의 지도 위를 굴러다니며, 칸에 도착할 때마다 점수를 얻습니다.";
    statement_cell_names => "Every cell holds a number, which never changes. Cell (r, c) is in row r from the north and column c from the west, so (1, 1) is the north-west corner.",
        "칸마다 수가 하나씩 적혀 있고, 이 수는 바뀌지 않습니다. 북쪽에서 r번째 행, 서쪽에서 c번째 열에 있는 칸을 (r, c)라고 합니다. 북서쪽 모서리 칸이 (1, 1)입니다.";
    statement_die(top: u8, bottom: u8, north: u8, east: u8, south: u8, west: u8) =>
        "The die starts on (1, 1), heading east, with {top} on top, {east} to the east and {south} to the south. Opposite faces add up to 7, so {bottom} is on the bottom, {west} to the west and {north} to the north. It makes K moves, and each move has four phases.",
        "주사위는 (1, 1)에서 출발하고, 처음 이동 방향은 동쪽입니다. 윗면은 {top}, 동쪽 면은 {east}, 남쪽 면은 {south}입니다. 마주 보는 두 면의 합은 7이므로 아랫면은 {bottom}, 서쪽 면은 {west}, 북쪽 면은 {north}입니다. 주사위는 K번 이동하며, 이동 한 번은 네 단계로 이루어집니다.";
    statement_edge => "If there is no cell ahead, the heading reverses. It stays reversed.",
        "이동 방향에 칸이 없으면 이동 방향을 반대로 바꿉니다. 바뀐 방향은 그대로 유지됩니다.";
    statement_roll => "The die tips over one edge onto the cell ahead. The face that looked ahead becomes the bottom, and the two faces at its sides stay.",
        "이동 방향으로 한 칸 굴러갑니다. 이동 방향을 보던 면이 아랫면이 되고, 양옆의 두 면은 그대로입니다.";
    statement_score => "Add B × C to the score. B is the number on this cell. C counts the cells that can be reached from it by steps north, south, east and west over cells that all hold B, itself included. Five joined 3s give B × C = 3 × 5 = 15.",
        "B × C점을 얻습니다. B는 도착한 칸에 적힌 수입니다. C는 그 칸에서 B가 적힌 칸만 밟으며 동서남북으로 갈 수 있는 칸의 개수이고, 도착한 칸도 셉니다. 3이 다섯 칸 이어져 있으면 B × C = 3 × 5 = 15입니다.";
    statement_turn => "A is the number on the die's bottom face. If A > B the heading turns 90° clockwise, if A < B it turns 90° anticlockwise, and if A = B it stays. The die itself does not turn.",
        "A는 주사위 아랫면의 수입니다. 이동 방향을 A > B이면 시계 방향으로 90°, A < B이면 반시계 방향으로 90° 돌리고, A = B이면 그대로 둡니다. 주사위 자체는 돌지 않습니다.";
    statement_input => "Read from standard input. The first line has N, M and K: the rows, the columns and the moves. Each of the next N lines has the M numbers of one row, starting with row 1. Spaces separate the numbers.",
        "표준 입력으로 받습니다. 첫 줄에 행의 수 N, 열의 수 M, 이동 횟수 K가 있습니다. 이어지는 N개의 줄에는 1행부터 차례로 한 행의 수 M개가 있습니다. 수는 공백으로 구분합니다.";
    statement_square_input => "Read from standard input. The first line has N and K: the board's side and the moves. Each of the next N lines has the N numbers of one row, starting with row 1. Spaces separate the numbers.",
        "표준 입력으로 받습니다. 첫 줄에 지도 한 변의 길이 N과 이동 횟수 K가 있습니다. 이어지는 N개의 줄에는 1행부터 차례로 한 행의 수 N개가 있습니다. 수는 공백으로 구분합니다.";
    statement_output => "Print one whole number: the score after K moves. The score starts at 0, and (1, 1) scores only when the die rolls back onto it.",
        "K번 이동하며 얻은 점수의 합을 정수 하나로 출력합니다. 출발 칸 (1, 1)에서는 주사위가 되돌아왔을 때만 점수를 얻습니다.";
    statement_cell_limit(highest: u8) => "Each cell holds a number from 1 to {highest}", "칸에 적힌 수는 1 이상 {highest} 이하";
    statement_memory_limit(mib: u64) => "A program may use up to {mib} MiB of memory", "메모리 제한은 {mib} MiB";
    statement_differences => "This is the version that Codetree sets as “정육면체 한번 더 굴리기”. The moves are Baekjoon's. The board is square, so the first line has two numbers, which Codetree calls n and m. The die is the mirror image, with 2 to the south in place of 5. Cells go up to 6 in place of 9.",
        "코드트리의 “정육면체 한번 더 굴리기”에 맞춘 설명입니다. 이동 규칙은 백준과 같습니다. 지도가 정사각형이라 첫 줄의 수가 두 개이고, 코드트리는 이를 n, m이라고 부릅니다. 주사위는 거울상이어서 남쪽 면이 5가 아니라 2입니다. 칸의 수는 9가 아니라 6까지입니다.";
}
