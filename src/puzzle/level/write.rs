//! A level as a file, and a puzzle as the key of its results.

use super::Level;
use super::fields::Place;
use super::repair::CURLED_DOUBLE;
use crate::lang::Phrase;
use crate::puzzle::{Puzzle, in_reading_order};
use crate::solver::{Cell, Rules};

/// Every key of the puzzle but `board`, with `kind` first, and each value as TOML.
pub fn settings(puzzle: &Puzzle) -> Vec<(&'static str, String)> {
    let start = ("start", format!("{:?}", place(&puzzle.start().cell())));
    let gems = ("gems", format!("{:?}", places(puzzle.gems())));
    let mut settings = match puzzle {
        Puzzle::Roll(roll) => {
            let crumble = ("crumble", roll.crumbles().to_string());
            vec![("kind", quoted("roll")), start, crumble]
        }
        Puzzle::Swing(_) => vec![("kind", quoted("swing")), start, gems],
        Puzzle::Steer(steer) => {
            let moves = ("moves", steer.moves().to_string());
            let loose = ("loose", format!("{:?}", places(steer.loose())));
            vec![("kind", quoted("steer")), moves, gems, loose]
        }
    };
    if puzzle.rules() == Rules::Codetree {
        settings.insert(1, ("rules", quoted("codetree")));
    }
    settings
}

impl Level {
    /// The text that the level was read from, with any edits. A level without a text is written afresh.
    pub fn to_toml(&self) -> String {
        if let Some(text) = &self.text {
            return text.to_string();
        }
        let settings = settings(&self.puzzle).into_iter();
        let mut lines = Vec::from_iter(settings.map(|(key, value)| format!("{key} = {value}\n")));
        let phrases = [
            ("name", Some(&self.name)),
            ("tip", self.tip.as_ref()),
            ("hint", self.hint.as_ref()),
        ];
        let words = phrases.map(|(key, phrase)| phrase.map(|phrase| phrase_lines(key, phrase)));
        lines.insert(1, words.into_iter().flatten().collect());
        format!("{}board = {}\n", lines.concat(), board_text(&self.puzzle))
    }
}

impl Puzzle {
    /// All that bears on play, in one line. 7, 8 and 9 play alike, so each is written as 7.
    /// Saved results are kept under this text, so it must never change.
    pub fn fingerprint(&self) -> String {
        let pair = |&[row, col]: &Place| format!("{row},{col}");
        let board = Vec::from_iter(symbols(self).iter().map(String::from_iter)).join("/");
        let board = board.replace(['8', '9'], "7");
        let list = |cells| Vec::from_iter(places(cells).iter().map(pair)).join(";");
        let start = pair(&place(&self.start().cell()));
        match self {
            Self::Roll(roll) => {
                let die = match self.rules() {
                    Rules::Boj => "boj",
                    Rules::Codetree => "codetree",
                };
                let ground = if roll.crumbles() { "crumble" } else { "firm" };
                format!("roll {die} {ground} {start} {board}")
            }
            Self::Swing(swing) => format!("swing {start} gems {} {board}", list(swing.gems())),
            Self::Steer(steer) => {
                let (moves, gems, loose) = (steer.moves(), list(steer.gems()), list(steer.loose()));
                format!("steer {moves} gems {gems} loose {loose} {board}")
            }
        }
    }
}

/// The board's rows, as a file writes each cell.
pub fn symbols(puzzle: &Puzzle) -> Vec<Vec<char>> {
    let board = puzzle.board();
    let symbol = |cell| match puzzle.is_hole(cell) {
        true => '.',
        false => char::from(b'0' + board.number(cell)),
    };
    let symbols: Vec<_> = board.cells().map(symbol).collect();
    let (rows, cols) = puzzle.size();
    let rows = symbols.chunks(board.cols()).take(rows);
    rows.map(|row| row[..cols].to_vec()).collect()
}

/// The value of `board`, quotes and all.
pub fn board_text(puzzle: &Puzzle) -> String {
    let line = |row: &Vec<char>| Vec::from_iter(row.iter().map(char::to_string)).join(" ") + "\n";
    let lines: String = symbols(puzzle).iter().map(line).collect();
    format!("\"\"\"\n{lines}\"\"\"")
}

fn place(cell: &Cell) -> Place {
    [cell.row() + 1, cell.col() + 1]
}

/// In reading order.
pub fn places(cells: &[Cell]) -> Vec<Place> {
    in_reading_order(cells).iter().map(place).collect()
}

fn phrase_lines(key: &str, Phrase { en, ko }: &Phrase<String>) -> String {
    if en == ko {
        format!("{key} = {}\n", quoted(en))
    } else {
        format!("{key}.en = {}\n{key}.ko = {}\n", quoted(en), quoted(ko))
    }
}

/// The text's own curled quotes are escaped, to tell them from any that a chat program curls.
pub fn quoted(text: &str) -> String {
    // A JSON string is also a TOML string, and always has the double quotes that allow escapes.
    let quoted = serde_json::Value::from(text).to_string();
    CURLED_DOUBLE.iter().fold(quoted, |quoted, &curl| {
        quoted.replace(curl, &format!("\\u{:04X}", u32::from(curl)))
    })
}
