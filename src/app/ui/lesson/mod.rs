//! The pieces that explain a move. Every mode that teaches builds its panel from them.

mod code_tab;
mod die_tab;
mod faces;
mod landmarks;
mod lines;
mod listing;
mod score;
mod search_card;
mod summary;
mod words;

use bevy::prelude::*;
pub use code_tab::{CodeTab, language_tabs};
pub use die_tab::{CurrentRoll, diagram_choice, die_tab};
pub use faces::net;
pub use lines::{comparison_sign, lines, one_line};
pub use score::score_row;
pub use search_card::search_card;
pub use summary::summary;

use crate::app::saved::Saved;
use crate::store::Settings;

/// The width of every panel that explains a move, so that the board keeps its size between them.
pub const PANEL_POINTS: f32 = 400.0;
/// The font size of a move's four lines in such a panel.
pub const LINE_SIZE: f32 = 14.5;

pub fn is_panel_open(settings: Res<Saved<Settings>>) -> bool {
    settings.panel
}

pub fn plugin(app: &mut App) {
    app.add_observer(code_tab::choose_language);
}
