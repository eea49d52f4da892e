//! `dicewalk solve`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::common::{Common, Ran, move_number, spinner};
use super::source;
use crate::input::Case;
use crate::lang::Lang;
use crate::solver::Walk;

/// Progress is shown after this many moves, and again after each as many more.
const PROGRESS_MOVES: u64 = 1 << 23;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Args,
    /// The number of moves, in place of the header's (0 to 10^18)
    #[arg(long, value_name = "K", value_parser = move_number())]
    moves: Option<u64>,
}

pub fn run(args: &Args, common: Common) -> Ran {
    let cases = args.source.cases(common)?;
    let moves = cases
        .iter()
        .map(|case| args.source.moves(case, args.moves, common.lang))
        .collect::<Result<Vec<_>, _>>()?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (case, moves) in cases.into_iter().zip(moves) {
        writeln!(out, "{}", walk(&case, moves, common.lang).total())?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Walks `case`, with progress on a terminal if that takes long.
pub fn walk(case: &Case, moves: u64, lang: Lang) -> Walk {
    let mut line = None;
    Walk::with_progress(case.board(), case.die(), moves, |stepped| {
        if stepped % PROGRESS_MOVES == 0 {
            let message = format!(
                "{}: {}",
                lang.searching_for_loop(),
                indicatif::HumanCount(stepped)
            );
            let line = line.get_or_insert_with(spinner);
            line.set_message(message);
            line.tick();
        }
    })
}
