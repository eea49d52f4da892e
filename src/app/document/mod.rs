//! The user's own case: opening, choosing, saving and never losing it.

mod choosing;
mod drafts;
mod edits;
mod forms;
mod leaving;
mod loading;
mod menu;
mod random;
mod recovery;
mod sharing;
mod sizes;
mod stored_case;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
pub use drafts::LevelDraft;
pub use edits::{Bookmark, Document, Opened};
pub use forms::{rules_row, rules_tabs, size_rows};
pub use leaving::Replace;
pub use loading::{DropHandlers, ShowLoadError, read_cases_of};
pub use menu::PlayAsPuzzle;
pub use random::AskRandom;
pub use recovery::RestoreLevel;
pub use sharing::{OwnText, Share, Shared};
pub use sizes::{MAX_WINDOW_SIDE, USUAL_MOVES};
pub use stored_case::StoredCase;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        edits::plugin,
        choosing::plugin,
        random::plugin,
        leaving::plugin,
        loading::plugin,
        sharing::plugin,
        drafts::plugin,
        recovery::plugin,
        menu::plugin,
    ));
}
