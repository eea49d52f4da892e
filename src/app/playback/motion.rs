//! Animates the picture until it catches up with the timeline, which never waits.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::Board;
use super::happenings::*;
use super::timeline::{Displayed, Timeline};
use crate::app::frame::{Clock, Frame, Pacing};
use crate::solver::{self, Heading};

/// Further behind than this, the picture skips rolls rather than race through them.
const MOST_ROLLS_BEHIND: usize = 6;
/// How long the die rocks after a landing, at the usual tempo.
const SETTLING_SECONDS: f32 = 0.3;

/// One thing that the picture does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// The heading meets the rim and swings round.
    Reverse,
    Roll(Heading),
    /// A roll that is being taken back.
    Unroll(Heading),
    /// The die leans that way and falls back.
    Lean(Heading),
    /// The search counts a region's tiles, from one count to another.
    Count {
        from: u32,
        to: u32,
    },
    /// The piece under the die lifts, turns a quarter and is set down.
    Swing {
        is_clockwise: bool,
        welds: bool,
    },
    /// A swing that is being taken back.
    Unswing {
        is_clockwise: bool,
    },
    /// The piece strains to turn, and falls back.
    Jam {
        is_clockwise: bool,
    },
    /// Takes no time. It changes what is displayed once the beats before it are over.
    Rest,
}

impl Beat {
    /// How far through a reversal, a lean or a jam the blow comes.
    pub const IMPACT: f32 = 0.35;
}

/// How long things take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tempo {
    pub roll_seconds: f32,
    /// Multiplies the length of every effect that follows a landing. At 0 there are none.
    pub stretch: f32,
}

impl Tempo {
    pub const INSTANT: Self = Self {
        roll_seconds: 0.0,
        stretch: 0.0,
    };
    pub const BY_HAND: Self = Self {
        roll_seconds: 0.24,
        stretch: 0.9,
    };

    /// Slow speeds are slow motion: the roll keeps its share of the move.
    pub fn at_speed(moves_per_second: f32) -> Self {
        /// Above this speed there is no time to rest, so the die rolls almost without stopping.
        const BRISK_MOVES_PER_SECOND: f32 = 3.0;
        let roll_share = match moves_per_second > BRISK_MOVES_PER_SECOND {
            true => 0.75,
            false => 0.5,
        };
        Self {
            roll_seconds: roll_share / moves_per_second,
            stretch: 1.0 / moves_per_second,
        }
    }

    fn seconds(self, beat: Beat) -> f32 {
        const ROLLS_IN_A_REVERSAL: f32 = 0.9;
        const ROLLS_IN_A_LEAN: f32 = 1.3;
        const ROLLS_IN_A_SWING: f32 = 3.0;
        const ROLLS_IN_AN_UNSWING: f32 = 1.7;
        const ROLLS_IN_A_JAM: f32 = 2.4;
        const SECONDS_FOR_A_TILE: f32 = 0.35;
        const LONGEST_COUNT_SECONDS: f32 = 3.0;
        match beat {
            Beat::Roll(_) | Beat::Unroll(_) => self.roll_seconds,
            Beat::Reverse => self.roll_seconds * ROLLS_IN_A_REVERSAL,
            Beat::Lean(_) => self.roll_seconds * ROLLS_IN_A_LEAN,
            Beat::Swing { .. } => self.roll_seconds * ROLLS_IN_A_SWING,
            Beat::Unswing { .. } => self.roll_seconds * ROLLS_IN_AN_UNSWING,
            Beat::Jam { .. } => self.roll_seconds * ROLLS_IN_A_JAM,
            Beat::Count { from, to } => {
                let unhurried = (to - from) as f32 * SECONDS_FOR_A_TILE;
                unhurried.min(LONGEST_COUNT_SECONDS) * self.stretch
            }
            Beat::Rest => 0.0,
        }
    }
}

/// A beat that is waiting to be shown.
#[derive(Clone)]
pub(super) struct Queued {
    pub beat: Beat,
    pub tempo: Tempo,
    /// How things stand once the beat is over.
    pub then: Displayed,
    /// The board once the beat is over, if the beat changes it.
    pub board: Option<solver::Board>,
}

impl Queued {
    fn finish(&self, displayed: &mut Displayed, board: &mut ResMut<Board>) {
        *displayed = self.then;
        if let Some(changed) = &self.board {
            board.set_if_neq(Board(changed.clone()));
        }
    }
}

#[derive(Resource, Default)]
pub struct Motion {
    steps: VecDeque<Queued>,
    /// How much of the first step has been shown, from 0 to 1.
    fraction: f32,
    stretch: f32,
    /// The way of the last roll, and how much of its settling has been shown.
    settling: Option<(Heading, f32)>,
}

impl Motion {
    /// What is being shown, and how much of it has been.
    pub fn current(&self) -> Option<(Beat, f32)> {
        self.steps.front().map(|step| (step.beat, self.fraction))
    }

    /// How things will stand when the current beat is over.
    pub fn upcoming(&self) -> Option<&Displayed> {
        self.steps.front().map(|step| &step.then)
    }

    pub fn settling(&self) -> Option<(Heading, f32)> {
        self.settling
    }

    /// See [`Tempo::stretch`]. It is 0 after a seek, which is instant.
    pub fn stretch(&self) -> f32 {
        self.stretch
    }

    pub fn is_still(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn push(
        &mut self,
        next: Queued,
        displayed: &mut Displayed,
        board: &mut ResMut<Board>,
    ) {
        // A lean or a count only fills time, so it gives way to whatever comes next.
        let is_filler = |step: &Queued| matches!(step.beat, Beat::Lean(_) | Beat::Count { .. });
        for step in self.steps.iter_mut().filter(|step| is_filler(step)) {
            step.tempo.roll_seconds = step.tempo.roll_seconds.min(Tempo::BY_HAND.roll_seconds);
            step.tempo.stretch = 0.0;
        }
        self.steps.push_back(next);
        while self.rolls_behind() > MOST_ROLLS_BEHIND {
            if let Some(skipped) = self.steps.pop_front() {
                skipped.finish(displayed, board);
                self.fraction = 0.0;
            }
        }
    }

    fn rolls_behind(&self) -> usize {
        let is_roll = |beat| matches!(beat, Beat::Roll(_) | Beat::Unroll(_) | Beat::Lean(_));
        self.steps.iter().filter(|step| is_roll(step.beat)).count()
    }
}

/// The set in which `Motion` advances. Systems that make moves as time passes order against it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Advance;

pub fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_systems(Update, advance.in_set(Advance).in_set(Frame::Time))
        .add_systems(Update, stay_awake.in_set(Frame::Present));
}

#[derive(SystemParam)]
struct Announcer<'w> {
    landings: MessageWriter<'w, Landed>,
    scores: MessageWriter<'w, Scored>,
    reversals: MessageWriter<'w, Reversed>,
    refusals: MessageWriter<'w, Refused>,
    lifts: MessageWriter<'w, Lifted>,
    jams: MessageWriter<'w, Jammed>,
    set_downs: MessageWriter<'w, SetDown>,
    rewinds: MessageWriter<'w, Rewound>,
}

impl Announcer<'_> {
    fn start(&mut self, beat: Beat) {
        if let Beat::Swing { .. } | Beat::Unswing { .. } | Beat::Jam { .. } = beat {
            self.lifts.write(Lifted);
        }
    }

    fn impact(&mut self, beat: Beat) {
        match beat {
            Beat::Reverse => _ = self.reversals.write(Reversed),
            Beat::Lean(_) => _ = self.refusals.write(Refused),
            Beat::Jam { .. } => _ = self.jams.write(Jammed),
            _ => {}
        }
    }

    fn end(
        &mut self,
        Queued {
            beat, then, board, ..
        }: Queued,
        keeps_score: bool,
    ) {
        let cell = then.cell;
        match beat {
            Beat::Swing { welds, .. } => {
                _ = self.set_downs.write(SetDown {
                    hinge: cell,
                    has_welded: welds,
                })
            }
            Beat::Rest if board.is_some() => _ = self.rewinds.write(Rewound),
            _ => {}
        }
        if let Beat::Roll(_) | Beat::Unroll(_) = beat {
            let number = matches!(beat, Beat::Roll(_)).then_some(then.moment.number);
            self.landings.write(Landed { cell, number });
        }
        let earns = matches!(beat, Beat::Roll(_) | Beat::Count { .. }) && then.moment.has_scored();
        if let Some(made) = then.made.filter(|_| earns && keeps_score) {
            self.scores.write(Scored {
                cell,
                tile: made.tile(),
                region_size: made.region_size(),
            });
        }
    }
}

fn advance(
    clock: Res<Clock>,
    timeline: Res<Timeline>,
    mut motion: ResMut<Motion>,
    mut displayed: ResMut<Displayed>,
    mut board: ResMut<Board>,
    mut announcer: Announcer,
) {
    let settled = clock.delta_seconds() / (SETTLING_SECONDS * motion.stretch).max(f32::EPSILON);
    motion.settling = (motion.settling)
        .map(|(way, fraction)| (way, fraction + settled))
        .filter(|&(_, fraction)| fraction < 1.0);

    // The further behind the picture is, the faster it goes.
    let mut seconds_left = clock.delta_seconds() * motion.rolls_behind().max(1) as f32;
    while let Some(step) = motion.steps.front().cloned() {
        let length = step.tempo.seconds(step.beat);
        let needed = length * (1.0 - motion.fraction);
        let reached = match seconds_left >= needed {
            true => 1.0,
            false => motion.fraction + seconds_left / length,
        };
        if motion.fraction == 0.0 && reached > 0.0 {
            announcer.start(step.beat);
        }
        if motion.fraction < Beat::IMPACT && reached >= Beat::IMPACT {
            announcer.impact(step.beat);
        }
        motion.stretch = step.tempo.stretch;
        motion.fraction = reached;
        if reached < 1.0 {
            if let Beat::Count { from, to } = step.beat {
                displayed.moment.counted = Some(from + ((to - from) as f32 * reached) as u32);
            }
            break;
        }
        seconds_left -= needed;
        motion.steps.pop_front();
        motion.fraction = 0.0;
        if let Beat::Roll(way) | Beat::Unroll(way) = step.beat {
            motion.settling = Some((way, 0.0));
        }
        step.finish(&mut displayed, &mut board);
        announcer.end(step, timeline.abilities.score);
    }
}

fn stay_awake(motion: Res<Motion>, mut pacing: ResMut<Pacing>) {
    if !motion.is_still() || motion.settling.is_some() {
        pacing.keep_moving();
    }
}
