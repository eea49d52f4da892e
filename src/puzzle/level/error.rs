//! What can be wrong with a level file, and where.

use std::io;
use std::ops::{Range, RangeInclusive};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::lang::Lang;

/// How much of a long line is shown on each side of the start of a fault.
const CONTEXT_BYTES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Io(io::ErrorKind, String),
    TooManyBytes,
    NotToml(String),
    MissingKey(&'static str),
    UnknownKey {
        key: String,
        known: String,
    },
    WrongValue(&'static str, Expected),
    NotACell(String),
    RowLength {
        found: usize,
        expected: usize,
    },
    /// The board's rows and columns.
    TooLarge(usize, usize),
    /// The board's rows and columns.
    OffBoard(usize, usize),
    ListedTwice,
    StartsOnHole,
    StartOffFloor,
    GemOffFloor,
    TooSmallToSteer,
    HoleInSteer,
    GemCount(usize),
}

/// What a key should have held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Kind,
    Rules,
    Board,
    Text,
    Phrase,
    Switch,
    WholeNumber,
    Within(RangeInclusive<usize>),
    Cell,
    Cells,
}

impl Cause {
    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault {
            cause: self,
            span: Some(span),
        }
    }
}

/// A cause, and the bytes of the file that it lies in.
pub struct Fault {
    pub cause: Cause,
    pub span: Option<Range<usize>>,
}

impl Fault {
    pub fn located(self, text: &str) -> LevelError {
        LevelError {
            cause: self.cause,
            place: self.span.map(|span| Box::new(Place::of(span, text))),
        }
    }
}

#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    /// The part of the line around the fault, and the fault within it.
    excerpt: String,
    span: Range<usize>,
}

impl Place {
    fn of(span: Range<usize>, text: &str) -> Self {
        let start = text.floor_char_boundary(span.start);
        let (before, after) = text.split_at(start);
        let line_before = before.rsplit('\n').next().unwrap_or_default();
        let line_after = after.lines().next().unwrap_or_default();
        let cut = line_before.len().saturating_sub(CONTEXT_BYTES);
        let left = &line_before[line_before.floor_char_boundary(cut)..];
        let right = &line_after[..line_after.floor_char_boundary(CONTEXT_BYTES)];
        let (fault, rest) = right.split_at(right.ceil_char_boundary(span.len()));
        let [left, fault, rest] = [left, fault, rest].map(without_controls);
        Self {
            line: before.matches('\n').count() + 1,
            column: line_before.chars().count() + 1,
            span: left.len()..left.len() + fault.len(),
            excerpt: left + &fault + &rest,
        }
    }
}

/// A terminal would obey control characters.
fn without_controls(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Why a level could not be read.
#[derive(Clone, Debug)]
pub struct LevelError {
    cause: Cause,
    place: Option<Box<Place>>,
}

impl LevelError {
    /// One line: the source's name, the place and the cause.
    pub fn summary(&self, lang: Lang, source: &str) -> String {
        let mut told = lang.level_cause(&self.cause);
        if let Some(place) = &self.place {
            told = lang.level_place(place.line, place.column, &told);
        }
        without_controls(&format!("{source}: {told}"))
    }

    /// The summary, then the line itself with the fault underlined.
    pub fn report(&self, lang: Lang, source: &str) -> String {
        let summary = self.summary(lang, source);
        let Some(place) = &self.place else {
            return summary;
        };
        let snippet = Snippet::source(&place.excerpt)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(place.span.clone()));
        let title = Level::ERROR.no_name().primary_title(&summary);
        Renderer::plain().render(&[title.element(snippet)])
    }
}

impl From<Cause> for LevelError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl From<io::Error> for LevelError {
    fn from(error: io::Error) -> Self {
        Cause::Io(error.kind(), error.to_string()).into()
    }
}
