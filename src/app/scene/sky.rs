//! The skies that islands stand in. Each chapter has an hour and a place of its own.

use bevy_egui::egui::Color32;

use super::places::{self, Place};
use crate::app::palette::rgb;

#[derive(Clone, Copy)]
pub struct SkyColours {
    pub top: Color32,
    pub middle: Color32,
    pub bottom: Color32,
    /// Low in the sky, under the island.
    pub glow: Color32,
    pub cloud: Color32,
    /// The island's floor and columns.
    pub stone: Color32,
    /// The walls and the roofs of the far scenery.
    pub wall: Color32,
    pub roof: Color32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hour {
    Day,
    Dusk,
    Night,
}

/// The colours are in the order of the fields of [`SkyColours`].
#[rustfmt::skip]
const SKIES: [(Hour, &Place, [u32; 8]); Sky::COUNT] = [
    (Hour::Day, &places::TOWER, [0x4f9ad8, 0x93cdea, 0xc4e6ec, 0xfff3d6, 0xffffff, 0x7d86a8, 0xfaf0e0, 0xe8765a]),
    (Hour::Day, &places::PEAK, [0x2f8fa6, 0x6cc4c4, 0xa9e0cf, 0xf2fbe0, 0xf8fffb, 0x6f8496, 0x6a8fa8, 0xffffff]),
    (Hour::Dusk, &places::RUIN, [0x35204a, 0x83405e, 0xc8685e, 0xffb877, 0xf7a98a, 0x77678a, 0xd89a86, 0xf2c4a0]),
    (Hour::Night, &places::LIGHTHOUSE, [0x0d1734, 0x1d3c68, 0x27607e, 0x7fcfcb, 0x6fa9c4, 0x5c6a8e, 0x93aac8, 0xb0505e]),
    (Hour::Night, &places::PINE, [0x081c26, 0x114048, 0x1f6358, 0xa9d892, 0x62a88e, 0x5b7186, 0x3a3a40, 0x2f8a72]),
    (Hour::Day, &places::PAGODA, [0xb98fcc, 0xefb4cc, 0xfbd3cc, 0xfff2dc, 0xfff6f4, 0x857a9e, 0xd9605a, 0x4f6f86]),
    (Hour::Dusk, &places::MESA, [0x220e24, 0x5e1c34, 0xa03a34, 0xff9552, 0xd9694e, 0x6e5c7c, 0x9c4640, 0xd0784e]),
    (Hour::Night, &places::CRYSTAL, [0x0a0920, 0x1e1848, 0x3c2c70, 0xb896ec, 0x7a68b8, 0x605f92, 0x7a6cd0, 0xd0c0ff]),
    (Hour::Day, &places::BALLOON, [0x3d6fd0, 0x86b0ee, 0xf0d9b4, 0xffe9a8, 0xfff8ea, 0x777fa6, 0xfff4dc, 0xf0685a]),
];
/// What every sky turns to at a win: its top, middle, bottom, glow and clouds.
const SUNRISE: [u32; 5] = [0x3b4a9a, 0xd9839c, 0xffb07c, 0xfff0b0, 0xffe2c4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sky(usize);

impl Sky {
    pub const COUNT: usize = 9;

    /// Numbers past the last sky wrap round.
    pub fn numbered(number: usize) -> Self {
        Self(number % Self::COUNT)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn hour(self) -> Hour {
        SKIES[self.0].0
    }

    pub fn place(self) -> &'static Place {
        SKIES[self.0].1
    }

    pub fn colours(self) -> SkyColours {
        self.at_sunrise(0.0)
    }

    /// The colours during a win's sunrise. `risen` goes from 0 to 1.
    pub fn at_sunrise(self, risen: f32) -> SkyColours {
        let mut colours = SKIES[self.0].2.map(rgb);
        for (colour, target) in colours.iter_mut().zip(SUNRISE) {
            *colour = colour.lerp_to_gamma(rgb(target), risen);
        }
        let [top, middle, bottom, glow, cloud, stone, wall, roof] = colours;
        SkyColours {
            top,
            middle,
            bottom,
            glow,
            cloud,
            stone,
            wall,
            roof,
        }
    }
}
