//! The ways to move along the timeline. Each changes it at once, and queues the motion that follows.

use std::cmp::Ordering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::Board;
use super::motion::{Beat, Motion, Queued, Tempo};
use super::timeline::{Displayed, Moment, Timeline};
use crate::solver::Phase;
use crate::solver::{self, Heading, Move};

#[derive(Resource, Default)]
pub struct Autoplay {
    pub(super) is_playing: bool,
    /// The fraction of a move that the time so far has paid for. A move is made at 1.
    pub(super) credit: f32,
    /// Playing stops after this move.
    pub(super) last: u64,
    /// In moves a second. It outranks a slower speed in the settings.
    pub(super) least_speed: f32,
}

impl Autoplay {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }
}

/// Modes change playback's resources only through this, so that they always agree.
#[derive(SystemParam)]
pub struct Playback<'w> {
    board: ResMut<'w, Board>,
    timeline: ResMut<'w, Timeline>,
    motion: ResMut<'w, Motion>,
    displayed: ResMut<'w, Displayed>,
    pub(super) autoplay: ResMut<'w, Autoplay>,
}

impl Playback<'_> {
    pub fn board(&self) -> &solver::Board {
        &self.board
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// Swaps the timeline without writing `Arrived`, as when the board on show has been edited.
    pub fn replace(&mut self, timeline: Timeline) {
        *self.timeline = timeline;
        self.autoplay.is_playing = false;
        self.cut();
    }

    /// Swaps in another version of the timeline. If its cursor is one move away, the die rolls there.
    pub fn follow(&mut self, timeline: Timeline, tempo: Tempo) {
        let (from, to) = (self.timeline.cursor(), timeline.cursor());
        let continues =
            from <= timeline.last() && timeline.state(from) == self.timeline.state(from);
        if !continues || from.abs_diff(to) > 1 {
            return self.replace(timeline);
        }
        *self.timeline = timeline.at(from);
        self.autoplay.is_playing = false;
        match to.cmp(&from) {
            Ordering::Greater => self.forward(tempo),
            Ordering::Less => self.backward(tempo),
            Ordering::Equal => {}
        }
    }

    /// Goes to the end of move `number` at once.
    pub fn seek(&mut self, number: u64) {
        self.timeline.seek(number);
        self.cut();
    }

    fn cut(&mut self) {
        let board = self.timeline.board_after(self.timeline.cursor());
        self.board.set_if_neq(Board(board.clone()));
        *self.motion = Motion::default();
        *self.displayed = self.timeline.displayed();
    }

    fn play(&mut self, beat: Beat, tempo: Tempo, then: Displayed) {
        let board = None;
        self.queue(Queued {
            beat,
            tempo,
            then,
            board,
        });
    }

    fn queue(&mut self, next: Queued) {
        self.motion.push(next, &mut self.displayed, &mut self.board);
    }

    fn go_to(&mut self, moment: Moment, beat: Beat, tempo: Tempo) {
        self.timeline.set_moment(moment);
        self.play(beat, tempo, self.timeline.displayed());
    }

    /// The move that comes next or is under way, and its number.
    fn move_ahead(&self) -> Option<(u64, Move)> {
        let moment = self.timeline.moment();
        let number = moment.number + u64::from(moment.phase == Phase::Turn);
        Some((number, self.timeline.made(number)?))
    }

    /// Makes the next move, or the rest of this one.
    pub fn forward(&mut self, tempo: Tempo) {
        let Some((number, made)) = self.move_ahead() else {
            return;
        };
        let mut now = self.timeline.displayed();
        if now.moment.phase == Phase::Turn && made.bounced() {
            now.heading = made.rolled();
            self.play(Beat::Reverse, tempo, now);
        }
        let beat = match now.moment.phase {
            Phase::Turn | Phase::Edge => Beat::Roll(made.rolled()),
            Phase::Roll | Phase::Score => Beat::Rest,
        };
        let Some(swing) = self.timeline.swing(number).cloned() else {
            return self.go_to(Moment::after(number), beat, tempo);
        };
        self.go_to(Moment::at(number, Phase::Score), beat, tempo);
        self.timeline.set_moment(Moment::after(number));
        let (is_clockwise, welds) = (swing.is_clockwise, swing.has_welded);
        self.queue(Queued {
            beat: match swing.is_jammed {
                true => Beat::Jam { is_clockwise },
                false => Beat::Swing {
                    is_clockwise,
                    welds,
                },
            },
            tempo,
            then: self.timeline.displayed(),
            board: Some(swing.board),
        });
    }

    /// Takes the last move back.
    pub fn backward(&mut self, tempo: Tempo) {
        let Moment { number, phase, .. } = self.timeline.moment();
        let Some(made) = self.timeline.made(number) else {
            return;
        };
        if let Some(swing) = self.timeline.swing(number).filter(|it| !it.is_jammed) {
            // The board is put back first, since the piece may have welded to others.
            let is_clockwise = swing.is_clockwise;
            let then = self.timeline.displayed_at(Moment::at(number, Phase::Score));
            let board = Some(self.timeline.board_after(number - 1).clone());
            let beat = Beat::Rest;
            self.queue(Queued {
                beat,
                tempo,
                then,
                board,
            });
            self.play(Beat::Unswing { is_clockwise }, tempo, then);
        }
        let beat = match phase {
            Phase::Edge => Beat::Rest,
            _ => Beat::Unroll(made.rolled().reversed()),
        };
        self.go_to(Moment::after(number - 1), beat, tempo);
    }

    pub(super) fn next_phase(&mut self, tempo: Tempo) {
        let Some((number, made)) = self.move_ahead() else {
            return;
        };
        let moment = self.timeline.moment();
        let (phase, beat) = match (moment.phase, moment.counted) {
            (Phase::Turn, _) if made.bounced() => (Phase::Edge, Beat::Reverse),
            (Phase::Turn, _) => (Phase::Edge, Beat::Rest),
            (Phase::Edge, _) => (Phase::Roll, Beat::Roll(made.rolled())),
            (Phase::Score, None) => (Phase::Turn, Beat::Rest),
            (Phase::Roll | Phase::Score, counted) => {
                let from = counted.unwrap_or(0);
                self.count_to(from, Beat::Rest, tempo);
                let to = made.region_size();
                (Phase::Score, Beat::Count { from, to })
            }
        };
        self.go_to(Moment::at(number, phase), beat, tempo);
    }

    pub(super) fn previous_phase(&mut self, tempo: Tempo) {
        let Moment { number, phase, .. } = self.timeline.moment();
        let Some(made) = self.timeline.made(number) else {
            return;
        };
        let (moment, beat) = match phase {
            Phase::Edge => (Moment::after(number - 1), Beat::Rest),
            Phase::Roll => {
                let back = made.rolled().reversed();
                (Moment::at(number, Phase::Edge), Beat::Unroll(back))
            }
            Phase::Score => (Moment::at(number, Phase::Roll), Beat::Rest),
            Phase::Turn => (Moment::at(number, Phase::Score), Beat::Rest),
        };
        self.go_to(moment, beat, tempo);
    }

    /// Counts one tile more or one fewer. Outside the search, it goes a phase that way.
    pub(super) fn step_search(&mut self, is_forward: bool, tempo: Tempo) {
        // Stepping stops an animated search at the count that is on show.
        if matches!(self.motion.current(), Some((Beat::Count { .. }, _))) {
            self.timeline.set_moment(self.displayed.moment);
            *self.motion = Motion::default();
        }
        let Displayed { moment, made, .. } = self.timeline.displayed();
        let size = made.map_or(0, |made| made.region_size());
        match (moment.phase, moment.counted, is_forward) {
            (Phase::Roll, _, true) => self.count_to(0, Beat::Rest, tempo),
            (Phase::Score, Some(counted), true) if counted + 1 < size => {
                self.count_to(counted + 1, Beat::Rest, tempo);
            }
            (Phase::Score, Some(_), true) => {
                let last = Beat::Count {
                    from: size,
                    to: size,
                };
                self.go_to(Moment::at(moment.number, Phase::Score), last, tempo);
            }
            (Phase::Score, counted, false) if counted != Some(0) => {
                self.count_to(counted.unwrap_or(size) - 1, Beat::Rest, tempo);
            }
            (_, _, true) => self.next_phase(tempo),
            (_, _, false) => self.previous_phase(tempo),
        }
    }

    fn count_to(&mut self, counted: u32, beat: Beat, tempo: Tempo) {
        let mut moment = Moment::at(self.timeline.cursor(), Phase::Score);
        moment.counted = Some(counted);
        self.go_to(moment, beat, tempo);
    }

    /// Makes a move that is not the walk's, in place of any that were undone.
    pub fn make(&mut self, made: Move, tempo: Tempo) {
        self.timeline.append(made, None);
        self.forward(tempo);
    }

    /// Rolls by hand, or leans if that would leave the board.
    pub fn roll(&mut self, way: Heading) {
        let state = self.timeline.state(self.timeline.cursor());
        match state.roll(&self.board, way) {
            Some(made) => self.make(made, Tempo::BY_HAND),
            None => self.refuse(way),
        }
    }

    pub fn refuse(&mut self, way: Heading) {
        self.play(Beat::Lean(way), Tempo::BY_HAND, self.timeline.displayed());
    }
}
