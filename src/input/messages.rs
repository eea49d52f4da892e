//! Messages about input.

use std::io::ErrorKind;

use super::cases::Skipped;
use super::error::{Cause, MAX_BYTES, MAX_CASES};
use super::number::NumberError;
use crate::lang::{Lang, messages};
use crate::solver::MAX_SIDE;

const NOTES_NAMED: usize = 5;

messages! {
    at_line(line: usize, cause: &str) => "line {line}: {cause}", "{line}번째 줄: {cause}";
    skipped_line(line: usize, why: &str) => "skipped line {line} as a note ({why})", "{line}번째 줄은 메모로 보고 건너뛰었습니다 ({why})";
    skipped_lines(first: usize, last: usize, why: &str) => "skipped lines {first} to {last} as a note ({why})",
        "{first}~{last}번째 줄은 메모로 보고 건너뛰었습니다 ({why})";
    skipped_more(count: usize) => "further notes skipped: {count}", "메모 {count}개를 더 건너뛰었습니다";
    no_header => "rows with no header", "“N M K” 줄이 없습니다";
    standard_input => "standard input", "표준 입력";
    codetree_header => "Using Codetree's rules and its mirrored die, as a two-number header or a “# rules” line asks.",
        "첫 줄의 수가 두 개이거나 “# rules” 줄이 있어 코드트리(Codetree) 규칙의 거울상 주사위를 씁니다.";
    moves_needed(source: &str) => "{source}: the grid has no header, so the number of moves is missing; pass --moves K or start with a line “N M K”",
        "{source}: 첫 줄이 없어 이동 횟수를 알 수 없습니다. --moves K를 주거나 첫 줄에 “N M K”를 쓰세요";
    too_large_for_window(rows: usize, cols: usize, limit: usize) =>
        "This board is {rows} × {cols}, and the window shows up to {limit} × {limit}. `dicewalk solve` gives its answer.",
        "이 지도는 {rows} × {cols}인데 창에서는 {limit} × {limit}까지만 볼 수 있습니다. 답은 `dicewalk solve`로 구하세요.";
}

// The causes of a read error.
messages! {
    input_too_many_bytes(mib: usize) => "past the size limit of {mib} MiB", "크기 제한({mib} MiB)을 넘었습니다";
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
}

impl Lang {
    /// The common causes in this language, and the system's own words for the rest.
    pub fn io_cause(self, kind: ErrorKind, detail: &str) -> String {
        match kind {
            ErrorKind::NotFound => self.pick("no such file", "파일이 없습니다"),
            ErrorKind::PermissionDenied => self.pick("permission denied", "권한이 없습니다"),
            ErrorKind::IsADirectory => {
                self.pick("this is a folder, not a file", "파일이 아니라 폴더입니다")
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                self.pick("the disk is full", "디스크 공간이 부족합니다")
            }
            ErrorKind::ReadOnlyFilesystem => {
                self.pick("the disk is read-only", "읽기 전용 디스크입니다")
            }
            ErrorKind::FileTooLarge => self.pick("the file is too large", "파일이 너무 큽니다"),
            // `tempfile` adds the name of its own file, which the user never chose and cannot find.
            _ => detail.split(" at path ").next().unwrap_or(detail),
        }
        .to_owned()
    }

    pub fn io_error(self, error: &std::io::Error) -> String {
        self.io_cause(error.kind(), &error.to_string())
    }

    /// One sentence for each of the first few notes that were skipped, and one for the rest.
    pub fn skipped_notes(self, skipped: &[Skipped]) -> Vec<String> {
        let describe = |note: &Skipped| {
            let why = match &note.fault {
                Some(fault) => fault.summary(self),
                None => self.no_header().to_owned(),
            };
            match note.lines.clone().into_inner() {
                (first, last) if first == last => self.skipped_line(first, &why),
                (first, last) => self.skipped_lines(first, last, &why),
            }
        };
        let mut sentences: Vec<_> = skipped.iter().take(NOTES_NAMED).map(describe).collect();
        if skipped.len() > NOTES_NAMED {
            sentences.push(self.skipped_more(skipped.len() - NOTES_NAMED));
        }
        sentences
    }

    pub fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::Io(kind, detail) => self.io_cause(*kind, detail),
            Cause::TooManyBytes => self.input_too_many_bytes(MAX_BYTES >> 20),
            Cause::TooManyCases => self.input_too_many_cases(MAX_CASES),
            Cause::NotText => self.input_not_text().into(),
            Cause::NoBoard => self.input_no_board().into(),
            Cause::TooSmall => self.input_too_small().into(),
            Cause::TooLarge => self.input_too_large(MAX_SIDE),
            Cause::TooManyMoves => self.input_too_many_moves().into(),
            Cause::MovesMissing => self.input_moves_missing().into(),
            Cause::HeaderGap => self.input_header_gap().into(),
            Cause::NotANumber(word) => self.input_not_a_number(word),
            Cause::AmbiguousNumber(word) => NumberError::Ambiguous.message(self, word),
            Cause::NotACell(word) => self.input_not_a_cell(word),
            Cause::CellCount { found, expected } => {
                self.input_cell_count(&self.count(*found as u64, "cell", "칸"), *expected)
            }
            &Cause::MaybeSwapped { found, expected } => {
                self.cause(&Cause::CellCount { found, expected }) + self.input_maybe_swapped()
            }
            Cause::MissingRows { found, expected } => {
                self.input_missing_rows(&self.count(*found as u64, "row", "행"), *expected)
            }
            Cause::ExtraRow { expected } => self.input_extra_row(*expected),
        }
    }
}
