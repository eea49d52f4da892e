//! The keys of a level file, each with its place, so that a fault is told in either language.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike, Value};

use crate::input::{ReadError, printable};
use crate::lang::{Lang, Phrase};

/// An error that points at the bytes `span` of `file`.
fn error_at(file: &str, span: Option<Range<usize>>, cause: impl Fn(Lang) -> String) -> ReadError {
    let Some(span) = span else {
        return ReadError::new(cause);
    };
    let (before, after) = file.split_at(file.floor_char_boundary(span.start));
    let left = before.rsplit('\n').next().unwrap_or_default();
    let right = after.lines().next().unwrap_or_default();
    let span = left.len()..left.len() + right.ceil_char_boundary(span.len());
    let (line, column) = (before.matches('\n').count() + 1, left.chars().count() + 1);
    let error = ReadError::new(|lang| lang.level_place(line, column, &printable(&cause(lang))));
    error.at(line, &format!("{left}{right}"), span)
}

/// A misspelt key would otherwise change the puzzle silently.
fn allow_only(file: &str, table: &dyn TableLike, known: &[&str]) -> Result<(), ReadError> {
    let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else {
        return Ok(());
    };
    let span = table.key(key).and_then(|key| key.span());
    let cause = |lang: Lang| lang.level_unknown_key(key, &known.join(", "));
    Err(error_at(file, span, cause))
}

pub struct Fields<'a>(Document<&'a str>);

impl<'a> Fields<'a> {
    pub fn parse(file: &'a str) -> Result<Self, ReadError> {
        let parsed = Document::parse(file).map(Self);
        parsed.map_err(|it| error_at(file, it.span(), |lang| lang.level_not_toml(it.message())))
    }

    pub fn get(&self, key: &'static str) -> Option<Field<'_>> {
        let (file, item) = (self.0.raw(), self.0.get(key)?);
        Some(Field { file, key, item })
    }

    /// From the start of `key` to the end of its value.
    pub fn entry_span(&self, key: &str) -> Option<Range<usize>> {
        let (key, value) = self.0.get_key_value(key)?;
        Some(key.span()?.start..value.span()?.end)
    }

    pub fn required(&self, key: &'static str) -> Result<Field<'_>, ReadError> {
        let missing = || ReadError::new(|lang| lang.level_missing_key(key));
        self.get(key).ok_or_else(missing)
    }

    pub fn optional<'s, T>(
        &'s self,
        key: &'static str,
        read: impl FnOnce(Field<'s>) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        self.get(key).map(read).transpose()
    }

    pub fn allow_only(&self, known: &[&str]) -> Result<(), ReadError> {
        allow_only(self.0.raw(), self.0.as_table(), known)
    }
}

/// The value of a key.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    file: &'a str,
    key: &'static str,
    item: &'a Item,
}

/// A cell as a file writes it: `[row, column]`, counted from 1.
pub type Place = [usize; 2];

impl<'a> Field<'a> {
    pub fn span(self) -> Range<usize> {
        self.item.span().unwrap_or_default()
    }

    /// The value as the file spells it, quotes and all.
    pub fn spelling(self) -> &'a str {
        self.file.get(self.span()).unwrap_or_default()
    }

    /// An error that points at the bytes `span` of the file.
    pub fn error<T: Into<String>>(
        self,
        span: Range<usize>,
        cause: impl Fn(Lang) -> T,
    ) -> ReadError {
        error_at(self.file, Some(span), |lang| cause(lang).into())
    }

    /// The error for a value that is not what `expected` describes.
    pub fn needs<T: AsRef<str>>(self, expected: impl Fn(Lang) -> T) -> ReadError {
        let cause = |lang: Lang| lang.level_wrong_value(self.key, expected(lang).as_ref());
        self.error(self.span(), cause)
    }

    pub fn text(self) -> Result<&'a str, ReadError> {
        let text = self.item.as_str();
        text.ok_or_else(|| self.needs(Lang::level_needs_text))
    }

    pub fn switch(self) -> Result<bool, ReadError> {
        let switch = self.item.as_bool();
        switch.ok_or_else(|| self.needs(Lang::level_needs_switch))
    }

    pub fn whole_number(self) -> Result<u64, ReadError> {
        let number = self.item.as_integer().and_then(|it| it.try_into().ok());
        number.ok_or_else(|| self.needs(Lang::level_needs_whole_number))
    }

    /// A text or a number, as a text.
    pub fn label(self) -> Result<String, ReadError> {
        let number = self.whole_number().map(|number| number.to_string());
        number.or_else(|_| self.text().map(str::to_owned))
    }

    pub fn place(self) -> Result<Place, ReadError> {
        let place = self.item.as_value().and_then(place_in);
        place.ok_or_else(|| self.needs(Lang::level_needs_cell))
    }

    /// A list of places, each with its bytes in the file.
    pub fn places(self) -> Result<Vec<(Place, Range<usize>)>, ReadError> {
        let list = self
            .item
            .as_array()
            .filter(|list| list.iter().all(Value::is_array));
        let list = list.ok_or_else(|| self.needs(Lang::level_needs_cells))?;
        let cause = |lang: Lang| lang.level_wrong_value(self.key, lang.level_needs_cell());
        let with_span = |value: &Value| {
            let span = value.span().unwrap_or_default();
            let place = place_in(value).ok_or_else(|| self.error(span.clone(), cause))?;
            Ok((place, span))
        };
        list.iter().map(with_span).collect()
    }

    /// The part of a phrase that serves for `lang`. One text alone serves for both languages.
    pub fn in_language(self, lang: Lang) -> Result<Self, ReadError> {
        if self.item.is_str() {
            return Ok(self);
        }
        if let Some(table) = self.item.as_table_like() {
            allow_only(self.file, table, &["en", "ko"])?;
        }
        let [own, other] = lang.pick(["en", "ko"], ["ko", "en"]);
        let item = self.item.get(own).or(self.item.get(other));
        let item = item.ok_or_else(|| self.needs(Lang::level_needs_phrase))?;
        Ok(Self { item, ..self })
    }

    /// A text in each language, as `clean` leaves it.
    pub fn phrase(self, clean: impl Fn(&str) -> String) -> Result<Phrase<String>, ReadError> {
        let text_in = |lang| self.in_language(lang)?.text().map(&clean);
        let (en, ko) = (text_in(Lang::En)?, text_in(Lang::Ko)?);
        Ok(Phrase { en, ko })
    }
}

fn place_in(value: &Value) -> Option<Place> {
    let number = |value: &Value| usize::try_from(value.as_integer()?).ok();
    let numbers: Option<Vec<_>> = value.as_array()?.iter().map(number).collect();
    numbers?.try_into().ok()
}
