//! `dicewalk check`.

mod json;
mod text;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::common::{Common, Ran, Stop, note, spinner};
use super::window;
use crate::checker::{self, CheckError, Failure, Monitor, Options, Report, SavedFile, Subject};
use crate::interrupt;
use crate::lang::Lang;
use crate::source::is_source;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    /// Your solution: a .py, .c, .cpp, .java, .js or .rs file, or a .md file with one fenced program
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command that reads a case and prints the answer. No shell is involved
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The result depends only on this
    #[arg(long, default_value_t = Options::DEFAULT.seed)]
    seed: u64,
    /// How many cases a program must pass, the samples included
    #[arg(long, default_value_t = Options::DEFAULT.cases, value_parser = clap::builder::RangedU64ValueParser::<usize>::from(1..=100_000))]
    cases: usize,
    /// Of processor time, for one run [default: 2 for C, C++ and Rust, 8 for Python and JavaScript, 5 for the rest]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Send a line "1" before the case, for a program that reads a count first
    #[arg(long)]
    case_count: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Also open the result in the window
    #[arg(long)]
    open: bool,
    /// Check again each time the file is saved, until Ctrl+C
    #[arg(long, conflicts_with_all = ["command", "open"])]
    watch: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .ok_or("expected a number of seconds above 0")
}

pub fn run(args: Args, common: Common) -> Ran {
    let (lang, mut command) = (common.lang, args.command.into_iter());
    let subject = match args.source {
        Some(path) => Subject::Source(path),
        None => Subject::Command(command.next().unwrap_or_default(), command.collect()),
    };
    let options = Options {
        seed: args.seed,
        cases: args.cases,
        time_limit: args.time_limit,
        case_count: args.case_count,
        rules: common.rules.unwrap_or_default(),
    };
    if let (Subject::Source(path), true) = (&subject, args.watch) {
        return watch(path, &options, args.json, lang);
    }
    let report = match check_with_progress(&subject, &options, None, lang, || false) {
        Ok(report) => report,
        Err(_) if interrupt::requested() => return Ok(interrupt::EXIT_STATUS.into()),
        Err(error) => return Err(Stop::Message(lang.check_error(&error))),
    };
    match write_report(&report, &options, args.json, lang) {
        // The status is the verdict, even for a reader that has stopped listening.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        written => written?,
    }
    let status = if report.failure.is_some() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    };
    if args.open {
        window::open_report(subject, options, report, common)?;
    }
    Ok(status)
}

/// Checks the file now and after each save, until Ctrl+C. A save ends a check that is under way.
fn watch(path: &Path, options: &Options, as_json: bool, lang: Lang) -> Ran {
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

fn write_report(report: &Report, options: &Options, as_json: bool, lang: Lang) -> io::Result<()> {
    let written = if as_json {
        json::write(report)
    } else {
        text::write(report, options, lang)
    };
    for warning in lang.report_warnings(report) {
        note(&format!("{}: {warning}", lang.warning_label()));
    }
    written
}

/// The check is cancelled as soon as `should_stop` says so.
fn check_with_progress(
    subject: &Subject,
    options: &Options,
    last: Option<&Failure>,
    lang: Lang,
    mut should_stop: impl FnMut() -> bool + Send,
) -> Result<Report, CheckError> {
    interrupt::listen();
    let (monitor, line) = (&Monitor::default(), spinner());
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (mut is_running, mut has_told) = (true, false);
            while is_running {
                is_running = finished.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout);
                if should_stop() {
                    monitor.cancel();
                }
                if let Some(retried) = monitor.retried().filter(|_| !has_told) {
                    line.suspend(|| note(&format!("{}\n\n", lang.retried(retried))));
                    has_told = true;
                }
                let verdict = monitor
                    .first_failure()
                    .map(|it| format!("{}. ", lang.verdict(it.verdict())));
                line.set_message(verdict.unwrap_or_default() + &lang.progress(monitor.progress()));
                line.tick();
            }
        });
        let _running = running;
        checker::check(subject, options, last, monitor)
    })
}
