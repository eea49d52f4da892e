//! What the player has chosen.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::lang::Lang;

/// In moves a second.
pub const SPEEDS: [f32; 13] = [
    0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 125.0, 250.0, 500.0, 1000.0,
];
const SCALES: [f32; 8] = [0.75, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggle {
    Phases,
    Points,
    Trail,
    FromAbove,
    FromZero,
    Table,
    Aid,
    HardQuiz,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    speed: f32,
    scale: f32,
    phases: bool,
    points: bool,
    trail: bool,
    from_above: bool,
    from_zero: bool,
    table: bool,
    aid: bool,
    hard_quiz: bool,
    /// Whether the player has found the arrow keys, which ends the welcome note.
    pub has_rolled: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            speed: 1.0,
            scale: 1.0,
            phases: false,
            points: false,
            trail: false,
            from_above: false,
            from_zero: false,
            table: false,
            aid: false,
            hard_quiz: false,
            has_rolled: false,
        }
    }
}

impl Stored for Settings {
    const FILE_NAME: &str = "settings.json";
    const VERSION: u64 = 1;
}

/// The entry `by` places from the one nearest to `value`. A file can hold any number.
fn stepped(values: &[f32], value: f32, by: isize) -> f32 {
    let nearest = values
        .iter()
        .position(|&entry| entry >= value)
        .unwrap_or(values.len() - 1);
    values[nearest.saturating_add_signed(by).min(values.len() - 1)]
}

impl Settings {
    pub fn speed(&self) -> f32 {
        stepped(&SPEEDS, self.speed, 0)
    }

    pub fn set_speed(&mut self, speed: f32) {
        self.speed = speed;
    }

    pub fn step_speed(&mut self, by: isize) {
        self.speed = stepped(&SPEEDS, self.speed, by);
    }

    pub fn scale(&self) -> f32 {
        stepped(&SCALES, self.scale, 0)
    }

    pub fn step_scale(&mut self, by: isize) {
        self.scale = stepped(&SCALES, self.scale, by);
    }

    /// The number of the first row and of the first column.
    pub fn origin(&self) -> usize {
        usize::from(!self.from_zero)
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        *self.clone().switch(toggle)
    }

    pub fn switch(&mut self, toggle: Toggle) -> &mut bool {
        match toggle {
            Toggle::Phases => &mut self.phases,
            Toggle::Points => &mut self.points,
            Toggle::Trail => &mut self.trail,
            Toggle::FromAbove => &mut self.from_above,
            Toggle::FromZero => &mut self.from_zero,
            Toggle::Table => &mut self.table,
            Toggle::Aid => &mut self.aid,
            Toggle::HardQuiz => &mut self.hard_quiz,
        }
    }
}
