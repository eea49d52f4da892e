//! What the commands share.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::input::{NumberError, printable, read_number};
use crate::lang::Lang;
use crate::solver::{MAX_MOVES, Rules};

/// The options that every command takes.
#[derive(Clone, Copy)]
pub struct Common {
    pub lang: Lang,
    /// Whether `--lang` was given, which outranks the window's saved language.
    pub lang_is_chosen: bool,
    pub rules: Option<Rules>,
}

/// Why a command stopped early.
pub enum Stop {
    Message(String),
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub type Ran = Result<ExitCode, Stop>;

/// Writes a message to standard error. If that is closed there is nobody left to tell.
pub fn note(message: &str) {
    let lines: Vec<_> = message.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// What a suggested command needs at its end to follow `rules`.
pub fn rules_flag(rules: Rules) -> &'static str {
    match rules {
        Rules::Boj => "",
        Rules::Codetree => " --rules codetree",
    }
}

/// Reads a number of moves as a file's K is read. Clap's own errors are in English, so these are too.
pub fn move_number() -> fn(&str) -> Result<u64, String> {
    |text| match read_number(text) {
        Ok(number @ ..=MAX_MOVES) => Ok(number),
        Ok(_) | Err(NumberError::TooLarge) => Err("the limit is 10^18".to_owned()),
        Err(error) => Err(error.message(Lang::En, text)),
    }
}

/// A line on standard error that shows only on a terminal, and vanishes when dropped.
pub fn spinner() -> indicatif::ProgressBar {
    indicatif::ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear)
}

/// How wide `text` is in a terminal, which gives each Hangul syllable two columns.
pub fn columns(text: &str) -> usize {
    text.chars().count() + text.matches(|c| ('가'..='힣').contains(&c)).count()
}
