//! The part of a line that an error points at.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// How much of a long word or line is quoted on each side of the start of a fault.
pub const CONTEXT_BYTES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    text: String,
    /// The fault within `text`.
    span: Range<usize>,
}

impl Excerpt {
    /// The fault is the bytes `span` of `text`, which is the whole line.
    pub fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        let from = text.floor_char_boundary(span.start.saturating_sub(CONTEXT_BYTES));
        let to = text.ceil_char_boundary(span.start + CONTEXT_BYTES);
        let span = span.start - from..span.end.min(to) - from;
        // A control character becomes as many blanks as it has bytes, so the span stays right.
        let text = text[from..to].replace(|c: char| c.is_ascii_control(), " ");
        let text = text.replace(char::is_control, "  ");
        Self { line, text, span }
    }

    /// `title`, then the line with the fault underlined.
    pub fn under(&self, title: &str) -> String {
        let fault = AnnotationKind::Primary.span(self.span.clone());
        let snippet = Snippet::source(&self.text).line_start(self.line);
        let title = Level::ERROR.no_name().primary_title(title);
        Renderer::plain().render(&[title.element(snippet.annotation(fault))])
    }
}
