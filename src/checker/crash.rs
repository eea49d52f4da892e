//! A crash as its error and its line, and the source that the line is from.

use std::ops::RangeInclusive;
use std::process::ExitStatus;

use super::Outcome;
use crate::input::printable;
use crate::source::Language;

/// What Python, Java and C++ call an index or a key that is not there.
const BAD_INDEX: [&str; 4] = ["IndexError", "KeyError", "IndexOutOfBounds", "out_of_range"];

/// A program's source as its author wrote it, with `\n` for every line end.
#[derive(Clone)]
pub struct Listing {
    pub text: String,
    pub language: Language,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    /// Safe to print. The lines of one statement are joined.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub status: ExitStatus,
    /// What the language's runtime called the error.
    pub error: Option<String>,
    pub line: Option<SourceLine>,
}

impl Listing {
    pub fn lines(&self, numbers: RangeInclusive<usize>) -> Option<SourceLine> {
        let number = *numbers.start();
        let lines = self.text.lines().skip(number.checked_sub(1)?);
        let lines: Vec<_> = lines.take(numbers.count()).map(str::trim).collect();
        (!lines.is_empty()).then(|| SourceLine {
            number,
            text: printable(&lines.join(" ").replace('\t', " ")),
        })
    }

    /// The innermost of the program's own lines that a runtime's message names.
    fn line_named_in(&self, stderr: &str) -> Option<SourceLine> {
        let names = [self.name.as_str(), self.language.file_name()];
        let number_after = |line: &str, mark: &str| {
            let (_, rest) = line.split_once(mark)?;
            rest.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        let after_name = |line: &str, mark: &str| {
            (names.iter()).find_map(|name| number_after(line, &format!("{name}{mark}")))
        };
        let mut lines = stderr.lines();
        let number = match self.language {
            Language::Python => lines.rev().find_map(|it| after_name(it, "\", line ")),
            Language::Java => lines
                .filter(|it| !["at java.", "at sun."].iter().any(|own| it.contains(own)))
                .find_map(|it| number_after(it, ".java:")),
            _ => lines.find_map(|it| after_name(it, ":")),
        }?;
        self.lines(number..=number)
    }
}

impl Crash {
    /// `None` if the run did not crash.
    pub(super) fn of(outcome: &Outcome, listing: Option<&Listing>) -> Option<Self> {
        let Outcome::Crash { status, stderr } = outcome else {
            return None;
        };
        Some(Self {
            status: *status,
            error: error_in(stderr).map(str::to_owned),
            line: listing.and_then(|it| it.line_named_in(stderr)),
        })
    }

    /// Whether a cell off the board, or a number that is no heading, can have caused it.
    pub(super) fn may_be_bad_index(&self) -> bool {
        (self.error.as_ref()).is_none_or(|error| BAD_INDEX.iter().any(|it| error.contains(it)))
    }
}

fn error_in(stderr: &str) -> Option<&str> {
    let mut from_panic = stderr.lines().skip_while(|it| !it.contains("panicked at"));
    let is_error = |line: &&str| {
        let names_one = ["Error", "Exception", "terminate called"].map(|it| line.contains(it));
        names_one.contains(&true) && !line.starts_with(char::is_whitespace)
    };
    let line = from_panic
        .nth(1)
        .or_else(|| stderr.lines().rfind(is_error))?;
    let from_thread = line.strip_prefix("Exception in thread \"");
    let after_thread = from_thread.and_then(|rest| rest.split_once("\" "));
    Some(after_thread.map_or(line, |(_, error)| error))
}

#[test]
fn each_runtimes_message_gives_the_error_and_the_programs_own_line() {
    let python = "Traceback (most recent call last):\n  File \"mine\", line 3, in <module>\n  \
        File \"mine\", line 2, in f\n  File \"/lib/re.py\", line 1, in g\nNameError: no x";
    let java = "Exception in thread \"main\" java.util.NoSuchElementException\n \
        at java.base/java.util.Scanner.next(Scanner.java:1)\n at Main.f(Main.java:2)\n at Main.main(Main.java:3)";
    let node = "mine:2\n  x.y\n  ^\nTypeError: no y\n    at f (mine:3:1)";
    let rust = "thread 'main' panicked at mine:2:5:\nindex out of bounds\nnote: run with more";
    for (language, stderr, error) in [
        (Language::Python, python, "NameError: no x"),
        (Language::Java, java, "java.util.NoSuchElementException"),
        (Language::JavaScript, node, "TypeError: no y"),
        (Language::Rust, rust, "index out of bounds"),
    ] {
        let listing = Listing {
            text: "one\n\ttwo\nthree".into(),
            language,
            name: "mine".into(),
        };
        let outcome = Outcome::Crash {
            status: ExitStatus::default(),
            stderr: stderr.into(),
        };
        let crash = Crash::of(&outcome, Some(&listing)).unwrap();
        assert_eq!(crash.error.as_deref(), Some(error));
        assert_eq!(
            crash.line.map(|it| (it.number, it.text)),
            Some((2, "two".into()))
        );
    }
}
