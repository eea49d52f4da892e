//! The pieces that explain a move. Every mode that teaches builds its panel from them.

mod die_tab;
mod faces;
mod lines;
mod score;
mod words;

pub use die_tab::{CurrentRoll, die_tab};
pub use faces::{Faces, RollDiagram, faces_of, net};
pub use lines::{comparison_sign, current_phase, four_lines};
pub use score::score_row;

/// The width of a panel that holds the four lines.
pub const PANEL_POINTS: f32 = 362.0;
/// The size of their type there.
pub const LINE_SIZE: f32 = 14.5;
