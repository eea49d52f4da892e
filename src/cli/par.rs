//! `dicewalk par`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::{Common, Ran, Stop, note, source};
use crate::puzzle::{MAX_SEARCH_SIDE, MAX_SEARCH_SIZE, Puzzle, Solution};

pub fn run(source: &source::Args, common: Common) -> Ran {
    let (case, lang) = (source.one_case(common)?, common.lang);
    let board = case.board();
    let solution = if Solution::is_too_wide(board) {
        Solution::PastLimit
    } else {
        Solution::of(&Puzzle::new(board, case.die()))
    };
    let route = match solution {
        Solution::Solved(routes) => routes.route(),
        Solution::NothingToClaim => {
            note(lang.nothing_to_claim());
            Vec::new()
        }
        Solution::Unsolvable => {
            note(lang.unsolvable());
            return Ok(ExitCode::FAILURE);
        }
        Solution::PastLimit => {
            return Err(Stop::Message(lang.past_par_limit(
                board.rows(),
                board.cols(),
                MAX_SEARCH_SIZE,
                MAX_SEARCH_SIDE,
            )));
        }
    };
    let letters: String = route
        .iter()
        .map(|&way| ['N', 'E', 'S', 'W'][way as usize])
        .collect();
    writeln!(io::stdout(), "{}\n{letters}", route.len())?;
    Ok(ExitCode::SUCCESS)
}
