//! The colours and the lettering that the scene and the panels share.

use bevy_egui::egui::Color32;

pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Pretendard-Regular.otf");
pub const SEMIBOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Pretendard-SemiBold.otf");

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const FELT: Color32 = rgb(0x113d3a);
pub const PANEL: Color32 = rgb(0x11191c);
/// The background of code and of text fields.
pub const WELL: Color32 = rgb(0x090f11);
pub const RAISED: Color32 = rgb(0x242e32);
pub const HOVERED: Color32 = rgb(0x344247);
pub const SELECTED: Color32 = rgb(0x2a7066);
pub const TEXT: Color32 = rgb(0xf4f0e6);
pub const MUTED: Color32 = rgb(0xadbabb);
pub const FAINT: Color32 = rgb(0x68777a);
/// Text on a light background.
pub const INK: Color32 = rgb(0x16211f);
/// Rewards: points that have just been scored, claimed pieces and stars.
pub const GOLD: Color32 = rgb(0xffc64b);
/// Only ever means the heading.
pub const HEADING: Color32 = rgb(0xff5224);
/// The heading's colour, light enough to read as text.
pub const HEADING_TEXT: Color32 = rgb(0xff906b);
pub const GOOD: Color32 = rgb(0x7be0a4);
pub const BAD: Color32 = rgb(0xff7d96);
/// Whatever belongs to the program being checked.
pub const GHOST: Color32 = rgb(0xe6a8ff);
pub const GEM: Color32 = rgb(0xff3aa0);
pub const BRICK: Color32 = rgb(0xb86a78);
/// The tile that the keys act on.
pub const CURSOR: Color32 = rgb(0x29d8ff);

/// For each number from 1 to 9: its tile, its digit, and its pips.
const NUMBERS: [[u32; 3]; 9] = [
    [0xff9483, 0x5c1610, 0xe0281a],
    [0xf5cfa0, 0x5a3310, 0xc9741a],
    [0x86c9ff, 0x11335e, 0x1478e0],
    [0xb2e07a, 0x24470e, 0x489c10],
    [0xc6a3fa, 0x351a63, 0x7a3ae0],
    [0x6fe0cc, 0x0b463e, 0x009c88],
    [0xffaad8, 0x611440, 0xd63a90],
    [0x8597f0, 0x141a55, 0x4753d6],
    [0xdde3e8, 0x2c353d, 0x66737f],
];

fn of_number(number: u8) -> [Color32; 3] {
    NUMBERS[usize::from(number.clamp(1, 9)) - 1].map(rgb)
}

pub fn tile(number: u8) -> Color32 {
    of_number(number)[0]
}

pub fn digit(number: u8) -> Color32 {
    of_number(number)[1]
}

/// The tile's hue, deep enough to show on a white die.
pub fn pips(number: u8) -> Color32 {
    of_number(number)[2]
}
