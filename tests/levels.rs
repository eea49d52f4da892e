//! `dicewalk par` on level files, and a proof of every built-in level's par.
//!
//! The proof has its own die and its own exhaustive searches, which share nothing with the game's.

#![cfg(test)]

mod common;

use std::collections::{HashSet, VecDeque};
use std::fs;

use common::{Ran, dicewalk};
use toml_edit::{DocumentMut, Item, Value};

/// A row and a column, counted from 1.
type Cell = [i32; 2];
/// An index into "NESW".
type Way = usize;

const EAST: Way = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Die {
    cell: Cell,
    bottom: u32,
    /// The north, east, south and west faces.
    sides: [u32; 4],
}

impl Die {
    fn on(cell: Cell) -> Self {
        Self {
            cell,
            bottom: 6,
            sides: [2, 3, 5, 4],
        }
    }

    fn rolled(mut self, way: Way) -> Self {
        let [down, right] = [[-1, 0], [0, 1], [1, 0], [0, -1]][way];
        self.cell = [self.cell[0] + down, self.cell[1] + right];
        let old_bottom = std::mem::replace(&mut self.bottom, self.sides[way]);
        self.sides[way] = 7 - old_bottom;
        self.sides[(way + 2) % 4] = old_bottom;
        self
    }
}

struct Level {
    kind: String,
    rows: Vec<Vec<Option<u32>>>,
    par: usize,
    start: Cell,
    crumble: bool,
    moves: usize,
    gems: Vec<Cell>,
    loose: Vec<Cell>,
}

/// The die, and one bit for every cell of the regions that it has claimed.
type Position = (Die, u128);

impl Level {
    fn read(path: &str) -> Self {
        let file: DocumentMut = fs::read_to_string(path).unwrap().parse().unwrap();
        let value = |key| file.get(key).and_then(Item::as_value);
        let number = |key| value(key).map_or(0, |value| value.as_integer().unwrap() as usize);
        let cell = |pair: &Value| {
            let pair = pair.as_array().unwrap();
            [0, 1].map(|at| pair.get(at).unwrap().as_integer().unwrap() as i32)
        };
        let cells = |key| value(key).and_then(Value::as_array).into_iter().flatten();
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
        let board = file["board"].as_str().unwrap();
        Self {
            kind: file["kind"].as_str().unwrap().to_owned(),
            rows: board.lines().map(numbers).collect(),
            par: number("par"),
            start: value("start").map_or([1, 1], cell),
            crumble: value("crumble").and_then(Value::as_bool) == Some(true),
            moves: number("moves"),
            gems: cells("gems").map(cell).collect(),
            loose: cells("loose").map(cell).collect(),
        }
    }

    /// `None` on a hole and off the board.
    fn number(&self, [row, col]: Cell) -> Option<u32> {
        let row = self.rows.get(usize::try_from(row - 1).ok()?)?;
        *row.get(usize::try_from(col - 1).ok()?)?
    }

    fn bit(&self, [row, col]: Cell) -> u128 {
        1 << ((row - 1) * self.rows[0].len() as i32 + col - 1)
    }

    /// `claimed`, with the whole region of `cell`.
    fn claim(&self, cell: Cell, claimed: u128) -> u128 {
        if claimed & self.bit(cell) != 0 {
            return claimed;
        }
        (0..4)
            .map(|way| Die::on(cell).rolled(way).cell)
            .filter(|&near| self.number(near) == self.number(cell))
            .fold(claimed | self.bit(cell), |all, near| self.claim(near, all))
    }

    fn first_position(&self) -> Position {
        (Die::on(self.start), 0)
    }

    fn roll(&self, &(from, mut claimed): &Position, way: Way) -> Option<Position> {
        let die = from.rolled(way);
        let number = self.number(die.cell)?;
        let leaves_region = self.number(from.cell) != Some(number);
        if self.crumble && leaves_region && claimed & self.bit(die.cell) != 0 {
            return None;
        }
        if number == die.bottom {
            claimed = self.claim(die.cell, claimed);
        }
        Some((die, claimed))
    }

    fn is_won(&self, (_, claimed): &Position) -> bool {
        let numbers = self.rows.iter().flatten().flatten();
        claimed.count_ones() as usize == numbers.filter(|&&number| number <= 6).count()
    }

    fn fewest_rolls(&self) -> Option<usize> {
        let mut queue = VecDeque::from([(self.first_position(), 0)]);
        let mut seen = HashSet::new();
        while let Some((position, rolls)) = queue.pop_front() {
            if self.is_won(&position) {
                return Some(rolls);
            }
            let next = (0..4).filter_map(|way| self.roll(&position, way));
            let unseen = next.filter(|next| seen.insert(*next));
            queue.extend(unseen.map(|next| (next, rolls + 1)));
        }
        None
    }

    fn route_wins(&self, letters: &str) -> bool {
        let roll = |position, letter| self.roll(&position, "NESW".find(letter)?);
        let end = letters.chars().try_fold(self.first_position(), roll);
        end.is_some_and(|end| self.is_won(&end))
    }

    fn changes_win(&self, changes: &[(Cell, u32)]) -> bool {
        let mut die = Die::on([1, 1]);
        let mut way = EAST;
        let mut gems = self.gems.clone();
        for _ in 0..self.moves {
            if self.number(die.rolled(way).cell).is_none() {
                way = (way + 2) % 4;
            }
            die = die.rolled(way);
            gems.retain(|&gem| gem != die.cell);
            let change = changes.iter().find(|(cell, _)| *cell == die.cell);
            let number = change.map_or(self.number(die.cell), |change| Some(change.1));
            let quarter_turns = Some(die.bottom).cmp(&number) as isize;
            way = (way + 4).wrapping_add_signed(quarter_turns) % 4;
        }
        gems.is_empty()
    }

    /// Whether `made`, with at most `spare` more changes among `loose`, can win.
    fn can_steer(&self, made: &[(Cell, u32)], loose: &[Cell], spare: usize) -> bool {
        let wins_by_changing = |at: usize| {
            (1..=6).any(|number| {
                let made = [made, &[(loose[at], number)]].concat();
                self.can_steer(&made, &loose[at + 1..], spare - 1)
            })
        };
        self.changes_win(made) || (spare > 0 && (0..loose.len()).any(wins_by_changing))
    }
}

/// Reads "(2, 2) = 5, (3, 3) = 2".
fn printed_changes(line: &str) -> Vec<(Cell, u32)> {
    let words = line.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<i32> = words.flat_map(str::parse).collect();
    let changes = numbers.as_chunks().0.iter();
    changes
        .map(|&[row, col, number]| ([row, col], number as u32))
        .collect()
}

#[test]
fn every_levels_par_is_the_fewest_possible_and_is_printed_with_a_solution() {
    let (mut with_holes, mut crumbling, mut to_steer) = (0, 0, 0);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap() {
        let path = entry.unwrap().path().display().to_string();
        let level = Level::read(&path);
        let ran = dicewalk(&["par", &path], "");
        assert_eq!((ran.status, &*ran.stderr), (0, ""), "{path}");
        let (par, solution) = ran.stdout.trim().split_once('\n').unwrap();
        assert_eq!(par.parse(), Ok(level.par), "{path}");
        if level.kind == "steer" {
            let changes = printed_changes(solution);
            assert_eq!(changes.len(), level.par, "{path}");
            assert!(changes.iter().all(|(cell, _)| level.loose.contains(cell)));
            assert!(level.changes_win(&changes), "{path}");
            assert!(!level.can_steer(&[], &level.loose, level.par - 1), "{path}");
            to_steer += 1;
        } else {
            assert_eq!(solution.len(), level.par, "{path}");
            assert!(level.route_wins(solution), "{path}");
            assert_eq!(level.fewest_rolls(), Some(level.par), "{path}");
            crumbling += usize::from(level.crumble);
            with_holes += usize::from(!level.crumble && level.rows.concat().contains(&None));
        }
    }
    assert!(with_holes >= 6 && crumbling >= 16 && to_steer >= 19);
}

const CRUMBLING: &str = "kind = 'roll'\ncrumble = true\nboard = '''
7 3 1 7 .
7 3 . 7 7
6 7 . 7 7
7 . 7 7 7
'''";

fn steer_on_sample(settings: &str) -> String {
    format!("kind = 'steer'\n{settings}\nboard = '''\n41233\n61133\n56132\n55655'''")
}

fn par_of_file(name: &str, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    dicewalk(&["par", path.to_str().unwrap()], "")
}

#[test]
fn a_level_is_known_by_its_text_under_any_name_and_on_standard_input() {
    for ran in [
        par_of_file("LEVEL.TOML", CRUMBLING),
        par_of_file("level.toml.txt", CRUMBLING),
        par_of_file(
            "post.md",
            &format!("Try this:\n```toml\n{CRUMBLING}\n```\n"),
        ),
        dicewalk(
            &["par"],
            &format!("```{CRUMBLING}```").replace(' ', "\u{a0}"),
        ),
        dicewalk(&["par"], CRUMBLING),
        dicewalk(&["par", "-"], CRUMBLING),
    ] {
        assert_eq!((ran.status, ran.stdout.lines().next()), (0, Some("12")));
    }
}

#[test]
fn a_level_chooses_its_die_and_a_flag_may_only_agree() {
    let plain = "kind = 'roll'\nboard = \"777\\n277\\n777\"";
    let mirrored = format!("rules = 'codetree'\n{plain}");
    assert_eq!(dicewalk(&["par"], &mirrored).stdout, "1\nS\n");
    assert_ne!(dicewalk(&["par"], plain).stdout, "1\nS\n");
    for (text, rules, status) in [
        (plain, "boj", 0),
        (plain, "codetree", 2),
        (&mirrored, "boj", 2),
        (&mirrored, "codetree", 0),
    ] {
        assert_eq!(dicewalk(&["par", "--rules", rules], text).status, status);
    }
}

#[test]
fn a_wrong_stated_par_is_pointed_out() {
    let ran = par_of_file("a.toml", &format!("par = 6\n{CRUMBLING}"));
    assert_eq!((ran.status, ran.stdout.lines().next()), (0, Some("12")));
    assert_eq!(ran.stderr, "The file says par = 6, but par is 12.\n");
}

#[test]
fn a_level_with_no_solution_has_status_1() {
    let firm = "kind = 'roll'\nstart = [1, 3]\nboard = '1 4 7 3 1'";
    assert_eq!(par_of_file("a.toml", firm).status, 0);
    let stranded = format!("crumble = true\n{firm}");
    for text in [stranded, steer_on_sample("moves = 3\ngems = [[4, 5]]")] {
        let ran = par_of_file("a.toml", &text);
        assert_eq!((ran.status, &*ran.stdout), (1, ""));
        assert!(ran.stderr.starts_with("Unsolvable"), "{}", ran.stderr);
    }
}

#[test]
fn a_bad_file_has_status_2_with_the_place_and_cause() {
    let ran = par_of_file("a.toml", &CRUMBLING.replace("6 7", "6 x"));
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    let told = "a.toml: line 6, column 3: “x” is not a cell";
    assert!(ran.stderr.contains(told), "{}", ran.stderr);
    assert!(ran.stderr.contains("6 x . 7 7\n  |   ^"), "{}", ran.stderr);
    let missing = dicewalk(&["--lang", "ko", "par", "no-such-level.toml"], "");
    assert_eq!(missing.status, 2);
    assert!(missing.stderr.contains("파일이 없습니다"));
}

#[test]
fn a_level_past_a_limit_has_status_2_and_is_told_the_limit() {
    let every_cell: Vec<_> = (0..20).map(|i| [i / 5 + 1, i % 5 + 1]).collect();
    let steer = steer_on_sample(&format!(
        "moves = 17\ngems = [[4, 5]]\nloose = {every_cell:?}"
    ));
    let roll = format!(
        "kind = 'roll'\nboard = '''\n{}'''",
        "1212\n2121\n".repeat(4)
    );
    for (text, limit) in [(steer, "at most 16 moves"), (roll, "at most 4194304")] {
        let ran = par_of_file("a.toml", &text);
        assert_eq!((ran.status, &*ran.stdout), (2, ""));
        assert!(ran.stderr.contains(limit), "{}", ran.stderr);
    }
}
