//! A level as a file, and a puzzle as the key of its results.

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::Level;
use super::quotes::CURLED_DOUBLE;
use crate::lang::Phrase;
use crate::puzzle::{FLOOR, Puzzle};
use crate::solver::{Cell, Rules};

impl Level {
    /// The words and the puzzle. `par`, `chapter` and `order` belong to the built-in levels.
    pub fn to_toml(&self) -> String {
        let (kind, settings) = match &self.puzzle {
            Puzzle::Roll(roll) => {
                let (start, crumbles) = (pair(&roll.start().cell()), roll.crumbles());
                let rules = match self.puzzle.rules() {
                    Rules::Boj => "",
                    Rules::Codetree => "rules = \"codetree\"\n",
                };
                let settings = format!("{rules}start = {start}\ncrumble = {crumbles}\n");
                ("roll", settings)
            }
            Puzzle::Steer(steer) => {
                let list = |cells: &[Cell]| Vec::from_iter(cells.iter().map(pair)).join(", ");
                let (moves, gems, loose) = (steer.moves(), list(steer.gems()), list(steer.loose()));
                let settings = format!("moves = {moves}\ngems = [{gems}]\nloose = [{loose}]\n");
                ("steer", settings)
            }
        };
        let phrases = [
            ("name", Some(&self.name)),
            ("tip", self.tip.as_ref()),
            ("hint", self.hint.as_ref()),
        ];
        let words = phrases.map(|(key, phrase)| phrase.map(|phrase| phrase_lines(key, phrase)));
        let words: String = words.into_iter().flatten().collect();
        let board = drawing(&self.puzzle, |number| number, " ", "\n");
        format!("kind = \"{kind}\"\n{words}{settings}board = \"\"\"\n{board}\n\"\"\"\n")
    }
}

impl Puzzle {
    /// All that bears on play, in one line. 7, 8 and 9 play alike, so each is written as 7.
    /// Saved results are kept under this text, so it must never change.
    pub fn fingerprint(&self) -> String {
        let place = |cell: &Cell| format!("{},{}", cell.row() + 1, cell.col() + 1);
        let board = drawing(self, |number| number.min(FLOOR), "", "/");
        match self {
            Self::Roll(roll) => {
                let die = match self.rules() {
                    Rules::Boj => "boj",
                    Rules::Codetree => "codetree",
                };
                let ground = if roll.crumbles() { "crumble" } else { "firm" };
                let start = place(&roll.start().cell());
                format!("roll {die} {ground} {start} {board}")
            }
            Self::Steer(steer) => {
                let list = |cells: &[Cell]| {
                    let mut cells = cells.to_vec();
                    cells.sort_by_key(|&cell| self.board().index(cell));
                    Vec::from_iter(cells.iter().map(place)).join(";")
                };
                let (moves, gems, loose) = (steer.moves(), list(steer.gems()), list(steer.loose()));
                format!("steer {moves} gems {gems} loose {loose} {board}")
            }
        }
    }
}

fn drawing(puzzle: &Puzzle, shown: fn(u8) -> u8, cell_gap: &str, row_gap: &str) -> String {
    let board = puzzle.board();
    let symbol = |cell| match puzzle.is_hole(cell) {
        true => ".".to_owned(),
        false => shown(board.number(cell)).to_string(),
    };
    let symbols: Vec<_> = board.cells().map(symbol).collect();
    let rows = symbols.chunks(board.cols()).map(|row| row.join(cell_gap));
    Vec::from_iter(rows).join(row_gap)
}

fn pair(cell: &Cell) -> String {
    format!("[{}, {}]", cell.row() + 1, cell.col() + 1)
}

fn phrase_lines(key: &str, Phrase { en, ko }: &Phrase<String>) -> String {
    if en == ko {
        format!("{key} = {}\n", quoted(en))
    } else {
        format!("{key}.en = {}\n{key}.ko = {}\n", quoted(en), quoted(ko))
    }
}

/// The text's own curled quotes are escaped, to tell them from any that a chat program curls.
fn quoted(text: &str) -> String {
    let quoted = TomlStringBuilder::new(text).as_basic().to_toml_value();
    CURLED_DOUBLE.iter().fold(quoted, |quoted, &curl| {
        quoted.replace(curl, &format!("\\u{:04X}", u32::from(curl)))
    })
}
