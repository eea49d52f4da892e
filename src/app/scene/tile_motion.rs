//! How each solid tile moves: it arrives, rises, gives, is painted, trembles and shatters.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::coat::{self, Coat};
use super::spec::{SceneSpec, TileStyle};
use super::tween::{Pulse, Timing, Tween};
use super::{Drawing, pose, tiles};
use crate::app::frame::{Clock, Pacing};
use crate::app::playback::{Arrived, Board, Claimed, Landed, Motion, Scored, Won};
use crate::app::saved::Saved;
use crate::solver::{self, Cell};
use crate::store::Settings;

const LIFT_SECONDS: f32 = 0.22;
const LOOSE_CELLS: f32 = 0.09;
const GIVE_CELLS: f32 = -0.035;
const GIVE_SECONDS: f32 = 0.16;
const RIPPLE_CELLS: f32 = 0.06;
const CHEER_CELLS: f32 = 0.2;
const RIPPLE_SECONDS: f32 = 0.3;
const PAINT_SECONDS: f32 = 0.45;
const TREMBLE_SECONDS: f32 = 0.9;
const SHATTER_SECONDS: f32 = 1.1;
/// Undoing is quicker, since the die is already on its way back.
const MEND_SECONDS: f32 = 0.3;
const WAVE_SECONDS_PER_CELL: f32 = 0.06;
const LONGEST_WAVE_SECONDS: f32 = 0.45;
const TABLE_ARRIVAL: Arrival = Arrival {
    depth: 0.3,
    seconds: 0.24,
};
const ISLAND_ARRIVAL: Arrival = Arrival {
    depth: 3.2,
    seconds: 0.5,
};

/// How far below a new tile starts, and how long it takes to rise.
struct Arrival {
    depth: f32,
    seconds: f32,
}

#[derive(Clone, Default)]
pub struct TileMotion {
    /// 1 while the tile's piece is scoring.
    lift: Tween,
    loose: Tween,
    paint: Tween,
    gilt: Tween,
    /// 1 for a hole, and for a tile that has yet to arrive.
    sunk: Tween,
    /// The dip under a landing die.
    give: Pulse,
    ripple: Pulse,
    /// Dies away from 1.
    tremble: Tween,
    /// From 0 while it is whole to 1 once the last shard is out of sight.
    pub shattered: f32,
    pub height: f32,
}

impl TileMotion {
    pub fn coat(&self) -> Coat {
        Coat {
            paint: self.paint.value(),
            glow: self.lift.value(),
            gilt: self.gilt.value(),
        }
    }

    pub fn lamps(&self) -> f32 {
        self.gilt.value().max(self.loose.value())
    }

    pub fn trembling(&self) -> f32 {
        self.tremble.eased(EaseFunction::QuadraticIn)
    }

    pub fn is_gone(&self) -> bool {
        self.sunk.value() >= 1.0 || self.shattered >= 1.0
    }

    pub fn is_in_place(&self) -> bool {
        self.sunk.value() == 0.0 && self.shattered == 0.0
    }
}

/// Empty unless a board of solid tiles is on show.
#[derive(Resource, Default)]
pub struct TileMotions {
    /// Row by row.
    tiles: Vec<TileMotion>,
    laid: Pattern,
}

impl TileMotions {
    /// By its column and row.
    pub fn at(&self, place: IVec2) -> Option<&TileMotion> {
        let (col, row) = (
            usize::try_from(place.x).ok()?,
            usize::try_from(place.y).ok()?,
        );
        let tile = self.tiles.get(row * self.laid.cols + col);
        tile.filter(|_| col < self.laid.cols)
    }

    /// How high the tile stands, for whatever rests on it.
    pub fn height(&self, cell: Cell) -> f32 {
        self.height_under(pose::centre(cell))
    }

    pub fn height_under(&self, point: Vec3) -> f32 {
        let tile = self.at(point.xz().floor().as_ivec2());
        tile.filter(|tile| !tile.is_gone())
            .map_or(0.0, |tile| tile.height)
    }
}

/// What tells one board from another.
#[derive(Default, PartialEq)]
struct Pattern {
    cols: usize,
    numbers: Vec<u8>,
    is_island: bool,
}

impl Pattern {
    fn of(board: &solver::Board, spec: &SceneSpec) -> Self {
        if !spec.has_board || !tiles::is_solid(board) {
            return Self::default();
        }
        Self {
            cols: board.cols(),
            numbers: board.cells().map(|cell| board.number(cell)).collect(),
            is_island: spec.sky.is_some(),
        }
    }

    fn arrival(&self) -> Arrival {
        match self.is_island {
            true => ISLAND_ARRIVAL,
            false => TABLE_ARRIVAL,
        }
    }
}

pub fn plugin(app: &mut App) {
    let systems = (lay, style, react, advance);
    app.init_resource::<TileMotions>()
        .add_systems(Update, systems.chain().in_set(Drawing::Motion));
}

/// The board on show and how it is dressed.
#[derive(SystemParam)]
struct Subject<'w> {
    board: Res<'w, Board>,
    spec: Res<'w, SceneSpec>,
    settings: Res<'w, Saved<Settings>>,
    motion: Res<'w, Motion>,
}

impl Subject<'_> {
    fn style(&self, cell: Cell) -> TileStyle {
        self.spec.tiles.style(self.board.index(cell))
    }

    fn unless_calm(&self, timing: Timing) -> Timing {
        timing.stretched(f32::from(!self.settings.reduce_motion))
    }

    /// When a wave from the die reaches `cell`, and how long it takes there.
    fn wave(&self, cell: Cell, seconds: f32) -> Timing {
        let source = self.spec.die.map(|die| die.cell).unwrap_or_default();
        let distance = pose::centre(source).distance(pose::centre(cell));
        self.unless_calm(Timing {
            delay_seconds: (distance * WAVE_SECONDS_PER_CELL).min(LONGEST_WAVE_SECONDS),
            seconds,
        })
    }
}

fn lay(subject: Subject, mut arrivals: MessageReader<Arrived>, mut motions: ResMut<TileMotions>) {
    let has_arrived = arrivals.read().count() > 0;
    let pattern = Pattern::of(&subject.board, &subject.spec);
    let old = std::mem::replace(&mut motions.laid, pattern);
    let new = &motions.laid;
    let is_same_size = (old.cols, old.numbers.len()) == (new.cols, new.numbers.len());
    // An edit changes the tiles where they are. Only another board arrives.
    if old == *new || (is_same_size && !has_arrived) {
        return;
    }
    let fresh = |cell| {
        let style = subject.style(cell);
        let coat = Coat::at_rest(style, subject.spec.tiles.are_lit);
        let rise = subject.wave(cell, new.arrival().seconds);
        let sunk = f32::from(style == TileStyle::Hole);
        TileMotion {
            paint: Tween::resting(coat.paint),
            gilt: Tween::resting(coat.gilt),
            sunk: Tween::new(1.0, sunk, rise.stretched(f32::from(has_arrived))),
            shattered: f32::from(style == TileStyle::Fallen),
            ..default()
        }
    };
    let cells = subject.board.cells().take(new.numbers.len());
    motions.tiles = cells.map(fresh).collect();
}

fn style(subject: Subject, mut motions: ResMut<TileMotions>) {
    if motions.tiles.is_empty() {
        return;
    }
    let (board, tiles) = (&subject.board, &subject.spec.tiles);
    let mut lifts = vec![0.0; board.area()];
    for (cell, lift) in coat::raised(board, tiles) {
        lifts[board.index(cell)] = lift;
    }
    let soon = subject.unless_calm(Timing::now(LIFT_SECONDS));
    for ((cell, tile), lift) in board.cells().zip(&mut motions.tiles).zip(lifts) {
        let timing = |seconds| {
            subject
                .wave(cell, seconds)
                .stretched(subject.motion.stretch())
        };
        let mut rise = timing(LIFT_SECONDS);
        if lift == 0.0 || tiles.search.is_some() {
            rise.delay_seconds = 0.0;
        }
        tile.lift.aim(lift, rise);

        let style = subject.style(cell);
        let coat = Coat::at_rest(style, tiles.are_lit);
        tile.paint.aim(coat.paint, timing(PAINT_SECONDS));
        tile.gilt.aim(coat.gilt, timing(PAINT_SECONDS));
        let is_loose = style == TileStyle::Loose || tiles.are_lit;
        tile.loose.aim(f32::from(is_loose), soon);
        let sunk = f32::from(style == TileStyle::Hole);
        if sunk != tile.sunk.target() {
            tile.sunk.aim(sunk, soon.stretched(2.0));
        }
    }
}

#[derive(SystemParam)]
struct Happenings<'w, 's> {
    landings: MessageReader<'w, 's, Landed>,
    scores: MessageReader<'w, 's, Scored>,
    claims: MessageReader<'w, 's, Claimed>,
    wins: MessageReader<'w, 's, Won>,
}

fn react(subject: Subject, mut happenings: Happenings, mut motions: ResMut<TileMotions>) {
    let landed = happenings.landings.read().last().map(|landed| landed.cell);
    let scored = happenings.scores.read().last().map(|scored| scored.cell);
    let claimed = happenings.claims.read().last().map(|claimed| claimed.cell);
    let is_won = happenings.wins.read().count() > 0;
    if motions.tiles.is_empty() {
        return;
    }
    let (board, tiles) = (&subject.board, &subject.spec.tiles);
    // Another board may have been put on show since the die landed.
    let piece_of = |cell: Option<Cell>| {
        let cell = cell.and_then(|cell| board.cell(cell.row(), cell.col()));
        let cell = cell.filter(|&cell| coat::number(board, tiles, cell) != 0 && !tiles.are_apart);
        cell.map(|cell| board.region(cell)).unwrap_or_default()
    };
    let rippling = piece_of(scored.or(claimed));
    let trembling = piece_of(landed.filter(|_| tiles.are_cracked));
    for (cell, tile) in board.cells().zip(&mut motions.tiles) {
        let timing = |seconds| {
            subject
                .wave(cell, seconds)
                .stretched(subject.motion.stretch())
        };
        if landed == Some(cell) {
            tile.give = Pulse::new(GIVE_CELLS, timing(GIVE_SECONDS));
        } else if rippling.contains(&cell) {
            tile.ripple = Pulse::new(RIPPLE_CELLS, timing(RIPPLE_SECONDS));
        }
        if trembling.contains(&cell) {
            tile.tremble = Tween::new(1.0, 0.0, subject.unless_calm(Timing::now(TREMBLE_SECONDS)));
        }
        if is_won {
            let timing = subject.wave(cell, RIPPLE_SECONDS).stretched(2.0);
            tile.ripple = Pulse::new(CHEER_CELLS, timing);
        }
    }
}

fn advance(
    clock: Res<Clock>,
    subject: Subject,
    mut motions: ResMut<TileMotions>,
    mut pacing: ResMut<Pacing>,
) {
    let seconds = clock.delta_seconds();
    let depth = motions.laid.arrival().depth;
    for (cell, tile) in subject.board.cells().zip(&mut motions.tiles) {
        let mut is_moving = false;
        for tween in [
            &mut tile.lift,
            &mut tile.loose,
            &mut tile.paint,
            &mut tile.gilt,
            &mut tile.sunk,
            &mut tile.give,
            &mut tile.ripple,
            &mut tile.tremble,
        ] {
            is_moving |= tween.advance(seconds);
        }
        let wanted = f32::from(subject.style(cell) == TileStyle::Fallen);
        let (least, most) = match subject.settings.reduce_motion {
            true => (-1.0, 1.0),
            false => (-seconds / MEND_SECONDS, seconds / SHATTER_SECONDS),
        };
        tile.shattered = wanted.clamp(tile.shattered + least, tile.shattered + most);
        if is_moving || tile.shattered != wanted {
            pacing.keep_moving();
        }
        tile.height = pose::LIFT_CELLS * tile.lift.value()
            + LOOSE_CELLS * tile.loose.value()
            + tile.give.height()
            + tile.ripple.height()
            - depth * tile.sunk.value();
    }
}
