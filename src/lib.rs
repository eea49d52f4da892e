//! A die rolls over a numbered board by the rules of Baekjoon problem 23288.
//!
//! [`solver`] has the rules, [`read_cases`] reads the problem's input, and [`run`] is the program.

// Levels, settings and presets are built and tested without the window, which is their only user.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod checker;
mod cli;
mod generate;
mod input;
mod interrupt;
mod lang;
mod problem;
mod puzzle;
pub mod solver;
mod source;
mod store;
mod text;

pub use cli::run;
pub use input::{Case, ReadError, read_cases};
