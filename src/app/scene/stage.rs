//! The usual pictures of playback, for a mode to start its own [`Show`] from.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::show::{Arrow, Dress, Figure, Lane, Mark, Path, PointerUse, Shape, Show};
use crate::app::palette;
use crate::app::playback::{Beat, Board, Motion, Search, Shown, Timeline};
use crate::app::saved::Saved;
use crate::solver::{Cell, Heading};
use crate::store::Settings;
use crate::text::Phase;

const TRAIL_MOVES: u64 = 12;
/// How far a refused die tips, as a part of a whole roll.
const LEAN: f32 = 0.2;
/// How far the die rocks on after it lands, as a part of a whole roll.
const ROCK: f32 = 0.075;

#[derive(SystemParam)]
pub struct Stage<'w> {
    board: Res<'w, Board>,
    timeline: Res<'w, Timeline>,
    shown: Res<'w, Shown>,
    motion: Res<'w, Motion>,
    settings: Res<'w, Saved<Settings>>,
}

impl Stage<'_> {
    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    /// The move that the picture is on its way to.
    pub fn going_to(&self) -> Option<u64> {
        self.motion.upcoming().map(|next| next.moment.number)
    }

    /// The board and the die.
    pub fn plain(&self) -> Show {
        let die = Figure {
            cell: self.shown.cell,
            die: self.shown.die,
            tip: self.tip(),
            faces: None,
            lane: Lane::Whole,
        };
        Show {
            has_board: true,
            die: Some(die),
            can_see_through: true,
            ..default()
        }
    }

    /// With the heading, and the piece that scores.
    pub fn by_the_rules(&self) -> Show {
        let Shown {
            moment, made, cell, ..
        } = *self.shown;
        let mut show = self.plain();
        let reversing = match self.motion.current() {
            Some((Beat::Reverse, fraction)) => Some(fraction),
            _ => None,
        };
        // A roll by hand takes the heading with it.
        let heading = match self.motion.current() {
            Some((Beat::Roll(way), _)) => way,
            _ => self.shown.heading,
        };
        show.arrow = Some(Arrow { heading, reversing });
        if made.is_some() && self.timeline.abilities.score {
            show.tiles.scoring = moment.has_scored().then_some(cell);
            if let Some(count) = moment.counted {
                light_in_order(
                    &mut show,
                    &self.board,
                    Search::until(&self.board, cell, count),
                    cell,
                );
            }
        }
        show
    }

    /// With everything that helps to follow a move, as far as the settings ask for it.
    pub fn explained(&self) -> Show {
        let moment = self.shown.moment;
        let mut show = self.by_the_rules();
        show.comparison = self.shown.made.filter(|_| moment.phase >= Phase::Roll);
        show.tiles.shows_points = self.settings.points;
        show.pointer = PointerUse::Rolls;
        if self.settings.trail {
            let last = moment.number - u64::from(moment.phase == Phase::Edge);
            show.path = Path {
                cells: self.timeline.path(last.saturating_sub(TRAIL_MOVES), last),
                is_ahead: false,
            };
        }
        show
    }

    fn tip(&self) -> Option<(Heading, f32)> {
        match self.motion.current() {
            Some((Beat::Roll(way) | Beat::Unroll(way), time)) => Some((way, topple(time))),
            Some((Beat::Lean(way), time)) => Some((way, lean(time))),
            _ if self.settings.reduce_motion => None,
            _ => self.motion.settling().map(|(way, time)| (way, rock(time))),
        }
    }
}

/// The region is dark until the search counts it, and the tiles in the queue are outlined.
fn light_in_order(show: &mut Show, board: &Board, search: Search, start: Cell) {
    let dress = &mut show.tiles.dress;
    *dress = vec![Dress::Plain; board.area()];
    for cell in board.region(start).into_iter().skip(search.counted.len()) {
        dress[board.index(cell)] = Dress::Muted;
    }
    let outline = |&cell: &Cell| Mark::new(cell, Shape::Dashes, palette::TEXT);
    show.marks.extend(search.queue.iter().map(outline));
    show.tiles.search = Some(search);
}

/// A heavy cube is slow to reach its balance, and then falls.
fn topple(time: f32) -> f32 {
    /// The part of the roll that goes at an even speed.
    const EVEN: f32 = 0.5;
    EVEN * time + (1.0 - EVEN) * time.powi(3)
}

fn lean(time: f32) -> f32 {
    let rise = (time / Beat::IMPACT).min(1.0);
    let fall = ((time - Beat::IMPACT) / (1.0 - Beat::IMPACT)).max(0.0);
    LEAN * EaseFunction::SineOut.sample_clamped(rise) * (1.0 - fall * fall)
}

/// Two small bounces, the second much the lower.
fn rock(time: f32) -> f32 {
    ROCK * (2.0 * PI * time).sin().abs() * (1.0 - time).powi(2)
}
