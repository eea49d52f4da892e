//! The command line.

mod check;
mod common;
mod generate;
mod new;
mod par;
mod problem;
mod solve;
mod source;
mod trace;
mod window;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};

use crate::input::printable;
use crate::lang::Lang;
use crate::solver::Rules;
use common::{Common, Stop, note};

/// The status for bad input, and for anything else that keeps a command from running.
const COULD_NOT_RUN: u8 = 2;

/// Read, watch and solve the rolling die problem, once Baekjoon 23288. With no command, opens the window.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:\n  dicewalk\n  dicewalk problem\n  dicewalk new solution.py\n  dicewalk check solution.py\n  dicewalk board.txt --at 7"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Args,
    /// The language of messages and of the window [default: the system's]
    #[arg(long, global = true, value_enum)]
    lang: Option<Lang>,
    /// Whose version of the problem to use [default: what the input says, else Baekjoon's]
    #[arg(long, global = true, value_enum)]
    rules: Option<RulesArg>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the problem, with a sample and its answer
    #[command(
        after_help = "Examples:\n  dicewalk problem\n  dicewalk problem --lang ko --rules codetree"
    )]
    Problem,
    /// Write a starter that reads the input, in Python, C++ or Java
    #[command(
        after_help = "Examples:\n  dicewalk new solution.py\n  dicewalk new Main.java --rules codetree"
    )]
    New(new::Args),
    /// Print the answer to each case
    #[command(
        after_help = "Examples:\n  dicewalk solve < board.txt\n  dicewalk solve board.txt --moves 1000000000000"
    )]
    Solve(solve::Args),
    /// Print the moves of a case, to compare with your own debug prints
    #[command(after_help = "Example:\n  dicewalk trace board.txt --from 5 --to 9 --format net")]
    Trace(trace::Args),
    /// Print a random case
    #[command(after_help = "Example:\n  dicewalk gen --rows 4 --cols 5 --moves 30 --seed 7")]
    Gen(generate::Args),
    /// Find the smallest board that your program gets wrong, and say why
    #[command(
        after_help = "Examples:\n  dicewalk check solution.py\n  dicewalk check --open Main.java\n  dicewalk check -- ruby solution.rb"
    )]
    Check(check::Args),
    /// Print the par of a board or of a level file, and one way to reach it
    #[command(after_help = "Examples:\n  dicewalk par board.txt\n  dicewalk par LEVEL.toml")]
    Par(source::Args),
}

#[derive(Clone, Copy, ValueEnum)]
enum RulesArg {
    /// Baekjoon's die: south 5
    Boj,
    /// Codetree's mirrored die: south 2
    Codetree,
}

/// Runs dicewalk with the process's arguments: a command, or the window.
pub fn run() -> ExitCode {
    let cli = parse_arguments();
    if cli.command.is_some() && cli.window.is_given() {
        let message =
            "a file or --at belongs to the window; a command's own arguments go after its name";
        <Cli as clap::CommandFactory>::command()
            .error(clap::error::ErrorKind::ArgumentConflict, message)
            .exit();
    }
    let rules = cli.rules.map(|rules| match rules {
        RulesArg::Boj => Rules::Boj,
        RulesArg::Codetree => Rules::Codetree,
    });
    let common = Common {
        lang: cli.lang.unwrap_or_else(Lang::of_system),
        lang_is_chosen: cli.lang.is_some(),
        rules,
    };
    let ran = match cli.command {
        Some(Command::Problem) => problem::run(common),
        Some(Command::New(args)) => new::run(&args, common),
        Some(Command::Solve(args)) => solve::run(&args, common),
        Some(Command::Trace(args)) => trace::run(&args, common),
        Some(Command::Gen(args)) => generate::run(&args, common),
        Some(Command::Check(args)) => check::run(args, common),
        Some(Command::Par(args)) => par::run(&args, common),
        None => window::run(cli.window, common),
    };
    let message = match ran {
        Ok(status) => return status,
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::Output(error)) => common.lang.cannot_write(&common.lang.io_error(&error)),
        Err(Stop::Message(message)) => message,
    };
    note(&format!("dicewalk: {message}"));
    COULD_NOT_RUN.into()
}

/// Exits with the help or with an error if the arguments call for that.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // An error quotes the argument at fault, which may be a file's name with control characters.
        let shown = std::env::args_os().map(|arg| printable(&arg.to_string_lossy()));
        Cli::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}
