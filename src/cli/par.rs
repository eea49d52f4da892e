//! `dicewalk par`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use super::common::{Common, Ran, Stop, note};
use super::source;
use crate::puzzle::{Change, Kind, Level, PlayerMove, Puzzle, RollPuzzle, Routes, Solution};

pub fn run(source: &source::Args, common: Common) -> Ran {
    let lang = common.lang;
    let (puzzle, stated_par) = match read_level(source, common)? {
        Some(level) => (level.puzzle, level.par),
        None => (read_case(source, common)?, None),
    };
    let moves = match puzzle.solve() {
        Solution::Solved(solved) => solved.moves(),
        Solution::NothingToClaim => {
            note(lang.nothing_to_claim());
            Vec::new()
        }
        Solution::Unsolvable => {
            note(puzzle.unsolvable_message(lang));
            return Ok(ExitCode::FAILURE);
        }
        Solution::PastLimit => return Err(Stop::Message(puzzle.past_limit_message(lang))),
    };
    let par = moves.len() as u64;
    let separator = if puzzle.kind() == Kind::Steer {
        ", "
    } else {
        ""
    };
    let solution = Vec::from_iter(moves.into_iter().map(spell)).join(separator);
    writeln!(io::stdout(), "{par}\n{solution}")?;
    if let Some(stated) = stated_par.filter(|&stated| stated != par) {
        note(&lang.par_differs(stated, par));
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` if the input is not a level. The input is then still unread.
fn read_level(
    source: &source::Args,
    Common { lang, rules, .. }: Common,
) -> Result<Option<Level>, Stop> {
    let name = source.name(lang);
    let read = match source.path() {
        Some(path) if Level::is_level_file(path) => Level::read_file(path),
        None if is_level_piped() => Level::read(&name, io::stdin()),
        _ => return Ok(None),
    };
    let level = read.map_err(|error| Stop::Message(error.report(lang, &name)))?;
    if rules.is_some_and(|rules| rules != level.puzzle.rules()) {
        return Err(Stop::Message(lang.level_has_other_die().to_owned()));
    }
    Ok(Some(level))
}

fn is_level_piped() -> bool {
    let mut stdin = io::stdin().lock();
    !stdin.is_terminal() && stdin.fill_buf().is_ok_and(Level::is_level_text)
}

fn read_case(source: &source::Args, common: Common) -> Result<Puzzle, Stop> {
    let case = source.one_case(common)?;
    // Refused before its regions are found, which takes a while on a huge board.
    let board = case.board();
    if Routes::is_too_wide(board) {
        return Err(Stop::Message(
            common.lang.past_roll_limit(board.rows(), board.cols()),
        ));
    }
    Ok(Puzzle::Roll(RollPuzzle::open(board, case.die())))
}

fn spell(made: PlayerMove) -> String {
    match made {
        PlayerMove::Roll(way) => way.initial().to_string(),
        PlayerMove::Renumber(Change { cell, number }) => format!("{} = {number}", cell.label(1)),
    }
}
