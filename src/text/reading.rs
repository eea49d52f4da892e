//! What is said about input that was read.

use crate::input::Found;
use crate::lang::{Lang, messages};

const NOTES_NAMED: usize = 5;

messages! {
    skipped_line(line: usize, why: &str) => "skipped line {line} as a note ({why})", "{line}번째 줄은 메모로 보고 건너뛰었습니다 ({why})";
    skipped_lines(first: usize, last: usize, why: &str) => "skipped lines {first} to {last} as a note ({why})",
        "{first}~{last}번째 줄은 메모로 보고 건너뛰었습니다 ({why})";
    skipped_more(count: usize) => "further notes skipped: {count}", "메모 {count}개를 더 건너뛰었습니다";
    no_header => "rows with no header", "“N M K” 줄이 없습니다";
    too_large_for_window(rows: usize, cols: usize, limit: usize) =>
        "This board is {rows} × {cols}, and the window shows up to {limit} × {limit}. `dicewalk solve` gives its answer.",
        "이 지도는 {rows} × {cols}인데 창에서는 {limit} × {limit}까지만 볼 수 있습니다. 답은 `dicewalk solve`로 구하세요.";
}

impl Lang {
    /// One sentence for each of the first few notes that were skipped, and one for the rest.
    pub fn skipped_notes(self, skipped: &[Found]) -> Vec<String> {
        let describe = |note: &Found| {
            let fault = note.read.as_ref().err();
            let why = fault.map_or(self.no_header(), |it| it.summary.get(self));
            match note.lines.clone().into_inner() {
                (first, last) if first == last => self.skipped_line(first, why),
                (first, last) => self.skipped_lines(first, last, why),
            }
        };
        let (named, rest) = skipped.split_at(skipped.len().min(NOTES_NAMED));
        let more = (!rest.is_empty()).then(|| self.skipped_more(rest.len()));
        named.iter().map(describe).chain(more).collect()
    }
}
