//! What the player has chosen.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Stored;
use crate::lang::Lang;

/// In moves a second.
pub const SPEEDS: [f32; 13] = [
    0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 125.0, 250.0, 500.0, 1000.0,
];
const SCALES: [f32; 8] = [0.75, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0];

/// The keys of `settings.json` never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    speed: f32,
    scale: f32,
    /// Whether Watch and Roll have their panel open.
    pub panel: bool,
    pub phases: bool,
    pub points: bool,
    pub trail: bool,
    pub from_above: bool,
    pub from_zero: bool,
    /// Whether the panel shows its Moves tab.
    #[serde(rename = "table")]
    pub moves_tab: bool,
    /// Whether a puzzle shows what each roll would do.
    pub previews: bool,
    pub hard_quiz: bool,
    /// Whether the line that leads from the problem to Accepted is shown.
    pub guide: bool,
    /// Whether the panel shows the code, when it does not show the moves.
    pub code: bool,
    /// The file extension of the listing that was last chosen.
    pub listing: String,
    /// Whether the die is drawn as a net rather than as a cycle.
    pub net: bool,
    /// The path of the source file that was last checked, or nothing, and the options of that check.
    pub checked_file: String,
    pub check_codetree: bool,
    pub check_case_count: bool,
    pub reduce_motion: bool,
    pub muted: bool,
    volume: f32,
    /// Keys that only other releases read are written back as they were.
    #[serde(flatten)]
    others: serde_json::Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            speed: 1.0,
            scale: 1.0,
            panel: false,
            phases: false,
            points: false,
            trail: false,
            from_above: false,
            from_zero: false,
            moves_tab: false,
            previews: true,
            hard_quiz: false,
            guide: true,
            code: false,
            listing: String::new(),
            net: false,
            checked_file: String::new(),
            check_codetree: false,
            check_case_count: false,
            reduce_motion: false,
            muted: false,
            volume: 0.6,
            others: serde_json::Map::new(),
        }
    }
}

impl Stored for Settings {
    const FILE_NAME: &str = "settings.json";
    const VERSION: u64 = 1;

    /// A file can hold any number, or null. Each is brought into range, so that what is written
    /// back can always be read again.
    fn from_version(_: u64, mut file: Value) -> serde_json::Result<Self> {
        if let Some(keys) = file.as_object_mut() {
            let is_number = |key: &str| matches!(key, "speed" | "scale" | "volume");
            keys.retain(|key, value| !(is_number(key) && value.is_null()));
            // A file without this key was saved with the panel open.
            keys.entry("panel").or_insert(true.into());
        }
        let mut settings: Self = serde_json::from_value(file)?;
        settings.set_speed(settings.speed);
        settings.step_scale(0, f32::MAX);
        settings.set_volume(settings.volume);
        Ok(settings)
    }
}

/// The entry `by` places from the first one that reaches `value`.
fn stepped(values: &[f32], value: f32, by: isize) -> f32 {
    let last = values.len() - 1;
    let place = values.iter().position(|&entry| entry >= value);
    values[place.unwrap_or(last).saturating_add_signed(by).min(last)]
}

impl Settings {
    /// Phases make sense only beside the panel that names them.
    pub fn goes_by_phase(&self) -> bool {
        self.phases && self.panel
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: f32) {
        self.speed = stepped(&SPEEDS, speed, 0);
    }

    pub fn step_speed(&mut self, by: isize) {
        self.speed = stepped(&SPEEDS, self.speed, by);
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub fn reset_scale(&mut self) {
        self.scale = Self::default().scale;
    }

    /// Steps among the scales up to `largest`, which is as much as the window has room for.
    pub fn step_scale(&mut self, by: isize, largest: f32) {
        let fitting = SCALES.partition_point(|&scale| scale <= largest).max(1);
        self.scale = stepped(&SCALES[..fitting], self.scale, by);
    }

    /// From 0 to 1.
    pub fn volume(&self) -> f32 {
        self.volume
    }

    pub fn set_volume(&mut self, volume: f32) {
        self.volume = volume.clamp(0.0, 1.0);
    }

    /// The number of the first row and of the first column.
    pub fn origin(&self) -> usize {
        usize::from(!self.from_zero)
    }
}
