//! `dicewalk gen`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::common::{Common, Ran, Stop, move_number, note};
use crate::generate::{Rng, fresh_seed, patchy_board, seeded_board};
use crate::input::Case;
use crate::solver::{MAX_SIDE, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows (2 to 4096)
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = side())]
    rows: usize,
    /// The number of columns (2 to 4096) [default: 5, or N under Codetree's rules]
    #[arg(long, value_name = "M", value_parser = side())]
    cols: Option<usize>,
    /// The number of moves (0 to 10^18)
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = move_number())]
    moves: u64,
    /// The same seed gives the same case in every release [default: a new one, shown on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn side() -> clap::builder::RangedU64ValueParser<usize> {
    (2..=MAX_SIDE as u64).into()
}

pub fn run(args: &Args, common: Common) -> Ran {
    let (rules, seed) = (
        common.rules.unwrap_or_default(),
        args.seed.unwrap_or_else(fresh_seed),
    );
    let board = match rules {
        Rules::Boj => seeded_board(args.rows, args.cols.unwrap_or(5), seed),
        Rules::Codetree if args.cols.is_none_or(|cols| cols == args.rows) => patchy_board(
            &mut Rng::new(seed),
            args.rows,
            args.rows,
            rules.highest_number(),
        ),
        Rules::Codetree => return Err(Stop::Message(common.lang.codetree_is_square().to_owned())),
    };
    if args.seed.is_none() {
        note(&format!("--seed {seed}"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{}", Case::new(board, args.moves, rules))?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
