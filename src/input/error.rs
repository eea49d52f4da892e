//! What can be wrong with input, and where.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::decode::printable;
use crate::lang::{Lang, Phrase, messages};

/// How much of a long line is quoted on each side of the start of a fault.
const CONTEXT_BYTES: usize = 60;

/// Why input could not be read. It displays as one line in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The place and the cause, in one line.
    pub(crate) summary: Phrase<String>,
    /// The line's number, the part of the line round the fault, and the fault's bytes in that part.
    excerpt: Option<(usize, String, Range<usize>)>,
}

impl ReadError {
    pub(crate) fn new<T: Into<String>>(summary: impl Fn(Lang) -> T) -> Self {
        let (summary, excerpt) = (Phrase::of(summary), None);
        Self { summary, excerpt }
    }

    /// The same error, showing the bytes `span` of `text`, which is the whole of `line`.
    pub(crate) fn at(mut self, line: usize, text: &str, span: Range<usize>) -> Self {
        let from = text.floor_char_boundary(span.start.saturating_sub(CONTEXT_BYTES));
        let to = text.ceil_char_boundary(span.start + CONTEXT_BYTES);
        // A control character becomes as many blanks as it has bytes, so the span stays right.
        let text = text[from..to].replace(|c: char| c.is_ascii_control(), " ");
        let text = text.replace(char::is_control, "  ");
        self.excerpt = Some((line, text, span.start - from..span.end.min(to) - from));
        self
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|&(line, ..)| line)
    }

    /// The source's name and the summary, then the line itself with the fault underlined.
    pub(crate) fn report(&self, lang: Lang, source: &str) -> String {
        let title = format!("{}: {}", printable(source), self.summary.get(lang));
        let Some((line, text, span)) = &self.excerpt else {
            return title;
        };
        let fault = AnnotationKind::Primary.span(span.clone());
        let snippet = Snippet::source(text).line_start(*line).annotation(fault);
        Renderer::plain().render(&[Level::ERROR.no_name().primary_title(title).element(snippet)])
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::new(|lang| lang.io_error(&error))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary.en)
    }
}

impl std::error::Error for ReadError {}

messages! {
    at_line(line: usize, cause: &str) => "line {line}: {cause}", "{line}번째 줄: {cause}";
    input_too_many_bytes(mib: u64) => "past the size limit of {mib} MiB", "크기 제한({mib} MiB)을 넘었습니다";
    input_too_many_cases(most: usize) => "past the limit of {most} cases", "케이스 수 제한({most}개)을 넘었습니다";
    input_not_text => "this is not a text file", "텍스트 파일이 아닙니다";
    input_no_board => "no board found; expected a line “N M K”, then N rows of M numbers",
        "지도를 찾지 못했습니다. 첫 줄에 “N M K”, 이어서 N개의 줄에 수가 M개씩 있어야 합니다";
    input_too_small => "a board is at least 2 by 2", "지도는 2 × 2 이상이어야 합니다";
    input_too_large(side: usize) => "past the size limit of {side} by {side}", "지도 크기 제한({side} × {side})을 넘었습니다";
    input_too_many_moves => "the number of moves is past the limit of 10^18", "이동 횟수가 제한(10^18)을 넘었습니다";
    input_moves_missing => "the number of moves is missing; the header is “N M K”", "이동 횟수가 빠졌습니다. 첫 줄은 “N M K”입니다";
    input_header_gap => "a number is missing; the header is “N M K”", "수가 하나 비어 있습니다. 첫 줄은 “N M K”입니다";
    input_not_a_cell(word: &str) => "a cell is 1 to 9, not {word}", "칸에는 1부터 9까지만 쓸 수 있습니다: {word}";
    input_not_a_number(word: &str) => "{word} is not a number; write it in the digits 0 to 9", "수가 아닙니다: {word} (숫자 0~9로 적으세요)";
    input_cell_count(cells: &str, expected: usize) => "{cells}, expected {expected}", "{expected}칸이어야 하는데 {cells}입니다";
    input_maybe_swapped => "; rows and columns may be swapped", ". 행과 열의 수가 바뀌었을 수 있습니다";
    input_missing_rows(rows: &str, expected: usize) => "{rows}, expected {expected}", "{expected}행이어야 하는데 {rows}뿐입니다";
    input_extra_row(expected: usize) => "more rows than the header says ({expected})", "첫 줄에 적힌 {expected}행보다 행이 많습니다";
    number_not_whole(text: &str) => "{text} is not a number that can be read; write a whole number as 1000, 1,000, 1e9 or 10^18",
        "읽을 수 없는 수입니다: {text} (0 이상의 정수를 1000, 1,000, 1e9, 10^18처럼 적으세요)";
    number_ambiguous(text: &str, small: &str, large: &str) => "{text} could be {small} or {large}; write the one that you mean",
        "{text}은(는) {small}일 수도, {large}일 수도 있습니다. 둘 중 하나로 적으세요";
    number_too_large(text: &str) => "{text} is too large", "너무 큰 수입니다: {text}";
    input_doubt => "this could be a header or part of a note; leave a header as plain numbers, and remove a note",
        "케이스의 첫 줄인지 메모의 일부인지 알 수 없습니다. 첫 줄이라면 수만 남기고, 메모라면 지우세요";
}
