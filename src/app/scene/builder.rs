//! The usual pictures of playback, for a mode to start its own [`SceneSpec`] from.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::spec::{Arrow, DiePose, Mark, Path, PointerUse, SceneSpec, Shape, TileStyle};
use crate::app::palette;
use crate::app::playback::{Beat, Board, Displayed, Motion, Search, Timeline};
use crate::app::saved::Saved;
use crate::solver::Phase;
use crate::solver::{Cell, Heading};
use crate::store::Settings;

const TRAIL_MOVES: u64 = 12;
/// How far a refused die tips, as a part of a whole roll.
const LEAN: f32 = 0.2;
/// How far the die rocks on after it lands, as a part of a whole roll.
const ROCK: f32 = 0.075;

#[derive(SystemParam)]
pub struct SceneBuilder<'w> {
    board: Res<'w, Board>,
    timeline: Res<'w, Timeline>,
    displayed: Res<'w, Displayed>,
    motion: Res<'w, Motion>,
    settings: Res<'w, Saved<Settings>>,
}

impl SceneBuilder<'_> {
    pub fn displayed(&self) -> &Displayed {
        &self.displayed
    }

    /// The move that the picture is on its way to.
    pub fn going_to(&self) -> Option<u64> {
        self.motion.upcoming().map(|next| next.moment.number)
    }

    /// The board and the die.
    pub fn plain(&self) -> SceneSpec {
        let die = DiePose {
            tip: self.tip(),
            ..DiePose::resting(self.displayed.cell, self.displayed.die)
        };
        SceneSpec {
            has_board: true,
            die: Some(die),
            can_see_through: true,
            ..default()
        }
    }

    /// [`Self::plain`], with the heading's arrow and the region that scores.
    pub fn by_the_rules(&self) -> SceneSpec {
        let Displayed {
            moment, made, cell, ..
        } = *self.displayed;
        let mut spec = self.plain();
        let reversing = match self.motion.current() {
            Some((Beat::Reverse, fraction)) => Some(fraction),
            _ => None,
        };
        // A roll by hand takes the heading with it.
        let heading = match self.motion.current() {
            Some((Beat::Roll(way), _)) => way,
            _ => self.displayed.heading,
        };
        spec.arrow = Some(Arrow { heading, reversing });
        if made.is_some() && self.timeline.abilities.score {
            spec.tiles.scoring = moment.has_scored().then_some(cell);
            if let Some(count) = moment.counted {
                light_in_order(
                    &mut spec,
                    &self.board,
                    Search::until(&self.board, cell, count),
                    cell,
                );
            }
        }
        spec
    }

    /// [`Self::by_the_rules`], with the points and the trail if they are switched on. A and B are
    /// shown only if the panel or a presentation says what they are.
    pub fn explained(&self, is_presenting: bool) -> SceneSpec {
        let moment = self.displayed.moment;
        let mut spec = self.by_the_rules();
        let compares = (self.settings.panel || is_presenting) && moment.phase >= Phase::Roll;
        spec.comparison = self.displayed.made.filter(|_| compares);
        spec.tiles.shows_points = self.settings.points;
        spec.pointer = PointerUse::Rolls;
        if self.settings.trail {
            let last = moment.number - u64::from(moment.phase == Phase::Edge);
            spec.path = Path {
                cells: self.timeline.path(last.saturating_sub(TRAIL_MOVES), last),
                is_ahead: false,
            };
        }
        spec
    }

    fn tip(&self) -> Option<(Heading, f32)> {
        match self.motion.current() {
            Some((Beat::Roll(way) | Beat::Unroll(way), time)) => Some((way, topple(time))),
            Some((Beat::Lean(way), time)) => Some((way, lean(time))),
            _ if self.settings.reduce_motion => None,
            Some((Beat::Reverse, time)) => Some(knock(self.displayed.heading, time)),
            _ => self.motion.settling().map(|(way, time)| (way, rock(time))),
        }
    }
}

/// The region is dark until the search counts it, and the tiles in the queue are outlined.
fn light_in_order(spec: &mut SceneSpec, board: &Board, search: Search, start: Cell) {
    let style = &mut spec.tiles.styles;
    *style = vec![TileStyle::Plain; board.area()];
    for cell in board.region(start).into_iter().skip(search.counted.len()) {
        style[board.index(cell)] = TileStyle::Muted;
    }
    let outline = |&cell: &Cell| Mark::new(cell, Shape::Dashes, palette::TEXT);
    spec.marks.extend(search.queue.iter().map(outline));
    spec.tiles.search = Some(search);
}

/// How far a roll has tipped at `time`. A heavy cube is slow to reach its balance, then falls.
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

/// The die tips until it strikes the rim, and is thrown back onto its other edge.
fn knock(way: Heading, time: f32) -> (Heading, f32) {
    const STRIKE: f32 = 0.3;
    const RECOIL: f32 = 0.2;
    /// The part of the time after the blow in which the die comes level again.
    const RETURN: f32 = 0.25;
    match (time - Beat::IMPACT) / (1.0 - Beat::IMPACT) {
        ..0.0 => (way, STRIKE * (time / Beat::IMPACT).powi(2)),
        since @ ..RETURN => (way, STRIKE * (1.0 - since / RETURN)),
        since => {
            let thrown = (PI * (since - RETURN) / (1.0 - RETURN)).sin();
            (way.rotated(2), RECOIL * thrown)
        }
    }
}

/// How far the die rocks after landing: two small bounces, the second much the lower.
fn rock(time: f32) -> f32 {
    ROCK * (2.0 * PI * time).sin().abs() * (1.0 - time).powi(2)
}
