//! A walk as a table, and what its statements did.

use crate::checker::{Ending, Statement, TracedWalk};
use crate::input::Case;
use crate::lang::{Lang, messages};
use crate::solver::{Side, State};

/// A longer walk is told by its last moves.
const MOST_MOVES: u64 = 12;
/// For something that a program does not keep.
const UNKNOWN: &str = "-";

pub struct MoveTable {
    pub caption: &'static str,
    pub headings: Vec<&'static str>,
    /// Each move's number and its cells, one for each heading. Move 0 is the start.
    pub rows: Vec<(u64, Vec<String>)>,
}

messages! {
    right_moves => "The right die after each move:", "규칙대로 굴린 주사위:";
    own_moves => "Your die after each move:", "내 코드가 굴린 주사위:";
    rolled_after_reversing(way: &str) => "{way} (reversed)", "{way} (반대로)";
    start_did => "The first values:", "처음 값:";
    move_did(number: u64) => "What move {number} did:", "{number}번째 이동에서 실행한 코드:";
    move_printed => "It printed:", "이때 출력한 내용:";
    walk_was_stopped => "It was stopped here, because it ran for too long.", "너무 오래 실행되어 여기서 멈췄습니다.";
}

/// "(row, column)" for a place that is counted from 0, and may be off the board.
pub(super) fn place_label(row: i64, column: i64, origin: usize) -> String {
    let counted = |number: i64| number.saturating_add(origin as i64);
    format!("({}, {})", counted(row), counted(column))
}

impl Lang {
    /// Each change, each value that was read, and the fill.
    pub fn statement_values(self, statement: &Statement) -> Vec<String> {
        let changes = statement.changes.iter().map(|it| match &it.from {
            Some(from) => format!("{}: {from} → {}", it.name, it.to),
            None => format!("{} = {}", it.name, it.to),
        });
        let fill = statement.fill.map(|it| match it.count {
            Some(count) => format!("B × C = {} × {count}", it.number),
            None => format!("B = {}", it.number),
        });
        let reads = (statement.reads.iter()).map(|it| format!("{} = {}", it.name, it.value));
        changes.chain(fill).chain(reads).collect()
    }

    /// `None` if the program came to its end.
    pub fn walk_ending(self, walk: &TracedWalk) -> Option<String> {
        match &walk.ending {
            Ending::Finished => None,
            Ending::Crashed(crash) => Some(self.crash_fact(crash)),
            Ending::Stopped => Some(self.walk_was_stopped().to_owned()),
        }
    }

    /// The program's own die, and what each move printed.
    pub fn own_table(self, walk: &TracedWalk, origin: usize) -> MoveTable {
        let known = |text: Option<String>| text.unwrap_or(UNKNOWN.to_owned());
        let rows = (0..).zip(&walk.moves).map(|(number, made)| {
            let pose = made.pose;
            let place = pose
                .row
                .zip(pose.column)
                .map(|(row, column)| place_label(row, column, origin));
            let mut cells = vec![number.to_string(), known(place)];
            cells.extend(
                (pose.faces.into_iter().chain([pose.total]))
                    .map(|it| known(it.map(|it| it.to_string()))),
            );
            cells.push(known(pose.heading.map(|it| self.heading(it).to_owned())));
            cells.push(made.printed.join(" / "));
            (number, cells)
        });
        let headings = self.pick(
            "Move|Cell|Top|Bottom|N|E|S|W|Total|Heading|Printed",
            "이동|칸|위|아래|북|동|남|서|합계|방향|출력",
        );
        MoveTable {
            caption: self.own_moves(),
            headings: headings.split('|').collect(),
            rows: rows.collect(),
        }
    }

    pub(super) fn right_table(self, case: &Case, origin: usize) -> MoveTable {
        let row = |number: u64, rolled: String, state: State, points: String, total: u128| {
            let mut cells = vec![number.to_string(), rolled, state.cell().label(origin)];
            cells.extend(Side::ALL.map(|side| state.die().face(side).pips().to_string()));
            cells.extend([
                points,
                total.to_string(),
                self.heading(state.heading()).into(),
            ]);
            (number, cells)
        };
        let skipped = case.k().saturating_sub(MOST_MOVES);
        let start = case.walk().at(skipped);
        let mut rows = Vec::new();
        if skipped == 0 {
            rows.push(row(0, String::new(), start.state(), String::new(), 0));
        }
        for (number, (made, after)) in (skipped + 1..=case.k()).zip(start.onward(case.board())) {
            let way = self.heading(made.rolled());
            let rolled = match made.bounced() {
                true => self.rolled_after_reversing(way),
                false => way.to_owned(),
            };
            let points = format!("{} × {}", made.tile(), made.region_size());
            rows.push(row(number, rolled, after.state(), points, after.total()));
        }
        let headings = self.pick(
            "Move|Rolls|Cell|Top|Bottom|N|E|S|W|B × C|Total|Next",
            "이동|방향|칸|위|아래|북|동|남|서|B × C|합계|다음",
        );
        MoveTable {
            caption: self.right_moves(),
            headings: headings.split('|').collect(),
            rows,
        }
    }
}
