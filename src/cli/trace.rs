//! `dicewalk trace`. Its output is for programs and for `diff`, so it is the same in every language.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::common::{Common, Ran, Stop, move_number};
use super::{solve, source};
use crate::lang::Lang;
use crate::solver::{Move, Side};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Args,
    /// The number of moves, in place of the header's (0 to 10^18)
    #[arg(long, value_name = "K", value_parser = move_number())]
    moves: Option<u64>,
    /// The first move to print [default: 1]
    #[arg(long, value_name = "A", value_parser = move_number())]
    from: Option<u64>,
    /// The last move to print [default: K]
    #[arg(long, value_name = "B", value_parser = move_number())]
    to: Option<u64>,
    /// How to print each move
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// One row for each move
    Table,
    /// One JSON object for each move
    Jsonl,
    /// The die, unfolded, after each move
    Net,
}

#[derive(Serialize)]
struct Record {
    #[serde(rename = "move")]
    number: u64,
    bounced: bool,
    rolled: &'static str,
    row: usize,
    col: usize,
    bottom: u8,
    tile: u8,
    region: u32,
    points: u32,
    total: u128,
    next: &'static str,
    die: Faces,
}

#[derive(Serialize)]
struct Faces {
    top: u8,
    bottom: u8,
    north: u8,
    east: u8,
    south: u8,
    west: u8,
}

impl Record {
    fn new(number: u64, made: &Move, total: u128) -> Self {
        let after = made.after();
        let [top, bottom, north, east, south, west] =
            Side::ALL.map(|side| after.die().face(side).pips());
        Self {
            number,
            bounced: made.bounced(),
            rolled: Lang::En.heading(made.rolled()),
            row: after.cell().row() + 1,
            col: after.cell().col() + 1,
            bottom,
            tile: made.tile(),
            region: made.region_size(),
            points: made.points(),
            total,
            next: Lang::En.heading(after.heading()),
            die: Faces {
                top,
                bottom,
                north,
                east,
                south,
                west,
            },
        }
    }
}

pub fn run(args: &Args, common: Common) -> Ran {
    let (case, lang) = (args.source.one_case(common)?, common.lang);
    let moves = args.source.moves(&case, args.moves, lang)?;
    match (args.from, args.to) {
        (Some(from), Some(to)) if from > to => {
            return Err(Stop::Message(lang.range_backwards(from, to)));
        }
        (Some(from), _) if from > moves => {
            return Err(Stop::Message(lang.past_last_move(from, moves)));
        }
        _ => {}
    }
    let (from, to) = (
        args.from.unwrap_or(1).max(1),
        args.to.unwrap_or(moves).min(moves),
    );
    let walk = solve::walk(&case, from - 1, lang);
    let table = Table::new(to, u128::from(to) * 9 * case.board().area() as u128);
    let mut out = BufWriter::new(io::stdout().lock());
    if args.format == Format::Table {
        table.write_line(&mut out, HEADINGS.each_ref().map(|heading| heading as _))?;
    }
    for (number, (made, position)) in (from..=to).zip(walk.at(from - 1).onward(case.board())) {
        let record = Record::new(number, &made, position.total());
        match args.format {
            Format::Table => table.write_record(&mut out, &record)?,
            Format::Net => write_net(&mut out, &record)?,
            Format::Jsonl => {
                serde_json::to_writer(&mut out, &record).map_err(io::Error::from)?;
                writeln!(out)?;
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

const HEADINGS: [&str; 11] = [
    "move", "bounced", "rolled", "row", "col", "bottom", "tile", "region", "points", "total",
    "next",
];

/// The width of each column, known before the first row so that rows can stream.
struct Table([usize; 11]);

impl Table {
    fn new(last_move: u64, highest_total: u128) -> Self {
        let number = last_move.to_string().len().max(4);
        let total = highest_total.to_string().len().max(5);
        Self([number, 7, 6, 4, 4, 6, 4, 8, 9, total, 5])
    }

    fn write_line(&self, out: &mut impl Write, cells: [&dyn Display; 11]) -> io::Result<()> {
        for (index, (cell, width)) in cells.iter().zip(self.0).enumerate() {
            write!(out, "{}{cell:>width$}", if index == 0 { "" } else { "  " })?;
        }
        writeln!(out)
    }

    fn write_record(&self, out: &mut impl Write, record: &Record) -> io::Result<()> {
        let cells: [&dyn Display; 11] = [
            &record.number,
            if record.bounced { &"yes" } else { &"no" },
            &record.rolled,
            &record.row,
            &record.col,
            &record.bottom,
            &record.tile,
            &record.region,
            &record.points,
            &record.total,
            &record.next,
        ];
        self.write_line(out, cells)
    }
}

fn write_net(out: &mut impl Write, record: &Record) -> io::Result<()> {
    writeln!(
        out,
        "move {}: {} to ({}, {}), total {}, next {}",
        record.number, record.rolled, record.row, record.col, record.total, record.next
    )?;
    let die = &record.die;
    writeln!(out, "  {}", die.north)?;
    writeln!(out, "{} {} {}", die.west, die.top, die.east)?;
    writeln!(out, "  {}\n  {}\n", die.south, die.bottom)
}
