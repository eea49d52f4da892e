//! `dicewalk new`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::common::{Common, Ran, Stop, rules_flag};
use crate::input::printable;
use crate::problem::{MadeIn, write_starter};

#[derive(clap::Args)]
pub struct Args {
    /// A new file, whose name ends in .py, .cpp or .java
    file: PathBuf,
}

pub fn run(args: &Args, common: Common) -> Ran {
    let (lang, rules) = (common.lang, common.rules.unwrap_or_default());
    write_starter(&args.file, rules, lang, MadeIn::Terminal)
        .map_err(|error| Stop::Message(error.message(lang)))?;
    let name = printable(&args.file.to_string_lossy());
    writeln!(
        io::stdout(),
        "{}",
        lang.wrote_starter(&name, rules_flag(rules))
    )?;
    Ok(ExitCode::SUCCESS)
}
