//! `dicewalk check --watch`.

use std::path::Path;
use std::process::ExitCode;

use super::{POLL_INTERVAL, check_with_progress, write_report};
use crate::checker::{Failure, Options, SavedFile, Subject, is_source};
use crate::cli::{Ran, Stop, note};
use crate::interrupt;
use crate::lang::Lang;

/// Checks the file now and after each save, until Ctrl+C. A save ends a check that is under way.
pub fn run(path: &Path, options: &Options, as_json: bool, lang: Lang) -> Ran {
    let subject = Subject::Source(path.to_owned());
    let mut file = SavedFile::new(path);
    let mut last_failure: Option<Failure> = None;
    let mut is_first = true;
    loop {
        let mut is_stale = false;
        let checked = check_with_progress(&subject, options, last_failure.as_ref(), lang, || {
            is_stale |= file.was_saved();
            is_stale
        });
        match checked {
            _ if interrupt::requested() => return Ok(ExitCode::from(interrupt::EXIT_STATUS)),
            _ if is_stale => {}
            Ok(report) => {
                write_report(&report, options, as_json, lang)?;
                last_failure = report.failure;
            }
            // The path is probably mistyped, and then no save would come.
            Err(error) if is_first && !(path.is_file() && is_source(path)) => {
                return Err(Stop::Message(lang.check_error(&error)));
            }
            Err(error) => note(&lang.check_error(&error)),
        }
        is_first = false;
        if !is_stale {
            note(&format!("\n{}", lang.waiting_for_save(&subject.name())));
            while !file.was_saved() {
                if interrupt::requested() {
                    return Ok(ExitCode::from(interrupt::EXIT_STATUS));
                }
                std::thread::sleep(POLL_INTERVAL);
            }
        }
        note(&format!(
            "\n--- {} ---",
            lang.checking_again(&subject.name())
        ));
    }
}
