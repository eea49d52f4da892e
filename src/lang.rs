//! The two languages, and the way to write a message in both.

use std::io;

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

    /// Why a file or a program cannot be used: the common causes in this language, and the
    /// system's own words for the rest.
    pub fn io_error(self, error: &io::Error) -> String {
        use io::ErrorKind::*;
        let detail = error.to_string();
        match error.kind() {
            NotFound => self.pick("no such file", "파일이 없습니다"),
            PermissionDenied => self.pick("permission denied", "권한이 없습니다"),
            IsADirectory => self.pick("this is a folder, not a file", "파일이 아니라 폴더입니다"),
            StorageFull | QuotaExceeded => {
                self.pick("the disk is full", "디스크 공간이 부족합니다")
            }
            ReadOnlyFilesystem => self.pick("the disk is read-only", "읽기 전용 디스크입니다"),
            FileTooLarge => self.pick("the file is too large", "파일이 너무 큽니다"),
            // `tempfile` adds the name of its own file, which the user never chose and cannot find.
            _ => detail.split(" at path ").next().unwrap_or(&detail),
        }
        .to_owned()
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

#[test]
fn a_temporary_file_is_never_named() {
    let error = tempfile::tempdir_in("no such folder/\0").unwrap_err();
    assert!(error.to_string().contains("no such folder"));
    assert!(!Lang::En.io_error(&error).contains("no such folder"));
    let full = io::Error::new(io::ErrorKind::StorageFull, "No space at path \".tmp1\"");
    assert_eq!(Lang::En.io_error(&full), "the disk is full");
}
