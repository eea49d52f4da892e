//! The keys of a level file, each with its place, so that a fault is told in either language.

use std::ops::{Range, RangeInclusive};

use toml_edit::{Document, Item, TableLike, Value};

use super::error::{Fault, shortened};
use crate::lang::{Lang, Phrase};

pub struct Fields<'a>(Document<&'a str>);

impl<'a> Fields<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Fault> {
        let parsed = Document::parse(source).map(Self);
        parsed
            .map_err(|error| Fault::new(|lang| lang.level_not_toml(error.message()), error.span()))
    }

    pub fn get(&self, key: &'static str) -> Option<Field<'_>> {
        let (source, node) = (self.0.raw(), Node::Item(self.0.get(key)?));
        Some(Field { source, key, node })
    }

    /// From the start of `key` to the end of its value.
    pub fn entry_span(&self, key: &str) -> Option<Range<usize>> {
        let (key, value) = self.0.get_key_value(key)?;
        Some(key.span()?.start..value.span()?.end)
    }

    pub fn required(&self, key: &'static str) -> Result<Field<'_>, Fault> {
        let missing = || Fault::new(|lang| lang.level_missing_key(key), None);
        self.get(key).ok_or_else(missing)
    }

    pub fn optional<'s, T>(
        &'s self,
        key: &'static str,
        read: impl FnOnce(Field<'s>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(read).transpose()
    }

    /// A misspelt key would otherwise change the puzzle silently.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), Fault> {
        allow_only(self.0.as_table(), known)
    }
}

fn allow_only(table: &dyn TableLike, known: &[&str]) -> Result<(), Fault> {
    let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else {
        return Ok(());
    };
    let cause = |lang: Lang| lang.level_unknown_key(&shortened(key), &known.join(", "));
    Err(Fault::new(cause, table.key(key).and_then(|key| key.span())))
}

/// A key's value, or a part of it.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: &'a str,
    key: &'static str,
    node: Node<'a>,
}

/// `toml_edit` has one type for what a table holds, and another for what a list holds.
#[derive(Clone, Copy)]
enum Node<'a> {
    Item(&'a Item),
    InList(&'a Value),
}

impl<'a> Field<'a> {
    pub fn span(self) -> Range<usize> {
        let span = match self.node {
            Node::Item(item) => item.span(),
            Node::InList(value) => value.span(),
        };
        span.unwrap_or_default()
    }

    /// `None` for a table.
    fn value(self) -> Option<&'a Value> {
        match self.node {
            Node::Item(item) => item.as_value(),
            Node::InList(value) => Some(value),
        }
    }

    fn table(self) -> Option<&'a dyn TableLike> {
        match self.node {
            Node::Item(item) => item.as_table_like(),
            Node::InList(_) => None,
        }
    }

    fn part(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    /// The value as the file spells it, quotes and all.
    pub fn spelling(self) -> &'a str {
        self.source.get(self.span()).unwrap_or_default()
    }

    /// The fault of a value that is not what `expected` describes.
    pub fn needs<T: AsRef<str>>(self, expected: impl Fn(Lang) -> T) -> Fault {
        let cause = |lang: Lang| lang.level_wrong_value(self.key, expected(lang).as_ref());
        Fault::new(cause, self.span())
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        let text = self.value().and_then(Value::as_str);
        text.ok_or_else(|| self.needs(Lang::level_needs_text))
    }

    pub fn switch(self) -> Result<bool, Fault> {
        let switch = self.value().and_then(Value::as_bool);
        switch.ok_or_else(|| self.needs(Lang::level_needs_switch))
    }

    pub fn whole_number(self) -> Result<u64, Fault> {
        let integer = self.value().and_then(Value::as_integer);
        integer
            .and_then(|integer| integer.try_into().ok())
            .ok_or_else(|| self.needs(Lang::level_needs_whole_number))
    }

    pub fn number_within(self, range: RangeInclusive<usize>) -> Result<usize, Fault> {
        let number = self.whole_number().ok().and_then(|n| n.try_into().ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.needs(|lang| lang.level_needs_range(*range.start(), *range.end())))
    }

    /// A text or a number, as a text.
    pub fn label(self) -> Result<String, Fault> {
        let number = self.whole_number().map(|number| number.to_string());
        number.or_else(|_| self.text().map(str::to_owned))
    }

    /// `None` if this is not a list.
    pub fn items(self) -> Option<Vec<Self>> {
        let items = self.value()?.as_array()?.iter();
        Some(items.map(|value| self.part(Node::InList(value))).collect())
    }

    /// Reads `[row, column]`.
    pub fn row_and_column(self) -> Result<[u64; 2], Fault> {
        let items = self.items().unwrap_or_default();
        match Vec::from_iter(items.into_iter().map(Self::whole_number))[..] {
            [Ok(row), Ok(col)] => Ok([row, col]),
            _ => Err(self.needs(Lang::level_needs_cell)),
        }
    }

    /// The part of a phrase that serves for `lang`. One text alone serves for both languages.
    pub fn in_language(self, lang: Lang) -> Result<Self, Fault> {
        if self.text().is_ok() {
            return Ok(self);
        }
        let table = self
            .table()
            .ok_or_else(|| self.needs(Lang::level_needs_phrase))?;
        allow_only(table, &["en", "ko"])?;
        let [own, other] = lang.pick(["en", "ko"], ["ko", "en"]);
        let item = table.get(own).or(table.get(other));
        let item = item.ok_or_else(|| self.needs(Lang::level_needs_phrase))?;
        Ok(self.part(Node::Item(item)))
    }

    /// A text in each language, as `clean` leaves it.
    pub fn phrase(self, clean: impl Fn(&str) -> String) -> Result<Phrase<String>, Fault> {
        let text_in = |lang| self.in_language(lang)?.text().map(&clean);
        Ok(Phrase {
            en: text_in(Lang::En)?,
            ko: text_in(Lang::Ko)?,
        })
    }
}
