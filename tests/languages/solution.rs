// A correct solution. The tests make a faulty one by changing RIGHT_TURN.
use std::io;

const RIGHT_TURN: usize = 1;
// Rows and columns count from 1, so that a border of zeros surrounds the board.
type Board = [[usize; 22]; 22];

fn step((row, col): (usize, usize), way: usize) -> (usize, usize) {
    [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][way]
}

fn fill(board: &mut Board, at: (usize, usize), number: usize) -> usize {
    if board[at.0][at.1] != number {
        return 0;
    }
    board[at.0][at.1] = 0;
    1 + (0..4).map(|way| fill(board, step(at, way), number)).sum::<usize>()
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, moves) = (numbers[1], numbers[2]);
    let mut board: Board = [[0; 22]; 22];
    for (index, &cell) in numbers[3..].iter().enumerate() {
        board[index / cols + 1][index % cols + 1] = cell;
    }

    let (mut at, mut way, mut total) = ((1, 1), 1, 0);
    let (mut top, mut south, mut east) = (1, 5, 3);
    for _ in 0..moves {
        let ahead = step(at, way);
        if board[ahead.0][ahead.1] == 0 {
            way = (way + 2) % 4;
        }
        at = step(at, way);
        let rolled = [(south, 7 - top, east), (7 - east, south, top), (7 - south, top, east), (east, south, 7 - top)];
        (top, south, east) = rolled[way];
        let number = board[at.0][at.1];
        total += number * fill(&mut board.clone(), at, number);
        if 7 - top != number {
            way = (way + if 7 - top > number { RIGHT_TURN } else { 4 - RIGHT_TURN }) % 4;
        }
    }
    println!("{total}");
}
