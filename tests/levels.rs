//! A proof of every built-in level's par.
//!
//! The proof has its own die and its own exhaustive searches, which share nothing with the game's.

#![cfg(test)]

#[path = "levels/command.rs"]
mod command;
mod common;

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::fs;

use common::dicewalk;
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

/// The die, the number on each tile, and the gems that are left.
type SwingPosition = (Die, BTreeMap<Cell, u32>, Vec<Cell>);

impl Level {
    fn first_swing_position(&self) -> SwingPosition {
        let (rows, cols) = (self.rows.len() as i32, self.rows[0].len() as i32);
        let cells = (1..=rows).flat_map(|row| (1..=cols).map(move |col| [row, col]));
        let tiles = cells.filter_map(|cell| Some((cell, self.number(cell)?)));
        (Die::on(self.start), tiles.collect(), self.gems.clone())
    }

    /// A piece may end up to `sky` cells beyond the edge.
    fn swing(&self, position: &SwingPosition, way: Way, sky: i32) -> Option<SwingPosition> {
        let (from, mut tiles, mut gems) = position.clone();
        let mut die = from.rolled(way);
        let number = *tiles.get(&die.cell)?;
        gems.retain(|&gem| gem != die.cell);
        if number > 6 || number == tiles[&from.cell] || number == die.bottom {
            return Some((die, tiles, gems));
        }
        let sign = if die.bottom > number { 1 } else { -1 };
        let [row, col] = die.cell;
        let (mut open, mut ends) = (vec![die.cell], Vec::new());
        while let Some(cell) = open.pop() {
            if tiles.get(&cell) == Some(&number) {
                tiles.remove(&cell);
                ends.push([row + sign * (cell[1] - col), col - sign * (cell[0] - row)]);
                open.extend((0..4).map(|way| Die::on(cell).rolled(way).cell));
            }
        }
        let is_within = |place: i32, side: usize| (1 - sky..=side as i32 + sky).contains(&place);
        let fits = |end: &Cell| {
            is_within(end[0], self.rows.len())
                && is_within(end[1], self.rows[0].len())
                && !tiles.contains_key(end)
        };
        if !ends.iter().all(fits) {
            return Some((die, position.1.clone(), gems));
        }
        tiles.extend(ends.into_iter().map(|end| (end, number)));
        die.sides.rotate_right(sign.rem_euclid(4) as usize);
        Some((die, tiles, gems))
    }

    /// Every shortest route.
    fn swing_routes(&self, sky: i32) -> Vec<String> {
        let mut layer = vec![(self.first_swing_position(), String::new())];
        let mut seen = HashSet::new();
        loop {
            let won = layer.iter().filter(|((_, _, gems), _)| gems.is_empty());
            let routes: Vec<_> = won.map(|(_, route)| route.clone()).collect();
            if !routes.is_empty() || layer.is_empty() {
                return routes;
            }
            seen.extend(layer.iter().map(|(position, _)| position.clone()));
            for (position, route) in std::mem::take(&mut layer) {
                for (way, letter) in "NESW".char_indices() {
                    let next = self
                        .swing(&position, way, sky)
                        .filter(|next| !seen.contains(next));
                    layer.extend(next.map(|next| (next, format!("{route}{letter}"))));
                }
            }
        }
    }

    /// The exact chance that so many random rolls win.
    fn chance_of_wandering(&self, rolls: usize) -> f64 {
        let mut chances = HashMap::from([(self.first_swing_position(), 1.0)]);
        for _ in 0..rolls {
            for (position, chance) in std::mem::take(&mut chances) {
                let next: Vec<_> = (0..4)
                    .filter_map(|way| self.swing(&position, way, 0))
                    .collect();
                for unwon in next.iter().filter(|(_, _, gems)| !gems.is_empty()) {
                    *chances.entry(unwon.clone()).or_default() += chance / next.len() as f64;
                }
            }
        }
        1.0 - chances.values().sum::<f64>()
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
    let (mut with_holes, mut crumbling, mut to_steer, mut swinging) = (0, 0, 0, 0);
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
        } else if level.kind == "swing" {
            assert!(solution.len() == level.par && level.par <= 14, "{path}");
            for sky in [0, 1, 8] {
                assert_eq!(level.swing_routes(sky), [solution], "{path}");
            }
            let is_first_lesson =
                path.ends_with("swing-bridge.toml") || path.ends_with("crank.toml");
            assert!(
                is_first_lesson || level.chance_of_wandering(2 * level.par) < 0.08,
                "{path}"
            );
            swinging += 1;
        } else {
            assert_eq!(solution.len(), level.par, "{path}");
            assert!(level.route_wins(solution), "{path}");
            assert_eq!(level.fewest_rolls(), Some(level.par), "{path}");
            crumbling += usize::from(level.crumble);
            with_holes += usize::from(!level.crumble && level.rows.concat().contains(&None));
        }
    }
    assert!(with_holes >= 6 && crumbling >= 16 && to_steer >= 19 && swinging >= 18);
}
