//! `dicewalk par`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use super::{Common, Ran, Stop, note, source};
use crate::lang::Lang;
use crate::puzzle::{Change, Level, Puzzle, RollPuzzle, Routes, Solution, SteerPuzzle};
use crate::solver::Board;

/// Par, and one way to reach it.
struct Answer {
    par: u64,
    solution: String,
}

pub fn run(source: &source::Args, common: Common) -> Ran {
    let lang = common.lang;
    let (puzzle, stated_par) = match read_level(source, common)? {
        Some(level) => (level.puzzle, level.par),
        None => (read_case(source, common)?, None),
    };
    let answer = match &puzzle {
        Puzzle::Roll(puzzle) => fewest_rolls(puzzle, lang)?,
        Puzzle::Steer(puzzle) => fewest_changes(puzzle, lang)?,
    };
    let Some(Answer { par, solution }) = answer else {
        return Ok(ExitCode::FAILURE);
    };
    writeln!(io::stdout(), "{par}\n{solution}")?;
    if let Some(stated) = stated_par.filter(|&stated| stated != par) {
        note(&lang.par_differs(stated, par));
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` if the input is not a level. Nothing of it has been consumed then.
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
    if Routes::is_too_wide(case.board()) {
        return Err(past_roll_limit(case.board(), common.lang));
    }
    Ok(Puzzle::Roll(RollPuzzle::open(case.board(), case.die())))
}

fn past_roll_limit(board: &Board, lang: Lang) -> Stop {
    Stop::Message(lang.past_roll_limit(board.rows(), board.cols()))
}

/// `None`, after saying so, if there is no solution.
fn fewest_rolls(puzzle: &RollPuzzle, lang: Lang) -> Result<Option<Answer>, Stop> {
    let route = match puzzle.solve() {
        Solution::Solved(routes) => routes.route(),
        Solution::NothingToClaim => {
            note(lang.nothing_to_claim());
            Vec::new()
        }
        Solution::Unsolvable => {
            note(lang.unsolvable());
            return Ok(None);
        }
        Solution::PastLimit => return Err(past_roll_limit(puzzle.board(), lang)),
    };
    Ok(Some(Answer {
        par: route.len() as u64,
        solution: route.iter().map(|way| way.initial()).collect(),
    }))
}

/// `None`, after saying so, if there is no solution.
fn fewest_changes(puzzle: &SteerPuzzle, lang: Lang) -> Result<Option<Answer>, Stop> {
    let changes = match puzzle.solve() {
        Solution::Solved(plans) => plans.solution(),
        Solution::Unsolvable | Solution::NothingToClaim => {
            note(lang.unsteerable());
            return Ok(None);
        }
        Solution::PastLimit => {
            let message = lang.past_steer_limit(puzzle.loose().len(), puzzle.moves());
            return Err(Stop::Message(message));
        }
    };
    let tell = |Change { cell, number }: &Change| format!("{} = {number}", cell.label(1));
    let told: Vec<_> = changes.iter().map(tell).collect();
    Ok(Some(Answer {
        par: changes.len() as u64,
        solution: told.join(", "),
    }))
}
