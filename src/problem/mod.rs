//! The problem as a learner meets it: its statement, a starter to fill in, and whole solutions.

mod code;
mod starter;
mod statement;
mod words;

pub use code::{LANGUAGES, MadeIn, listing};
pub use starter::write_starter;
pub use statement::{MEMORY_LIMIT_MIB, Statement};
