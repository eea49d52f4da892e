//! What the command line asks the window to show first.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::checker::{Options, Report, Subject};
use crate::input::Case;
use crate::lang::Lang;
use crate::solver::Rules;

#[derive(Resource)]
pub enum Opening {
    /// The game opens where it was left.
    Usual,
    /// Without a file, the board is the sample.
    Board {
        file: Option<(PathBuf, Vec<Case>)>,
        at: Option<u64>,
    },
    Level(PathBuf),
    Report {
        subject: Subject,
        options: Options,
        report: Box<Report>,
    },
}

/// From `--rules`, for every board that is read and every program that is checked.
#[derive(Resource, Clone, Copy)]
pub struct ChosenRules(pub Option<Rules>);

pub struct Launch {
    pub opening: Opening,
    pub rules: Option<Rules>,
    pub lang: Lang,
    /// Whether `lang` outranks the saved language.
    pub lang_is_chosen: bool,
}
