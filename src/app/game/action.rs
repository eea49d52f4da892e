//! Everything that the player can ask for, and everything that the game can ask of the desktop.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Mode, PuzzleSource, RandomBoard};
use crate::input::Case;
use crate::lang::Phrase;
use crate::solver::{Cell, Heading, Rules};
use crate::store::{Progress, Toggle};

/// An intent. What it does is decided when it is applied, by the mode that the game is in by then.
#[derive(Message, Clone, Debug)]
pub enum Action {
    Mode(Mode),
    NextMode,
    PreviousMode,
    PlayPause,
    Step,
    Back,
    Undo,
    Redo,
    Seek(u64),
    NextReversal,
    /// A direction on the screen, with north for up.
    Arrow(Heading),
    Digit(u8),
    Erase,
    Confirm,
    Cancel,
    Restart,
    /// A key that is bound to nothing, for "press any key".
    OtherKey,
    Speed(f32),
    StepSpeed(isize),
    StepScale(isize),
    Toggle(Toggle),
    SwitchLanguage,
    Help,
    FullScreen,
    Quit,
    Open,
    Copy,
    Paste,
    Pasted(String),
    Dropped(PathBuf),
    Warn(Phrase<String>),
    DismissNotice,
    MergeProgress(Progress),
    Camera(CameraAction),
    Board(BoardAction),
    Puzzle(PuzzleAction),
    Check(CheckAction),
}

#[derive(Clone, Copy, Debug)]
pub enum CameraAction {
    /// By radians of yaw and pitch.
    Orbit(Vec2),
    /// By cells east and south.
    Pan(Vec2),
    Zoom(f32),
    Follow,
    Reset,
}

#[derive(Clone, Debug)]
pub enum BoardAction {
    Open(PathBuf),
    Use(Case, Phrase<String>),
    AskCase,
    ChooseCase(usize),
    AskRandom,
    SetRandom(RandomBoard),
    Edit,
    /// Paints with the brush. A stroke that `continues` is undone together with the last.
    Paint {
        cell: Cell,
        continues: bool,
    },
    Resize {
        rows: usize,
        cols: usize,
    },
    SetMoves(u64),
    SetRules(Rules),
    Save,
    Saved(Case, PathBuf),
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzleAction {
    Hint,
    Map,
    Choose(usize),
    Play(PuzzleSource),
}

#[derive(Clone, Debug)]
pub enum CheckAction {
    Start(PathBuf),
    SetRules(Rules),
    SetCaseCount(bool),
}

macro_rules! wrap {
    ($($inner:ident => $variant:ident),*) => {$(
        impl From<$inner> for Action {
            fn from(action: $inner) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}
wrap!(CameraAction => Camera, BoardAction => Board, PuzzleAction => Puzzle, CheckAction => Check);

#[derive(Debug, PartialEq)]
pub enum Errand {
    ChooseBoard,
    ChooseSource,
    Save(Case),
    Copy(String),
    Paste,
    FullScreen,
    Quit,
}
