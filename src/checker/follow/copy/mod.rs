//! Makes a copy of a source that writes a trace as it runs, and otherwise does what the source does.

mod c_family;
mod declarators;
mod edits;
mod java;
mod statements;

use crate::source::Language;

/// A solution is a few thousand bytes.
const MOST_SOURCE_BYTES: usize = 64 << 10;

/// `None` for a language or a source that cannot be followed.
pub fn with_logging(source: &str, language: Language) -> Option<String> {
    if source.len() > MOST_SOURCE_BYTES {
        return None;
    }
    match language {
        Language::Python => {
            let as_comments = source.replace('\n', "\n#");
            Some(format!("{}#{as_comments}", include_str!("python.py")))
        }
        Language::C | Language::Cpp => c_family::with_logging(source, language),
        Language::Java => java::with_logging(source),
        Language::JavaScript | Language::Rust => None,
    }
}
