//! What the commands say, in both languages. Errors and diagnoses are data until they get here.

mod check;
mod commands;
mod findings;
mod following;
mod mistakes;
mod moves;
mod program;

pub use moves::Phase;
