//! What happens on the board, written at the moment that it is seen. Effects and sound listen.

use bevy::prelude::*;

use crate::solver::Cell;

/// Another board has been put on show.
#[derive(Message)]
pub struct Arrived;

/// The die has come down on a tile.
#[derive(Message)]
pub struct Landed {
    pub cell: Cell,
    /// The number of the move. It is `None` when a roll is being taken back.
    pub number: Option<u64>,
}

/// A move has earned its points.
#[derive(Message)]
pub struct Scored {
    pub cell: Cell,
    pub tile: u8,
    pub region_size: u32,
}

impl Scored {
    pub fn points(&self) -> u32 {
        u32::from(self.tile) * self.region_size
    }
}

/// The heading has met the rim.
#[derive(Message)]
pub struct Reversed;

/// The die was asked to roll where it cannot.
#[derive(Message)]
pub struct Refused;

/// The die has taken a target.
#[derive(Message)]
pub struct Claimed {
    pub cell: Cell,
    /// How many it has now.
    pub count: usize,
}

/// The player got something wrong, such as the face that lands on a target.
#[derive(Message)]
pub struct Missed;

#[derive(Message)]
pub struct Won;

/// The first, second or third star of a win has arrived.
#[derive(Message)]
pub struct StarEarned(pub u8);

pub fn plugin(app: &mut App) {
    app.add_message::<Arrived>()
        .add_message::<Landed>()
        .add_message::<Scored>()
        .add_message::<Reversed>()
        .add_message::<Refused>()
        .add_message::<Claimed>()
        .add_message::<Missed>()
        .add_message::<Won>()
        .add_message::<StarEarned>();
}
