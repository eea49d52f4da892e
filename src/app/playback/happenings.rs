//! What happens on the board, written at the moment that it is seen. Effects and sound listen.

use bevy::ecs::system::SystemParam;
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

/// A piece has been lifted, to swing.
#[derive(Message)]
pub struct Lifted;

/// A piece that has swung has been set down, and the board has changed to match.
#[derive(Message)]
pub struct SetDown {
    pub hinge: Cell,
    pub has_welded: bool,
}

/// A swing is about to be taken back, and the board is again as it was before it.
#[derive(Message)]
pub struct Rewound;

/// A piece has met what jams it.
#[derive(Message)]
pub struct Jammed;

/// The die has taken a target.
#[derive(Message)]
pub struct Claimed {
    pub cell: Cell,
    /// How many targets the die has taken so far.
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

/// The messages that mean a changed board is another board, and not an edit of the last.
#[derive(SystemParam)]
pub struct Replacements<'w, 's> {
    arrivals: MessageReader<'w, 's, Arrived>,
    set_downs: MessageReader<'w, 's, SetDown>,
    rewinds: MessageReader<'w, 's, Rewound>,
}

impl Replacements<'_, '_> {
    pub fn any(&mut self) -> bool {
        self.arrivals.read().count() + self.set_downs.read().count() + self.rewinds.read().count()
            > 0
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Arrived>()
        .add_message::<Landed>()
        .add_message::<Scored>()
        .add_message::<Reversed>()
        .add_message::<Refused>()
        .add_message::<Lifted>()
        .add_message::<SetDown>()
        .add_message::<Rewound>()
        .add_message::<Jammed>()
        .add_message::<Claimed>()
        .add_message::<Missed>()
        .add_message::<Won>()
        .add_message::<StarEarned>();
}
