//! The moment that the panels' words describe, which can be just ahead of the picture.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::motion::{Beat, Motion};
use super::timeline::{Displayed, Moment, Timeline};
use crate::solver::Phase;

#[derive(SystemParam)]
pub struct Narration<'w> {
    displayed: Res<'w, Displayed>,
    motion: Res<'w, Motion>,
    timeline: Res<'w, Timeline>,
}

impl Narration<'_> {
    /// The words usually wait for the die to land. A reversal is told from its start, since the die
    /// would otherwise knock on the rim with no word of why.
    pub fn now(&self) -> Displayed {
        let Moment { number, phase, .. } = self.displayed.moment;
        let has_set_off = phase == Phase::Turn
            && matches!(
                self.motion.current(),
                Some((Beat::Reverse | Beat::Roll(_), _))
            );
        match has_set_off
            && self
                .timeline
                .made(number + 1)
                .is_some_and(|it| it.bounced())
        {
            true => self
                .timeline
                .displayed_at(Moment::at(number + 1, Phase::Edge)),
            false => *self.displayed,
        }
    }
}
