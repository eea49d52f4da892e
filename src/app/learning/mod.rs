//! The problem's statement, and the line that leads a learner from it to Accepted.

mod guide;
mod pictures;
mod problem_page;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
pub use problem_page::OpenProblem;

pub fn plugin(app: &mut App) {
    app.add_plugins((problem_page::plugin, guide::plugin));
}
