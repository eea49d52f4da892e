use std::collections::VecDeque;

use super::*;
use crate::generate::Rng;
use crate::puzzle::{
    Attempt, Hint, Level, PlayerMove, Puzzle, Refusal, Solution, Solved, is_floor,
};
use crate::solver::{Heading, Side, Turn};

/// Rows are parted by `/`. `#` is floor, `@` the start and `*` a gem.
fn drawn(picture: &str) -> SwingPuzzle {
    let rows: Vec<_> = picture.split('/').collect();
    let places = |symbol| {
        let in_row = |(row, line): (usize, &&str)| {
            Vec::from_iter(
                line.match_indices(symbol)
                    .map(|(col, _)| [row + 1, col + 1]),
            )
        };
        Vec::from_iter(rows.iter().enumerate().flat_map(in_row))
    };
    let (start, gems) = (places('@')[0], places('*'));
    let board = rows.join("\n").replace(['#', '@', '*'], "7");
    let text = format!("kind = 'swing'\nstart = {start:?}\ngems = {gems:?}\nboard = '''{board}'''");
    match Level::parse("test", &text).unwrap().puzzle {
        Puzzle::Swing(puzzle) => puzzle,
        _ => panic!("not a swing puzzle"),
    }
}

fn play(picture: &str, letters: &str) -> Result<SwingAttempt, Refusal> {
    let roll =
        |attempt: SwingAttempt, letter| attempt.roll(Heading::ALL["NESW".find(letter).unwrap()]);
    letters.chars().try_fold(drawn(picture).attempt(), roll)
}

fn last_swing(attempt: &SwingAttempt) -> Option<&Swing> {
    attempt.last_roll()?.swing.as_ref()
}

/// `None` on sky.
fn number_on(attempt: &SwingAttempt, cell: Cell) -> Option<u8> {
    let board = attempt.board();
    (!attempt.puzzle().is_sky(board, cell)).then(|| board.number(cell))
}

fn picture(attempt: &SwingAttempt) -> String {
    let board = attempt.board();
    let symbol = |cell| number_on(attempt, cell).map_or('.', |number| char::from(b'0' + number));
    let symbols: Vec<_> = board.cells().map(symbol).collect();
    Vec::from_iter(symbols.chunks(board.cols()).map(String::from_iter)).join("/")
}

fn route(puzzle: &SwingPuzzle) -> Option<String> {
    Some(
        puzzle
            .solve()
            .solved()?
            .iter()
            .map(|way| way.initial())
            .collect(),
    )
}

#[test]
fn each_of_the_ten_ideas_has_its_route() {
    for (picture, expected) in [
        ("@111/..../..../.*..", "ESSS"),
        (".6./.6@/.../.*.", "WEWSS"),
        ("...../...../##444/#@.../...../..*..", "WNEESSS"),
        ("##./#@./.1./.1*", "WNESSSE"),
        (".55#/*..@/...#", "NWESWWW"),
        ("*...*/...../.666./##@..", "WNNNWEEEE"),
        (".@5../.#5../..5*./.*...", "SESEWWS"),
        (".2@./..22/*...", "SNSNWWSS"),
        ("...3*/...3./333#@/...../.....", "WWENEN"),
        ("..*./..../#5.3/@5.3", "NEEEWNN"),
    ] {
        assert_eq!(
            route(&drawn(picture)).as_deref(),
            Some(expected),
            "{picture}"
        );
    }
}

#[test]
fn the_bottom_face_chooses_the_turn_and_the_die_turns_too() {
    // The first roll brings the 3 down, with the 1 to the east and the 5 to the south.
    for (number, turn, after, south) in [
        ('2', Turn::Clockwise, "..7/72./.2.", 1),
        ('3', Turn::Straight, "..7/733/...", 5),
        ('4', Turn::CounterClockwise, ".47/74./...", 6),
    ] {
        let attempt = play(&format!("..*/@{number}{number}/..."), "E").unwrap();
        assert_eq!(last_swing(&attempt).unwrap().turn_made(), turn);
        assert_eq!(picture(&attempt), after);
        let landed = attempt.last_roll().unwrap().made.after().die();
        let die = attempt.state().die();
        assert_eq!(
            [landed, die].map(|die| die.face(Side::South).pips()),
            [5, south]
        );
        assert_eq!(die.bottom().pips(), 3);
    }
}

#[test]
fn only_boarding_swings_a_piece() {
    let boards = |letters| last_swing(&play("@332./...../....*", letters).unwrap()).is_some();
    assert_eq!(
        ["E", "EE", "EW", "EEE"].map(boards),
        [true, false, false, true]
    );
}

#[test]
fn a_jam_names_each_obstacle_and_turns_nothing() {
    let jammed = play("@1111/.#.../.2..*", "E").unwrap();
    let swing = last_swing(&jammed).unwrap();
    let ends = Vec::from_iter(
        swing
            .tiles
            .iter()
            .map(|tile| (tile.row, tile.col, tile.obstacle)),
    );
    use Obstacle::*;
    assert_eq!(
        ends,
        [
            (0, 1, None),
            (1, 1, Some(Floor)),
            (2, 1, Some(Piece)),
            (3, 1, Some(Edge))
        ]
    );
    assert_eq!(
        (swing.turn, swing.turn_made()),
        (Turn::Clockwise, Turn::Straight)
    );
    assert_eq!(picture(&jammed), "71111/.7.../.2..7");
    assert_eq!(
        jammed.state().die(),
        jammed.last_roll().unwrap().made.after().die()
    );
    assert_eq!(jammed.rolls(), 1);
}

#[test]
fn only_the_end_position_can_jam_and_a_piece_may_end_on_its_own_tiles() {
    assert_eq!(
        picture(&play("@111/..*./....", "E").unwrap()),
        "71../.17./.1.."
    );
    assert_eq!(
        picture(&play("..../@11./.1.*", "E").unwrap()),
        "..../711./.1.7"
    );
    assert_eq!(
        picture(&play(".1../@11./...*", "E").unwrap()),
        "..../711./.1.7"
    );
}

#[test]
fn the_edge_of_a_single_row_or_column_jams() {
    assert_eq!(route(&drawn("@11*")).as_deref(), Some("EEE"));
    assert_eq!(route(&drawn("@/6/6/*")).as_deref(), Some("SSS"));
    assert_eq!(route(&drawn("@11*/....")), None);
}

#[test]
fn a_weld_names_the_tiles_that_it_joins_and_swings_nothing_more() {
    let welded = play("@11./...*/.11.", "E").unwrap();
    let joined = last_swing(&welded).unwrap().welded.iter();
    assert_eq!(
        Vec::from_iter(joined.map(|cell| (cell.row(), cell.col()))),
        [(2, 1), (2, 2)]
    );
    assert_eq!(picture(&welded), "71../.1.7/.11.");
    assert_eq!(last_swing(&play("@11./...*/.11.", "ESS").unwrap()), None);
}

#[test]
fn sky_the_edge_and_a_win_refuse_a_roll_and_a_gem_is_taken_once() {
    let refusal = |letters| play("@**/...", letters).unwrap_err();
    assert_eq!(
        ["S", "N", "EEW"].map(refusal),
        [Refusal::Hole, Refusal::Edge, Refusal::AlreadyWon]
    );
    let taken = |letters| Vec::from_iter(play("@**/...", letters).unwrap().gems_taken());
    assert_eq!(["E", "EW", "EWE"].map(taken), [[true, false]; 3]);
}

fn random_puzzle(rng: &mut Rng) -> SwingPuzzle {
    let mut parts = [vec!["@", "*", "#", "22", "22", "55", "555"], vec!["."; 13]].concat();
    rng.shuffle(&mut parts);
    let cells = parts.concat();
    let rows = Vec::from_iter(cells.as_bytes().chunks(5).map(String::from_utf8_lossy));
    drawn(&rows.join("/"))
}

#[test]
fn a_roll_moves_only_the_boarded_piece_and_its_record_undoes_it() {
    let mut rng = Rng::new(28);
    let mut moved = 0;
    for _ in 0..400 {
        let mut before = random_puzzle(&mut rng).attempt();
        for _ in 0..40 {
            let Ok(after) = before.roll(rng.pick(&Heading::ALL)) else {
                continue;
            };
            let board = after.board();
            let mut numbers = Vec::from_iter(board.cells().map(|cell| number_on(&after, cell)));
            if let Some(swing) = last_swing(&after).filter(|swing| !swing.is_jammed()) {
                assert!(!is_floor(swing.number) && swing.hinge == after.state().cell());
                let piece_size = board.region_size(swing.hinge) as usize;
                assert_eq!(piece_size, swing.tiles.len() + swing.welded.len());
                for tile in &swing.tiles {
                    let end = tile.row as usize * board.cols() + tile.col as usize;
                    assert_eq!(numbers[end].take(), Some(swing.number));
                }
                for tile in &swing.tiles {
                    assert_eq!(numbers[board.index(tile.from)].replace(swing.number), None);
                }
                moved += usize::from(after.board() != before.board());
            }
            assert!(
                board
                    .cells()
                    .map(|cell| number_on(&before, cell))
                    .eq(numbers)
            );
            before = after;
        }
    }
    assert!(moved > 100, "{moved}");
}

/// Plain breadth-first search over attempts.
fn fewest_rolls(from: &SwingAttempt) -> Option<u64> {
    let mut queue = VecDeque::from([from.clone()]);
    let mut seen = std::collections::HashSet::new();
    while let Some(attempt) = queue.pop_front() {
        if attempt.is_won() {
            return Some(attempt.rolls() - from.rolls());
        }
        let next = Heading::ALL.into_iter().flat_map(|way| attempt.roll(way));
        queue.extend(next.filter(|next| seen.insert((picture(next), next.state(), next.taken))));
    }
    None
}

#[test]
fn hints_from_any_position_win_in_the_fewest_rolls_or_say_that_it_is_lost() {
    let mut rng = Rng::new(29);
    let (mut won, mut lost) = (0, 0);
    for _ in 0..600 {
        let puzzle = random_puzzle(&mut rng);
        let Solution::Solved(route) = puzzle.solve() else {
            assert_eq!(fewest_rolls(&puzzle.attempt()), None);
            continue;
        };
        let mut attempt = puzzle.attempt();
        for _ in 0..rng.below(20) {
            attempt = attempt.roll(rng.pick(&Heading::ALL)).unwrap_or(attempt);
        }
        let solved = Solved::Swing(route);
        let needed = fewest_rolls(&attempt);
        let mut attempt = Attempt::Swing(attempt);
        for _ in 0..needed.unwrap_or(0) {
            let Hint::Make(made @ PlayerMove::Roll(_)) = solved.hint(&attempt) else {
                panic!("no hint");
            };
            attempt = attempt.after(made).unwrap();
        }
        let end = needed.map_or(Hint::Lost, |_| Hint::NothingToDo);
        assert_eq!(solved.hint(&attempt), end);
        *(if needed.is_some() {
            &mut won
        } else {
            &mut lost
        }) += 1;
    }
    assert!(won > 100 && lost > 0, "{won} {lost}");
}
