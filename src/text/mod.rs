//! What the commands say, in both languages. Errors and diagnoses are data until they get here.

mod advice;
mod check;
mod commands;
mod findings;
mod following;
mod mistakes;
mod moves;
mod parts;
mod program;
mod reading;
mod story;
mod walk;

pub use findings::Explanation;
pub use story::Told;
pub use walk::MoveTable;
