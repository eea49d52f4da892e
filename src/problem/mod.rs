//! The problem as a learner meets it: its statement, a starter to fill in, and whole solutions.

mod code;
mod starter;
mod statement;
mod words;

pub use code::listing;
pub use starter::{StarterError, write_starter};
pub use statement::{Sample, Statement};
