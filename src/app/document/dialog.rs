//! The questions about the user's case. Only one is asked at a time.

use bevy::prelude::*;

use super::Document;
use crate::app::seeds::Seeds;
use crate::input::Case;
use crate::lang::Phrase;

#[derive(Resource, Clone, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    /// Why something could not be read.
    Problem(Phrase<String>),
    /// Which of several cases to open.
    Cases {
        cursor: usize,
    },
    Random(RandomBoard),
    /// Whether to save the edits before going on.
    Unsaved(Replace),
    /// Whether to bring back edits from an earlier run.
    Recover {
        draft: String,
        case: Case,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RandomBoard {
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
}

/// Lets the user's case go. It is the only way to, so that edits are always asked about.
#[derive(Event, Clone, PartialEq)]
pub enum Replace {
    With(Case, Phrase<String>),
    /// The game closes.
    WithNothing,
}

#[derive(Event, Clone, PartialEq)]
pub struct SetDialog(pub Dialog);

pub const CLOSE: SetDialog = SetDialog(Dialog::None);

#[derive(Event, Clone, Copy, PartialEq)]
pub struct AskRandom;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(|set: On<SetDialog>, mut dialog: ResMut<Dialog>| *dialog = set.0.clone())
        .add_observer(ask_random);
}

fn ask_random(
    _: On<AskRandom>,
    document: Res<Document>,
    mut seeds: ResMut<Seeds>,
    mut dialog: ResMut<Dialog>,
) {
    let board = document.case().board();
    *dialog = Dialog::Random(RandomBoard {
        rows: board.rows(),
        cols: board.cols(),
        seed: seeds.draw(),
    });
}
