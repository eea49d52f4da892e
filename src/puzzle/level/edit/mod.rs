//! Edits to a level's text that leave the rest of it as it was.
//!
//! `toml_edit` gives the place of each value, and only those bytes are replaced. Its own writer
//! would change the line ends, and gather dotted keys that the file has apart.

use std::ops::Range;

use super::Level;
use super::fields::{Field, Fields, Place};
use super::grid::Grid;
use super::repair::{is_toml, one_line};
use super::write::{board_text, places, quoted, settings, symbols};
use crate::lang::{Lang, Phrase};
use crate::puzzle::{Kind, Puzzle};

/// Stands in the file where the `par` key was, while par is not known.
const UNKNOWN_PAR: &str = "# par = ?";

impl Level {
    /// The level with another puzzle. If the puzzle plays differently, par is unknown until
    /// [`Level::with_par`] gives it.
    pub fn with_puzzle(&self, puzzle: &Puzzle) -> Self {
        let (old, new) = (settings(&self.puzzle), settings(puzzle));
        let mut expected = self.clone();
        expected.puzzle = puzzle.clone();
        let edited = expected.with_text(|text| {
            for (key, _) in &old {
                if new.iter().all(|(kept, _)| kept != key) {
                    text.remove(key);
                }
            }
            // Each new key goes directly under `kind`, so the last is written first.
            for (key, value) in new.iter().rev().filter(|&pair| !old.contains(pair)) {
                match (*key, puzzle) {
                    ("gems", _) => text.set_places(key, &places(puzzle.gems())),
                    ("loose", Puzzle::Steer(steer)) => text.set_places(key, &places(steer.loose())),
                    _ => text.set(key, value),
                }
            }
            if symbols(puzzle) != symbols(&self.puzzle) || puzzle.kind() != self.puzzle.kind() {
                text.set_board(puzzle);
            }
        });
        match puzzle.fingerprint() == self.puzzle.fingerprint() {
            true => edited,
            false => edited.with_par(None),
        }
    }

    /// Whether the file has a `par` key, or had one that is waiting for a search.
    pub fn states_par(&self) -> bool {
        self.with_par(Some(0)).par.is_some()
    }

    /// Brings a `par` key up to date. A file that never had one gets none.
    pub fn with_par(&self, par: Option<u64>) -> Self {
        let mut expected = self.clone();
        expected.par = None;
        expected.with_text(|text| text.set_par(par))
    }

    /// Where the file has a name for each language, only the one in `lang` changes.
    pub fn with_name(&self, lang: Lang, name: &str) -> Self {
        let name = one_line(name);
        if name == self.name.get(lang) {
            return self.clone();
        }
        let mut expected = self.clone();
        expected.name = Phrase::of(|_| &name);
        expected.with_text(|text| {
            match text.read("name", |field| Some(field.in_language(lang).ok()?.span())) {
                Some(span) => text.replace(span, &quoted(&name)),
                None => text.set("name", &quoted(&name)),
            }
        })
    }

    /// Edits the level's text and parses the result. `self` must already have the change in its
    /// fields, because `self` is returned, without a text, if it has none or the text grows too long.
    fn with_text(mut self, edit: impl FnOnce(&mut Text)) -> Self {
        let Some(text) = self.text.take() else {
            return self;
        };
        let mut text = Text(text.to_string());
        edit(&mut text);
        Self::parse(&self.id, &text.0).unwrap_or(self)
    }
}

/// A level's text, which is valid TOML before and after each edit.
struct Text(String);

impl Text {
    fn read<T>(&self, key: &'static str, read: impl FnOnce(Field) -> Option<T>) -> Option<T> {
        read(Fields::parse(&self.0).ok()?.get(key)?)
    }

    fn replace(&mut self, span: Range<usize>, with: &str) {
        self.0.replace_range(span, with);
    }

    fn line_end(&self) -> &'static str {
        let is_windows = self.0.contains("\r\n");
        if is_windows { "\r\n" } else { "\n" }
    }

    /// From the start of the key to the end of its value.
    fn entry(&self, key: &'static str) -> Option<Range<usize>> {
        Fields::parse(&self.0).ok()?.entry_span(key)
    }

    fn set(&mut self, key: &'static str, value: &str) {
        if let Some(span) = self.read(key, |field| Some(field.span())) {
            self.replace(span, value);
        } else if let Some(kind) = self.entry("kind") {
            let rest = &self.0[kind.end..];
            let end = kind.end + rest.find(['\r', '\n']).unwrap_or(rest.len());
            self.replace(end..end, &format!("{}{key} = {value}", self.line_end()));
        }
    }

    fn remove(&mut self, key: &'static str) {
        if let Some(entry) = self.entry(key) {
            self.cut(entry);
        }
    }

    /// Takes out `span` and the spaces after it, and its line if the line is then empty.
    fn cut(&mut self, span: Range<usize>) {
        let after = self.0[span.end..].trim_start_matches([' ', '\t']);
        let before = self.0[..span.start].trim_end_matches([' ', '\t']);
        let next_line = after.strip_prefix("\r\n").or(after.strip_prefix('\n'));
        let (start, rest) = match next_line {
            Some(rest) if before.is_empty() || before.ends_with('\n') => (before.len(), rest),
            _ => (span.start, after),
        };
        self.replace(start..self.0.len() - rest.len(), "");
    }

    /// `None` turns the key into [`UNKNOWN_PAR`], and a number turns that comment back into the key.
    fn set_par(&mut self, par: Option<u64>) {
        match (self.entry("par"), par) {
            (Some(_), Some(par)) => self.set("par", &par.to_string()),
            (Some(entry), None) => self.replace(entry, UNKNOWN_PAR),
            (None, Some(par)) => {
                let restored = Self(self.0.replacen(UNKNOWN_PAR, &format!("par = {par}"), 1));
                // The same words may be part of a tip or of a longer comment.
                if restored.entry("par").is_some() {
                    *self = restored;
                }
            }
            (None, None) => {}
        }
    }

    /// Cells that stay keep their order, their spelling and the comments between them.
    fn set_places(&mut self, key: &'static str, places: &[Place]) {
        let whole = format!("{places:?}");
        let listed = self.read(key, |list| list.places().ok());
        let Some(listed @ [.., (_, last)]) = listed.as_deref() else {
            return self.set(key, &whole);
        };
        let is_new = |place: &&Place| listed.iter().all(|(old, _)| old != *place);
        let added = places.iter().filter(is_new);
        let added: String = added.map(|place| format!(", {place:?}")).collect();
        let mut edited = Self(self.0.clone());
        edited.replace(last.end..last.end, &added);
        for (old, span) in listed.iter().rev() {
            if !places.contains(old) {
                edited.cut_item(span.clone());
            }
        }
        match is_toml(&edited.0) {
            true => *self = edited,
            // The list has its commas away from their items.
            false => self.set(key, &whole),
        }
    }

    /// Takes an item out of a list, with the comma after it or else the one before it.
    fn cut_item(&mut self, item: Range<usize>) {
        let after = self.0[item.end..].trim_start_matches(' ').strip_prefix(',');
        let before = self.0[..item.start].trim_end_matches(' ').strip_suffix(',');
        match (before, after) {
            (_, Some(after)) => self.cut(item.start..self.0.len() - after.len()),
            (Some(before), None) => self.replace(before.len()..item.end, ""),
            (None, None) => self.cut(item),
        }
    }

    fn set_board(&mut self, puzzle: &Puzzle) {
        let mut rows = symbols(puzzle);
        let in_old_layout = self.read("board", |field| {
            let size = Grid::parse(field).ok()?.size;
            if puzzle.kind() == Kind::Roll {
                remove_padding(&mut rows, size);
            }
            in_layout_of(field.spelling(), size, &rows)
        });
        let fresh = || board_text(puzzle).replace('\n', self.line_end());
        self.set("board", &in_old_layout.unwrap_or_else(fresh));
    }
}

/// The reader pads a single row or column with holes, which a file of that size need not gain.
fn remove_padding(rows: &mut Vec<Vec<char>>, (old_rows, old_cols): (usize, usize)) {
    if old_rows == 1 && rows.len() == 2 && rows[1].iter().all(|&symbol| symbol == '.') {
        rows.pop();
    }
    if old_cols == 1 && rows.iter().all(|row| row[1..] == ['.']) {
        rows.iter_mut().for_each(|row| row.truncate(1));
    }
}

/// Writes `rows` with the quotes, indents and separators of `spelling`, which holds a board of the
/// given size. `None` if `spelling` has no example of a separator that is needed.
fn in_layout_of(
    spelling: &str,
    (old_rows, old_cols): (usize, usize),
    rows: &[Vec<char>],
) -> Option<String> {
    let gaps = Vec::from_iter(spelling.split(|c: char| c.is_ascii_digit() || c == '.'));
    // Cells that are written as escapes cannot be told from the gaps between them.
    if gaps.len() != old_rows * old_cols + 1 {
        return None;
    }
    if (old_rows == 1 && rows.len() > 1) || (old_cols == 1 && rows[0].len() > 1) {
        return None;
    }
    let mut text = String::new();
    for (row, symbols) in rows.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            text += gaps[row.min(old_rows - 1) * old_cols + col.min(old_cols - 1)];
            text.push(symbol);
        }
    }
    Some(text + gaps[old_rows * old_cols])
}

#[cfg(test)]
mod tests;
