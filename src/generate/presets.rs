//! The problem's samples, and boards that each show one thing.

use crate::input::Case;
use crate::lang::Phrase;
use crate::solver::{Board, Rules};

/// The values of K that Baekjoon published for its sample board.
pub const SAMPLE_MOVES: [u64; 8] = [1, 2, 3, 4, 5, 6, 7, 1000];
/// The longest sample that can be followed move by move. It has a turn each way and a reversal.
pub const SHORT_SAMPLE_MOVES: u64 = 7;

pub struct Preset {
    pub name: Phrase,
    pub case: fn() -> Case,
}

const fn preset(en: &'static str, ko: &'static str, case: fn() -> Case) -> Preset {
    let name = Phrase { en, ko };
    Preset { name, case }
}

#[rustfmt::skip]
pub const PRESETS: [Preset; 7] = [
    preset("The sample, until it loops", "예제 지도, 반복이 시작될 때까지",
        || Case::new(sample_board(), 65, Rules::Boj)),
    preset("Reversing at the edge", "벽에 부딪혀 방향 반대로",
        || Case::new(drawn(&["3641", "2255"]), 14, Rules::Boj)),
    preset("A winding region", "구불구불한 영역",
        || Case::new(spiral(7, 2, 5), 38, Rules::Boj)),
    preset("Corners do not connect", "대각선은 이어지지 않음",
        || Case::new(drawn(&["34343", "43434", "34343", "43434", "34343"]), 30, Rules::Boj)),
    preset("A long lead-in to the loop", "한참 뒤에 시작되는 반복",
        || Case::new(drawn(&["463442", "243636", "334462", "624224", "465415", "424152"]), 500, Rules::Boj)),
    preset("The largest answer", "가장 큰 답",
        || Case::new(Board::from_fn(20, 20, |_, _| 9), 1000, Rules::Boj)),
    preset("Codetree's mirrored die", "코드트리의 거울상 주사위",
        || Case::new(codetree_board(), 20, Rules::Codetree)),
];

/// A board from rows of digits.
pub fn drawn(rows: &[&str]) -> Board {
    Board::from_fn(rows.len(), rows[0].len(), |row, col| {
        rows[row].as_bytes()[col] - b'0'
    })
}

pub fn sample_board() -> Board {
    drawn(&["41233", "61133", "56132", "55655"])
}

pub fn codetree_board() -> Board {
    drawn(&["1244", "4222", "5266", "5331"])
}

/// Two regions coiled round each other.
pub fn spiral(side: usize, outer: u8, inner: u8) -> Board {
    Board::from_fn(side, side, |row, col| {
        let ring = row.min(col).min(side - 1 - row).min(side - 1 - col);
        let is_gap = row == ring + 1 && col == ring;
        if (ring % 2 == 0) != is_gap {
            outer
        } else {
            inner
        }
    })
}

/// The problem's last sample.
pub fn opening_case() -> Case {
    Case::new(sample_board(), 1000, Rules::Boj)
}

#[test]
fn each_preset_shows_what_its_name_says() {
    let [
        _,
        reversals,
        winding,
        diagonals,
        long_lead_in,
        largest_answer,
        _,
    ] = PRESETS.map(|it| it.case);
    let corner = crate::solver::Cell::default();
    assert_eq!(reversals().walk().next_reversal(0), Some(2));
    assert!(winding().board().region_size(corner) > 25);
    assert!(
        diagonals()
            .board()
            .cells()
            .all(|cell| diagonals().board().region_size(cell) == 1)
    );
    assert_eq!(
        long_lead_in()
            .with_moves(2000)
            .walk()
            .cycle()
            .map(|cycle| cycle.start()),
        Some(327)
    );
    assert_eq!(largest_answer().walk().total(), 3_600_000);
}
