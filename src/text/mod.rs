//! What the commands say, in both languages. Errors and diagnoses are data until they get here.

mod check;
mod commands;
mod findings;
mod mistakes;
mod moves;
#[cfg(feature = "gui")]
mod play;
mod program;
#[cfg(feature = "gui")]
mod window;

pub use findings::Explanation;
pub use moves::Phase;
