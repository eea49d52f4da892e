//! What can be wrong with input, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::decode::printable;
use crate::lang::{Lang, Phrase};

/// How much of a long line is kept on each side of the start of a fault.
const CONTEXT_BYTES: usize = 60;

/// Why input could not be read. It displays as one line in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: Phrase<String>,
    line: Option<usize>,
    /// The part of that line around the fault, and where in this part the fault is.
    excerpt: (String, Range<usize>),
}

impl ReadError {
    pub(super) fn new<T: Into<String>>(cause: impl Fn(Lang) -> T) -> Self {
        Self {
            cause: Phrase::of(cause),
            line: None,
            excerpt: Default::default(),
        }
    }

    /// The same error, pointing at the bytes `span` of a line.
    pub(super) fn at(mut self, line: usize, text: &str, span: Range<usize>) -> Self {
        let from = text.floor_char_boundary(span.start.saturating_sub(CONTEXT_BYTES));
        let to = text.ceil_char_boundary(span.start + CONTEXT_BYTES);
        let span = span.start - from..span.end.min(to) - from;
        // A control character becomes a blank of as many bytes, so that the span stays right.
        let text = text[from..to].replace(|c: char| c.is_ascii_control(), " ");
        self.excerpt = (text.replace(char::is_control, "\u{a0}"), span);
        self.line = Some(line);
        self
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn summary(&self, lang: Lang) -> String {
        let cause = self.cause.get(lang);
        (self.line).map_or(cause.to_owned(), |line| lang.at_line(line, cause))
    }

    /// The source's name, the line and the cause, then the line itself with the fault underlined.
    pub(crate) fn report(&self, lang: Lang, source: &str) -> String {
        let title = format!("{}: {}", printable(source), self.summary(lang));
        let (Some(line), (text, span)) = (self.line, &self.excerpt) else {
            return title;
        };
        let fault = AnnotationKind::Primary.span(span.clone());
        let snippet = Snippet::source(text).line_start(line);
        let title = Level::ERROR.no_name().primary_title(&title);
        Renderer::plain().render(&[title.element(snippet.annotation(fault))])
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::new(|lang| lang.io_error(&error))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary(Lang::En))
    }
}

impl std::error::Error for ReadError {}
