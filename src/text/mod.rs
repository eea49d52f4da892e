//! What the commands say, in both languages. Errors and diagnoses are data until they get here.

mod advice;
mod check;
mod commands;
mod findings;
mod following;
mod mistakes;
mod moves;
mod program;
mod story;
mod system;

pub use findings::Explanation;
pub use moves::Phase;
pub use story::{MoveTable, SourceLines, Story, ToldCase};
