//! Whether a line opens a case, judged from that line and the two below it.

use super::header::Header;
use super::line::Line;
use crate::solver::Rules;

/// The fewest numbers of a case on one line: Codetree's header and four cells.
const SHORTEST_CASE: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum Opening {
    /// A header, with its rows below it.
    Header(Header),
    /// A header, with its cells after it on the same line.
    OneLine(Header),
    /// The first row of a board that has no header.
    Grid,
}

/// Numbers inside code or prose are usually not a case, so they make only a doubtful opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Doubtful,
    Sure,
}

/// A line, and the next two that have a digit.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub line: &'a Line<'a>,
    pub second: Option<&'a Line<'a>>,
    pub third: Option<&'a Line<'a>>,
}

impl View<'_> {
    /// What the line opens, with at least the confidence `needed`.
    pub fn opening(self, needed: Confidence) -> Option<Opening> {
        let is_enough = |confidence: Option<Confidence>| confidence >= Some(needed);
        if matches!(self.line.len(), 2 | 3) {
            let confidence = self.header_confidence();
            return is_enough(confidence)
                .then(|| Header::filling(self.line))?
                .map(Opening::Header);
        }
        let is_grid = is_enough(self.grid_confidence());
        match self.one_line_case(is_grid) {
            Some((header, confidence)) if confidence >= needed => Some(Opening::OneLine(header)),
            _ => is_grid.then_some(Opening::Grid),
        }
    }

    /// Whether the header's size is legal and agrees with the rows below, allowing for one slip.
    pub fn rows_agree_with(self, header: Header) -> bool {
        let Some(first_row) = self.second else {
            return false;
        };
        let widths = [header.cols, header.rows, header.area()];
        let first_row_agrees = widths.contains(&first_row.width()) || header.lacks_moves(first_row);
        header.has_legal_size() && (first_row_agrees || self.second_row_agrees_with(header))
    }

    fn second_row_agrees_with(self, header: Header) -> bool {
        let rows = self.second.zip(self.third);
        rows.is_some_and(|(first, second)| second.follows(first) && second.width() == header.cols)
    }

    /// For a line of two or three words.
    fn header_confidence(self) -> Option<Confidence> {
        let line = self.line;
        let Some(first_row) = self.second else {
            // The input ends here, so this may be a header whose rows were lost.
            return (line.len() == 3 && line.is_bare()).then_some(Confidence::Doubtful);
        };
        // One line of words, such as `board = [`, may stand between a header and its rows.
        if first_row.gap.worded_lines > 1 {
            return None;
        }
        let is_bare = line.is_bare() && first_row.follows(line);
        if !is_bare && !line.is_all_numbers() {
            return None;
        }
        if !first_row.resembles_row() && !first_row.is_unspaced() && !self.has_bad_first_row() {
            return None;
        }
        let header = Header::filling(line)?;
        if is_bare && !first_row.is_unspaced() {
            self.is_bare_header(header, first_row)
                .then_some(Confidence::Sure)
        } else if line.is_all_numbers() && self.is_confirmed_header(header, first_row) {
            Some(Confidence::Sure)
        } else {
            let is_possible = header.rules == Rules::Boj && header.area() > 0 && first_row.is_row();
            (line.is_all_numbers() && (is_bare || is_possible)).then_some(Confidence::Doubtful)
        }
    }

    /// A first row that is wrong in every cell, or has only one, is known by its place.
    fn has_bad_first_row(self) -> bool {
        let header = Header::filling(self.line).filter(|_| self.line.is_bare());
        let Some((first_row, header)) = self.second.zip(header) else {
            return false;
        };
        let is_above_a_row = header.has_legal_size()
            && self.second_row_agrees_with(header)
            && self
                .third
                .is_some_and(|row| row.is_row() && row.gap.blank_lines == 0);
        let fits = first_row.is_bare() && first_row.width() == header.cols;
        header.cols > 1 && (fits || is_above_a_row)
    }

    /// Numbers alone on a line need only a row below them. A slip among them needs more.
    fn is_bare_header(self, header: Header, first_row: &Line) -> bool {
        self.line.is_all_numbers()
            || (header.has_legal_size() && first_row.width() == header.cols)
            || self.line.has_missing_value()
    }

    /// Numbers with words or brackets around them are a header only if the rows agree.
    fn is_confirmed_header(self, header: Header, first_row: &Line) -> bool {
        let is_table_in_code = || {
            let are_lists = self.line.is_bracketed && first_row.is_bracketed;
            let is_assigned = first_row.text[..first_row.core.start]
                .trim_end()
                .ends_with('=');
            // The digits of a name, as in `[[i64; 6]; 4]`.
            let is_name = self.line.text[..self.line.core.start].ends_with(char::is_alphabetic);
            is_assigned
                || (are_lists && is_name)
                || (are_lists && first_row.width() == header.len())
        };
        let is_title_above_header = || {
            let is_good_row = first_row.is_row() && first_row.width() == header.cols;
            matches!(first_row.len(), 2 | 3) && first_row.is_bare() && !is_good_row
        };
        self.rows_agree_with(header) && !is_table_in_code() && !is_title_above_header()
    }

    fn grid_confidence(self) -> Option<Confidence> {
        let line = self.line;
        if line.is_unspaced() {
            // Two recorded answers look like this too.
            let is_grid = line.width() > 3 && self.second?.could_continue(line);
            return is_grid.then_some(Confidence::Doubtful);
        }
        if !line.resembles_row() {
            return None;
        }
        let second = self.second.filter(|second| second.could_continue(line))?;
        if line.is_bare() && !second.is_worded {
            Some(Confidence::Sure)
        } else {
            // A list of faces, or two unlike assignments, are only code.
            let is_code = line.is_face_list() || (second.is_worded && second.len() != line.len());
            (line.is_row() && !is_code).then_some(Confidence::Doubtful)
        }
    }

    /// The header of a case on one line: one that its cells fill exactly, or else a broken one that
    /// cannot be the first row of a grid.
    fn one_line_case(self, is_grid: bool) -> Option<(Header, Confidence)> {
        let line = self.line;
        if line.len() < SHORTEST_CASE || (line.is_face_list() && !line.is_bare()) {
            return None;
        }
        let is_same_row =
            |next: &Line| next.follows(line) && next.is_row() && next.len() == line.len();
        if line.is_row() && self.second.is_some_and(is_same_row) {
            return None;
        }
        let [boj, codetree] =
            [Rules::Boj, Rules::Codetree].map(|rules| Header::at_start_of(line, rules));
        let is_filled =
            |header: Header| header.has_legal_size() && header.len() + header.area() == line.len();
        let is_bare_row = || line.resembles_row() && line.is_bare();
        let header = if is_filled(boj) && (line.resembles_row() || line.is_bare()) {
            boj
        } else if is_filled(codetree) && is_bare_row() {
            codetree
        } else if !is_grid && line.len() > SHORTEST_CASE && boj.has_legal_size() && is_bare_row() {
            boj
        } else {
            return None;
        };
        if line.is_bracketed || line.is_face_list() {
            Some((header, Confidence::Doubtful))
        } else {
            Some((header, Confidence::Sure))
        }
    }
}
