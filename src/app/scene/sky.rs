//! The skies that islands stand in. Each chapter has its own.

use bevy_egui::egui::Color32;

use crate::app::palette::rgb;

/// Top, middle, bottom and glow. `scenery.wgsl` has the far scenery of each, in the same order.
const COLOURS: [[u32; 4]; Sky::COUNT] = [
    [0x141a3a, 0x24406e, 0x275878, 0x8fd3cb],
    [0x0b1f2e, 0x154450, 0x24665f, 0xb9e0a0],
    [0x14122f, 0x28245a, 0x3b3478, 0xa795e6],
    [0x20122e, 0x4a1f47, 0x722a4c, 0xf5a06a],
    [0x0a102c, 0x182858, 0x27437e, 0x9dbdf7],
    [0x0f1d33, 0x1f4260, 0x44607c, 0xf0c896],
    [0x1a0d1c, 0x41172c, 0x662231, 0xf27d58],
    [0x1d1433, 0x432d5c, 0x714472, 0xf5aec2],
    [0x09091c, 0x1b173e, 0x372a58, 0xe3bd78],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sky(usize);

impl Sky {
    pub const COUNT: usize = 9;

    /// After the last, they begin again.
    pub fn numbered(number: usize) -> Self {
        Self(number % Self::COUNT)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn top(self) -> Color32 {
        rgb(COLOURS[self.0][0])
    }

    pub fn middle(self) -> Color32 {
        rgb(COLOURS[self.0][1])
    }

    pub fn bottom(self) -> Color32 {
        rgb(COLOURS[self.0][2])
    }

    pub fn glow(self) -> Color32 {
        rgb(COLOURS[self.0][3])
    }

    /// The floor and the columns take a little of the sky's colour.
    pub fn stone(self) -> Color32 {
        rgb(0x666c92).lerp_to_gamma(self.bottom(), 0.25)
    }
}
