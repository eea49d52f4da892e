//! The two languages, and the way to write a message in both.

use serde::{Deserialize, Serialize};

/// Defines one method of [`Lang`] for each message. The pattern demands both languages, so a missing
/// translation does not compile.
macro_rules! messages {
    ($($name:ident $(($($arg:ident: $kind:ty),*))? => $en:literal, $ko:literal;)*) => {
        impl $crate::lang::Lang {
            $($crate::lang::messages!(@one $name $(($($arg: $kind),*))? $en $ko);)*
        }
    };
    (@one $name:ident $en:literal $ko:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($en, $ko)
        }
    };
    (@one $name:ident ($($arg:ident: $kind:ty),*) $en:literal $ko:literal) => {
        pub fn $name(self, $($arg: $kind),*) -> String {
            match self {
                Self::En => format!($en),
                Self::Ko => format!($ko),
            }
        }
    };
}
pub(crate) use messages;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English
    #[default]
    En,
    /// 한국어
    Ko,
}

impl Lang {
    pub fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.split(['-', '_']).next() == Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }

    /// "1 cell", "2 cells", "2칸".
    pub fn count(self, count: impl Into<u128>, noun: &str, counter: &str) -> String {
        let count = count.into();
        let plural = if count == 1 { "" } else { "s" };
        self.pick(
            format!("{count} {noun}{plural}"),
            format!("{count}{counter}"),
        )
    }
}

/// A text kept in both languages, so that it follows a change of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase<T = &'static str> {
    pub en: T,
    pub ko: T,
}

impl<T: AsRef<str>> Phrase<T> {
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko).as_ref()
    }
}

impl Phrase<String> {
    pub fn of<T: Into<String>>(say: impl Fn(Lang) -> T) -> Self {
        Self {
            en: say(Lang::En).into(),
            ko: say(Lang::Ko).into(),
        }
    }
}
