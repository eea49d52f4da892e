use super::*;
use crate::generate::{Rng, presets, random_board};
use crate::puzzle::Solution;

/// The judge's sample board, with cells counted from 1.
fn on_sample(moves: usize, gems: &[[usize; 2]], loose: &[[usize; 2]]) -> SteerPuzzle {
    let cells = |list: &[[usize; 2]]| list.iter().copied().map(cell).collect::<Vec<_>>();
    SteerPuzzle::new(presets::sample_board(), moves, &cells(gems), &cells(loose))
}

fn cell([row, col]: [usize; 2]) -> Cell {
    presets::sample_board().cell(row - 1, col - 1).unwrap()
}

fn change(at: [usize; 2], number: u8) -> Change {
    let cell = cell(at);
    Change { cell, number }
}

fn example() -> SteerPuzzle {
    on_sample(8, &[[3, 2], [1, 5]], &[[2, 2], [3, 2], [3, 3]])
}

fn changed(attempt: SteerAttempt, changes: &[Change]) -> SteerAttempt {
    let renumber = |attempt: SteerAttempt, &change| attempt.renumber(change).unwrap();
    changes.iter().fold(attempt, renumber)
}

/// Tries every number on every loose tile, which shares nothing with the real search.
fn fewest_changes(attempt: &SteerAttempt, undecided: &[Cell]) -> Option<u64> {
    let Some((&cell, rest)) = undecided.split_first() else {
        let changes = attempt.changes().len() as u64;
        return attempt.run().is_won().then_some(changes);
    };
    (1..=9)
        .filter_map(|number| attempt.renumber(Change { cell, number }))
        .filter_map(|attempt| fewest_changes(&attempt, rest))
        .min()
}

fn random_puzzle(rng: &mut Rng) -> SteerPuzzle {
    let (rows, cols) = (rng.between(2, 4), rng.between(2, 4));
    let highest = rng.pick(&[6, 9]);
    let board = random_board(rng, rows, cols, highest);
    let mut some_cells = |count| {
        let mut cells: Vec<_> = board.cells().collect();
        rng.shuffle(&mut cells);
        cells[..count].to_vec()
    };
    let (gems, loose) = (some_cells(3), some_cells(3));
    SteerPuzzle::new(board, rng.between(4, 60), &gems, &loose)
}

#[test]
fn the_example_needs_two_changes() {
    assert_eq!(example().solve().solved().unwrap().par(), 2);
    let attempt = changed(example().attempt(), &[change([2, 2], 5), change([3, 3], 2)]);
    assert!(attempt.run().is_won());
    assert_eq!(attempt.changes().len(), 2);
}

#[test]
fn a_run_ends_at_the_last_gem_or_the_last_move() {
    let lost = example().attempt().run();
    assert_eq!(lost.moves.len(), 8);
    assert_eq!(lost.collected_on, [Some(5), None]);
    let won = on_sample(8, &[[2, 1], [2, 2]], &[]).attempt().run();
    assert_eq!(won.moves.len(), 3);
    assert_eq!(won.collected_on, [Some(3), Some(2)]);
}

#[test]
fn a_gem_on_the_starting_tile_must_be_landed_on() {
    let puzzle = on_sample(7, &[[1, 1]], &[]);
    assert!(!puzzle.attempt().run().is_won());
    assert!(matches!(puzzle.solve(), Solution::Unsolvable));
}

#[test]
fn only_a_loose_tile_takes_a_number_and_its_own_number_is_no_change() {
    let attempt = example().attempt();
    assert!(attempt.renumber(change([1, 2], 5)).is_none());
    assert!(attempt.renumber(change([2, 2], 7)).is_none());
    assert!(attempt.renumber(change([2, 2], 0)).is_none());
    let put_back = changed(attempt, &[change([2, 2], 5), change([2, 2], 1)]);
    assert_eq!(put_back.changes(), []);
}

#[test]
fn par_agrees_with_trying_everything_and_hints_lead_to_it() {
    let mut rng = Rng::new(12);
    let mut pars = Vec::new();
    for _ in 0..300 {
        let puzzle = random_puzzle(&mut rng);
        let solution = puzzle.solve();
        let par = solution.solved().map(Plans::par);
        assert_eq!(par, fewest_changes(&puzzle.attempt(), puzzle.loose()));
        pars.push(par);
        let Some(plans) = solution.solved() else {
            continue;
        };
        assert!(changed(puzzle.attempt(), &plans.solution()).run().is_won());
        let guess = |&cell| Change {
            cell,
            number: rng.number(HIGHEST_FACE),
        };
        let guesses: Vec<_> = puzzle.loose().iter().map(guess).collect();
        let mut attempt = changed(puzzle.attempt(), &guesses);
        for _ in puzzle.loose() {
            let hint = plans.hint(&attempt);
            attempt = changed(attempt, hint.as_slice());
        }
        assert_eq!(plans.hint(&attempt), None);
        assert!(attempt.run().is_won());
        assert_eq!(Some(attempt.changes().len() as u64), par);
    }
    for par in [None, Some(0), Some(1), Some(2)] {
        assert!(pars.contains(&par), "{par:?}");
    }
}

#[test]
fn the_search_takes_few_loose_tiles_or_few_moves() {
    let board = presets::sample_board();
    let cells: Vec<_> = board.cells().collect();
    let is_refused = |loose, moves| {
        let puzzle = SteerPuzzle::new(board.clone(), moves, &cells[..3], &cells[..loose]);
        matches!(puzzle.solve(), Solution::PastLimit)
    };
    assert!(!is_refused(FEW_LOOSE, MAX_MOVES));
    assert!(!is_refused(cells.len(), FEW_MOVES));
    assert!(is_refused(FEW_LOOSE + 1, FEW_MOVES + 1));
}
