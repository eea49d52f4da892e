//! `dicewalk` with no command.

use std::path::PathBuf;

use super::{Common, Ran, Stop, move_number};
#[cfg(feature = "gui")]
use crate::app::{self, Launch, Opening};
use crate::checker::{Options, Report, Subject};

#[derive(clap::Args)]
pub struct Args {
    /// A board to open [default: the judge's sample]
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

#[cfg(feature = "gui")]
pub fn run(args: Args, common: Common) -> Ran {
    let loaded = args
        .file
        .map(|path| app::Loaded::file(&path, common.rules))
        .transpose();
    let loaded = loaded.map_err(|problem| Stop::Message(problem.get(common.lang).to_owned()))?;
    open(
        Opening::Board {
            loaded,
            rules: common.rules,
            at: args.at,
        },
        common,
    )
}

#[cfg(feature = "gui")]
pub fn open_report(subject: Subject, options: Options, report: Report, common: Common) -> Ran {
    open(
        Opening::Report {
            subject,
            options,
            report,
        },
        common,
    )
}

#[cfg(feature = "gui")]
fn open(
    opening: Opening,
    Common {
        lang,
        lang_is_chosen,
        ..
    }: Common,
) -> Ran {
    app::run(Launch {
        opening,
        lang,
        lang_is_chosen,
    })
    .map_err(|message| Stop::Message(message.get(lang).to_owned()))
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Args, common: Common) -> Ran {
    Err(Stop::Message(common.lang.no_window_built().to_owned()))
}

#[cfg(not(feature = "gui"))]
pub fn open_report(_: Subject, _: Options, _: Report, common: Common) -> Ran {
    run(
        Args {
            file: None,
            at: None,
        },
        common,
    )
}
