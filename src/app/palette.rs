//! The colours that the scene and the panels share.

use bevy_egui::egui::Color32;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const BACKDROP: Color32 = rgb(0x161923);
pub const PANEL: Color32 = rgb(0x202534);
pub const RAISED: Color32 = rgb(0x30374c);
pub const HOVERED: Color32 = rgb(0x414a66);
pub const SLAB: Color32 = rgb(0x2c3246);
pub const TEXT: Color32 = rgb(0xeceef4);
pub const MUTED: Color32 = rgb(0x9ca5bc);
pub const INK: Color32 = rgb(0x1d2130);
pub const IVORY: Color32 = rgb(0xf7f4ec);
/// Only ever means "this is what just scored".
pub const ACCENT: Color32 = rgb(0xffc44d);
pub const BLUE: Color32 = rgb(0x4670d4);
pub const SKY: Color32 = rgb(0x8fb4ff);
pub const HEADING: Color32 = rgb(0xf2542d);
pub const GOOD: Color32 = rgb(0x62d693);
pub const BAD: Color32 = rgb(0xff8585);
pub const GHOST: Color32 = rgb(0xe37bff);
pub const CLAIMED: Color32 = rgb(0x1f7a58);

pub fn tile(number: u8) -> Color32 {
    const TILES: [u32; 9] = [
        0xf5aea4, 0xe8d5b0, 0xa3cbf2, 0xbadf9c, 0xcdb7f2, 0x93ddcd, 0xf3b4da, 0xa9b3f7, 0xd0d4dd,
    ];
    rgb(TILES[usize::from(number.clamp(1, 9)) - 1])
}

/// A puzzle's floor, in three shades for 7, 8 and 9.
pub fn floor(number: u8) -> Color32 {
    rgb([0x434b66, 0x4b5472, 0x555f80][usize::from(number.clamp(7, 9)) - 7])
}
