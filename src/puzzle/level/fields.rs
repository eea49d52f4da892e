//! The keys of a level file, each with its place, so that a fault is told in either language.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Cause, Expected, Fault};
use crate::lang::Phrase;

pub struct Fields<'a> {
    source: &'a str,
    table: DeTable<'a>,
}

impl<'a> Fields<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Fault> {
        let table = DeTable::parse(source).map_err(|error| Fault {
            cause: Cause::NotToml(error.message().to_owned()),
            span: error.span(),
        })?;
        let table = table.into_inner();
        Ok(Self { source, table })
    }

    pub fn get(&self, key: &'static str) -> Option<Field<'_>> {
        let source = self.source;
        let value = self.table.get(key)?;
        Some(Field { source, key, value })
    }

    pub fn required(&self, key: &'static str) -> Result<Field<'_>, Fault> {
        self.get(key).ok_or(Fault {
            cause: Cause::MissingKey(key),
            span: None,
        })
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
        allow_only(&self.table, known)
    }
}

fn allow_only(table: &DeTable, known: &[&str]) -> Result<(), Fault> {
    match table.keys().find(|key| !known.contains(&&**key.get_ref())) {
        None => Ok(()),
        Some(key) => Err(Cause::UnknownKey {
            key: key.get_ref().to_string(),
            known: known.join(", "),
        }
        .at(key.span())),
    }
}

/// A key's value, or a part of it.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: &'a str,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub fn span(self) -> Range<usize> {
        self.value.span()
    }

    /// The value as the file spells it, quotes and all.
    pub fn spelling(self) -> &'a str {
        self.source.get(self.span()).unwrap_or_default()
    }

    pub fn is_not(self, expected: Expected) -> Fault {
        Cause::WrongValue(self.key, expected).at(self.span())
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        let text = self.value.get_ref().as_str();
        text.ok_or_else(|| self.is_not(Expected::Text))
    }

    pub fn switch(self) -> Result<bool, Fault> {
        let switch = self.value.get_ref().as_bool();
        switch.ok_or_else(|| self.is_not(Expected::Switch))
    }

    pub fn whole_number(self) -> Result<u64, Fault> {
        let integer = self.value.get_ref().as_integer();
        integer
            .and_then(|integer| u64::from_str_radix(integer.as_str(), integer.radix()).ok())
            .ok_or_else(|| self.is_not(Expected::WholeNumber))
    }

    pub fn number_within(self, range: RangeInclusive<usize>) -> Result<usize, Fault> {
        let number = self.whole_number().ok().and_then(|n| n.try_into().ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.is_not(Expected::Within(range)))
    }

    /// A text or a number, as a text.
    pub fn label(self) -> Result<String, Fault> {
        let number = self.whole_number().map(|number| number.to_string());
        number.or_else(|_| self.text().map(str::to_owned))
    }

    /// `None` if this is not a list.
    pub fn items(self) -> Option<Vec<Self>> {
        let items = self.value.get_ref().as_array()?.iter();
        Some(items.map(|value| Self { value, ..self }).collect())
    }

    /// A text in each language. One text alone serves for both.
    pub fn phrase(self) -> Result<Phrase<String>, Fault> {
        if let Ok(text) = self.text() {
            return Ok(Phrase::of(|_| text));
        }
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.is_not(Expected::Phrase))?;
        allow_only(table, &["en", "ko"])?;
        let text_in = |lang: &str, other: &str| {
            let value = table.get(lang).or(table.get(other));
            let value = value.ok_or_else(|| self.is_not(Expected::Phrase))?;
            Self { value, ..self }.text().map(str::to_owned)
        };
        Ok(Phrase {
            en: text_in("en", "ko")?,
            ko: text_in("ko", "en")?,
        })
    }
}
