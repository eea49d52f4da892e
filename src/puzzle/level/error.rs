//! What is wrong with a level file, and where.

use std::ops::Range;

use crate::input::Excerpt;
use crate::lang::{Lang, Phrase};

/// How much of a user's word a message quotes.
const QUOTED_CHARS: usize = 20;

/// A cause, and the bytes of the file that it lies in.
pub struct Fault {
    cause: Phrase<String>,
    span: Option<Range<usize>>,
}

impl Fault {
    pub fn new<T: Into<String>>(
        cause: impl Fn(Lang) -> T,
        span: impl Into<Option<Range<usize>>>,
    ) -> Self {
        Self {
            cause: Phrase::of(cause),
            span: span.into(),
        }
    }

    /// `text` is the whole file.
    pub fn located(self, text: &str) -> LevelError {
        let place = self.span.map(|span| {
            let (before, after) = text.split_at(text.floor_char_boundary(span.start));
            let left = before.rsplit('\n').next().unwrap_or_default();
            let right = after.lines().next().unwrap_or_default();
            let span = left.len()..left.len() + right.ceil_char_boundary(span.len());
            let line = before.matches('\n').count() + 1;
            let excerpt = Excerpt::new(line, &format!("{left}{right}"), span);
            (excerpt, left.chars().count() + 1)
        });
        LevelError {
            cause: self.cause,
            place,
        }
    }
}

/// The start of a word that a message quotes.
pub fn shortened(word: &str) -> String {
    match word.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

/// Why a level could not be read.
#[derive(Clone, Debug)]
pub struct LevelError {
    cause: Phrase<String>,
    /// The line at fault, and the fault's column.
    place: Option<(Excerpt, usize)>,
}

impl LevelError {
    pub(super) fn new(cause: impl Fn(Lang) -> String) -> Self {
        let cause = Phrase::of(cause);
        Self { cause, place: None }
    }

    /// One line: the source's name, the place and the cause.
    pub fn summary(&self, lang: Lang, source: &str) -> String {
        let mut told = self.cause.get(lang).to_owned();
        if let Some((excerpt, column)) = &self.place {
            told = lang.level_place(excerpt.line, *column, &told);
        }
        // A terminal would obey control characters.
        format!("{source}: {told}").replace(char::is_control, " ")
    }

    /// The summary, then the line itself with the fault underlined.
    pub fn report(&self, lang: Lang, source: &str) -> String {
        let summary = self.summary(lang, source);
        match &self.place {
            Some((excerpt, _)) => excerpt.under(&summary),
            None => summary,
        }
    }
}

impl From<std::io::Error> for LevelError {
    fn from(error: std::io::Error) -> Self {
        Self::new(|lang| lang.io_error(&error))
    }
}
