//! Moving along a timeline, which every mode shares, and rolling by hand.

use super::motion::{Hop, Motion};
use super::{Action, Game, Mode};
use crate::lang::{Lang, Phrase};
use crate::solver::{Heading, Move};
use crate::store::Toggle;
use crate::text::Phase;

/// Faster than this, autoplay makes whole moves even when phases are on.
const FASTEST_PHASES_PER_SECOND: f32 = 4.0;
/// Rolls take their usual time up to this speed, and shrink in proportion above it.
const UNHURRIED_MOVES_PER_SECOND: f32 = 1.5;

impl Game {
    pub(super) fn apply_to_transport(&mut self, action: &Action) {
        if !matches!(action, Action::OtherKey) {
            self.clear_passing_notices();
        }
        match *action {
            Action::PlayPause if self.playing => {}
            Action::PlayPause => return self.play(),
            Action::Step | Action::Redo => self.forward(self.has_phases()),
            Action::Back | Action::Undo => self.backward(),
            Action::Seek(number) => self.jump(number),
            Action::NextReversal => self.seek_reversal(),
            Action::Arrow(on_screen) => {
                self.enter(Mode::Roll);
                self.roll_by_hand(on_screen);
            }
            _ => return,
        }
        self.playing = false;
    }

    pub(super) fn apply_to_roll(&mut self, action: Action) -> Option<Action> {
        match action {
            Action::Step => {
                let made = self.timeline().now().state().step(self.timeline().board());
                self.push_move(made);
            }
            Action::Restart => self.jump(0),
            Action::Cancel => self.enter(self.roll.1),
            Action::NextReversal => {}
            other => return Some(other),
        }
        None
    }

    fn has_phases(&self) -> bool {
        self.mode == Mode::Watch && self.settings.is_on(Toggle::Phases)
    }

    /// Whether moves are being shown one phase at a time right now.
    pub fn shows_phases(&self) -> bool {
        self.has_phases() && (!self.playing || self.settings.speed() <= FASTEST_PHASES_PER_SECOND)
    }

    fn play(&mut self) {
        let is_replay = self.timeline().is_at_end();
        if is_replay {
            self.jump(0);
        }
        self.playing = !self.timeline().is_at_end();
        self.credit = if is_replay { 0.5 } else { 1.0 };
    }

    /// Lets time pass for the picture and for autoplay.
    pub(super) fn advance(&mut self, seconds: f32) {
        let speed = self.settings.speed();
        self.motion.advance(
            seconds,
            if self.playing {
                (speed / UNHURRIED_MOVES_PER_SECOND).max(1.0)
            } else {
                1.0
            },
        );
        if !self.playing || self.dialog.is_some() {
            return;
        }
        self.credit += seconds * speed;
        match self.credit as u64 {
            0 => {}
            1 => self.forward(self.shows_phases()),
            moves => self.jump(self.timeline().cursor() + moves),
        }
        self.credit = self.credit.fract();
        self.playing = !self.timeline().is_at_end();
    }

    pub(super) fn jump(&mut self, number: u64) {
        self.timeline_mut().seek(number);
        self.motion = Motion::default();
    }

    fn seek_reversal(&mut self) {
        let timeline = self.timeline();
        match timeline
            .walk()
            .next_reversal(timeline.cursor())
            .filter(|&number| number <= timeline.last())
        {
            Some(number) => {
                self.jump(number - 1);
                self.forward(self.has_phases());
            }
            None => self.notify(Phrase::of(Lang::no_more_reversals), false),
        }
    }

    /// One move on, or one phase on.
    pub(super) fn forward(&mut self, by_phase: bool) {
        let timeline = self.timeline_mut();
        if timeline.is_at_end() {
            return;
        }
        let first_new = Phase::ALL[(timeline.phase as usize + 1) % Phase::ALL.len()];
        timeline.seek(timeline.cursor() + u64::from(first_new == Phase::Edge));
        if by_phase {
            timeline.phase = first_new;
        }
        let (number, tips) = (
            timeline.cursor(),
            (first_new..=timeline.phase).contains(&Phase::Roll),
        );
        match timeline.made(number).filter(|_| tips) {
            Some(made) => self.motion.push(Hop::forward(&made, number)),
            None => self.motion.begin_phase(),
        }
    }

    fn backward(&mut self) {
        let by_phase = self.has_phases();
        let timeline = self.timeline_mut();
        let (number, phase) = (timeline.cursor(), timeline.phase);
        let Some(made) = timeline.made(number).filter(|_| number > timeline.first()) else {
            return;
        };
        match (phase as usize).checked_sub(1).filter(|_| by_phase) {
            Some(earlier) => timeline.phase = Phase::ALL[earlier],
            None => timeline.seek(number - 1),
        }
        if !by_phase || phase == Phase::Roll {
            self.motion.push(Hop::backward(&made, number));
        } else {
            self.motion = Motion::default();
        }
    }

    /// Rolls the way that an arrow key points. Returns the move, unless it would leave the board.
    pub(super) fn roll_by_hand(&mut self, on_screen: Heading) -> Option<Move> {
        let (way, timeline) = (self.camera.on_board(on_screen), self.timeline());
        let state = timeline.now().state();
        let made = state.roll(timeline.board(), way);
        match made {
            Some(made) => self.push_move(made),
            None => self.motion.push(Hop::wobble(state, way, timeline.cursor())),
        }
        self.settings.has_rolled = true;
        made
    }

    fn push_move(&mut self, made: Move) {
        self.timeline_mut().push(made);
        self.motion
            .push(Hop::forward(&made, self.timeline().cursor()));
        self.playing = false;
    }
}
