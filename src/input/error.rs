//! What can be wrong with input, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::decode::printable;
use crate::lang::Lang;

/// Room for the largest board in UTF-16 with a comma and a space after every cell.
pub const MAX_BYTES: usize = 128 << 20;
pub const MAX_CASES: usize = 100_000;

/// How much of a long line is kept on each side of the start of a fault.
const CONTEXT_BYTES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Io(std::io::ErrorKind, String),
    TooManyBytes,
    TooManyCases,
    NotText,
    NoBoard,
    TooSmall,
    TooLarge,
    TooManyMoves,
    MovesMissing,
    HeaderGap,
    NotANumber(String),
    AmbiguousNumber(String),
    NotACell(String),
    CellCount { found: usize, expected: usize },
    MaybeSwapped { found: usize, expected: usize },
    MissingRows { found: usize, expected: usize },
    ExtraRow { expected: usize },
}

/// Why input could not be read. It displays as one line in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    cause: Cause,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    text: String,
    span: Range<usize>,
}

impl ReadError {
    pub(super) fn at(cause: Cause, line: usize, text: &str, span: Range<usize>) -> Self {
        let from = text.floor_char_boundary(span.start.saturating_sub(CONTEXT_BYTES));
        let to = text.ceil_char_boundary(span.start + CONTEXT_BYTES);
        let span = span.start - from..span.end.min(to) - from;
        let text = text[from..to].chars().map(blank_control).collect();
        Self {
            cause,
            place: Some(Box::new(Place { line, text, span })),
        }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    pub(super) fn summary(&self, lang: Lang) -> String {
        match self.line() {
            Some(line) => lang.at_line(line, &lang.cause(&self.cause)),
            None => lang.cause(&self.cause),
        }
    }

    /// The source's name, the line and the cause, then the line itself with the fault underlined.
    pub(crate) fn report(&self, lang: Lang, source: &str) -> String {
        let title = format!("{}: {}", printable(source), self.summary(lang));
        let Some(place) = &self.place else {
            return title;
        };
        let snippet = Snippet::source(&place.text)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(place.span.clone()));
        Renderer::plain().render(&[Level::ERROR
            .no_name()
            .primary_title(&title)
            .element(snippet)])
    }
}

/// A control character becomes a blank of the same length in bytes, so that spans stay right.
fn blank_control(c: char) -> char {
    match c {
        _ if c.is_ascii_control() => ' ',
        _ if c.is_control() => '\u{a0}',
        _ => c,
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Cause::Io(error.kind(), error.to_string()).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary(Lang::En))
    }
}

impl std::error::Error for ReadError {}
