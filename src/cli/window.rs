//! `dicewalk` with no command.

use std::path::PathBuf;

use super::common::{Common, Ran, Stop, move_number};
#[cfg(feature = "gui")]
use crate::app::{self, Launch, Opening};
use crate::checker::{Options, Report, Subject};
#[cfg(feature = "gui")]
use crate::puzzle::Level;

#[derive(clap::Args)]
pub struct Args {
    /// A board or a puzzle level to open [default: the problem's sample]
    file: Option<PathBuf>,
    /// Open paused at this move
    #[arg(long, value_name = "MOVE", value_parser = move_number())]
    at: Option<u64>,
}

impl Args {
    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.at.is_some()
    }
}

/// A bad file is refused here, before any window opens.
#[cfg(feature = "gui")]
pub fn run(Args { file, at }: Args, common: Common) -> Ran {
    let opening = match file {
        None if at.is_none() => Opening::Usual,
        None => Opening::Board { file: None, at },
        Some(path) if Level::is_level_file(&path) => match Level::read_file(&path) {
            Ok(_) => Opening::Level(path),
            Err(error) => {
                let name = crate::input::printable(&path.to_string_lossy());
                let report = error.report(common.lang, &name);
                return Err(Stop::Message(report));
            }
        },
        Some(path) => {
            let reading = app::read_cases_of(&path)
                .map_err(|problem| Stop::Message(problem.get(common.lang).to_owned()))?;
            for skip in common.lang.skipped_notes(&reading.skipped) {
                super::common::note(&skip);
            }
            let file = Some((path, reading.cases));
            Opening::Board { file, at }
        }
    };
    open(opening, common)
}

#[cfg(feature = "gui")]
pub fn open_report(subject: Subject, options: Options, report: Report, common: Common) -> Ran {
    let opening = Opening::Report {
        subject,
        options,
        report: Box::new(report),
    };
    open(opening, common)
}

#[cfg(feature = "gui")]
fn open(opening: Opening, common: Common) -> Ran {
    let launch = Launch {
        opening,
        rules: common.rules,
        lang: common.lang,
        lang_is_chosen: common.lang_is_chosen,
    };
    app::run(launch).map_err(|message| Stop::Message(message.get(common.lang).to_owned()))
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Args, common: Common) -> Ran {
    no_window(common)
}

#[cfg(not(feature = "gui"))]
pub fn open_report(_: Subject, _: Options, _: Report, common: Common) -> Ran {
    no_window(common)
}

#[cfg(not(feature = "gui"))]
fn no_window(common: Common) -> Ran {
    Err(Stop::Message(common.lang.no_window_built().to_owned()))
}
