//! How each mode fills in a [`Show`].

use std::cmp::Ordering;
use std::f32::consts::TAU;

use bevy::utils::default;

use super::motion::Hop;
use super::{Attempt, Figure, Game, Labels, Lane, Mark, Mode, Question, Show};
use crate::checker::{Failure, Stage};
use crate::solver::{Cell, Heading, Move, Turn};
use crate::store::Toggle;
use crate::text::Phase;

const TRAIL_MOVES: u64 = 12;
const TURN_SECONDS: f32 = 0.22;
/// In the turn phase the face is set against the tile for this long before the arrow moves.
const COMPARE_SECONDS: f32 = 0.45;
const FILL_SECONDS: f32 = 0.2;
const RIPPLE_SECONDS: f32 = 0.6;
const COUNTED_CELL_SECONDS: f32 = 0.2;
const LONGEST_COUNT_SECONDS: f32 = 2.4;
/// While autoplay runs, a count has to fit in its phase.
const PLAYED_COUNT_SECONDS: f32 = 0.8;
const QUIZ_GLOW_SECONDS: f32 = 0.9;
const CHEER_SECONDS: f32 = 2.4;
/// How far a refused roll tips, as a part of a whole one.
const WOBBLE: f32 = 0.2;

fn part(seconds: f32, of: f32) -> f32 {
    (seconds / of).clamp(0.0, 1.0)
}

fn eased(fraction: f32) -> f32 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}

fn turning(from: Heading, quarters: f32, fraction: f32) -> f32 {
    from as usize as f32 + quarters * eased(fraction)
}

impl Game {
    /// The move whose landing is in the picture, which may be behind the cursor.
    fn shown_move(&self) -> u64 {
        let timeline = self.timeline();
        let at_rest = timeline.cursor() - u64::from(timeline.phase == Phase::Edge);
        self.motion
            .current()
            .map_or(at_rest, |(hop, _)| hop.from_move.min(timeline.last()))
    }

    /// Whether tiles bear their points in place of their numbers.
    pub fn shows_points(&self) -> bool {
        self.settings.is_on(Toggle::Points) && !matches!(self.mode, Mode::Predict | Mode::Puzzles)
    }

    pub(super) fn show(&self) -> Show {
        let mut show = Show {
            die: Some(self.figure()),
            wave: 1.0,
            glow: 1.0,
            ..default()
        };
        if let Some(attempt) = self.attempt() {
            self.show_puzzle(attempt, &mut show);
            return show;
        }
        show.tells_on_hover = self.mode != Mode::Predict;
        if self.shows_points() {
            show.paint.labels = Labels::Points;
        }
        if let Some(editor) = &self.editor {
            return Show {
                die: None,
                focus: Some(editor.cursor),
                marks: vec![Mark::Cursor(editor.cursor)],
                ..show
            };
        }
        self.show_walk(&mut show);
        match (self.mode, self.check.failure()) {
            (Mode::Predict, _) => self.hide_answers(&mut show),
            (Mode::Check, Some(failure)) => self.show_failure(failure, &mut show),
            _ if self.settings.is_on(Toggle::Trail) => self.show_trail(&mut show),
            _ => {}
        }
        show
    }

    fn figure(&self) -> Figure {
        let (state, tip) = match self.motion.current() {
            Some((hop, fraction)) if hop.from_move == hop.to_move => (
                hop.from,
                Some((
                    hop.way,
                    WOBBLE * (fraction * TAU).sin().abs() * (1.0 - fraction),
                )),
            ),
            Some((hop, fraction)) => (hop.from, Some((hop.way, eased(fraction)))),
            None => (self.timeline().position(self.shown_move()).state(), None),
        };
        Figure {
            cell: state.cell(),
            die: Some(state.die()),
            tip,
            lands: None,
            lane: Lane::Whole,
        }
    }

    fn show_walk(&self, show: &mut Show) {
        let (timeline, since) = (self.timeline(), self.motion.since_landing());
        let in_phases = self.shows_phases();
        if let Some((hop, fraction)) = self
            .motion
            .current()
            .filter(|(hop, _)| hop.from_move != hop.to_move)
        {
            let way = if hop.to_move < hop.from_move {
                hop.way.reversed()
            } else {
                hop.way
            };
            show.arrow = Some(turning(way, 0.0, 0.0));
            show.paint.lit = (hop.from_move > 0 && !in_phases).then_some(hop.from.cell());
            show.glow = 1.0 - part(fraction, 0.6);
            return;
        }
        let Some(made) = timeline.made(timeline.cursor()) else {
            show.arrow = Some(turning(timeline.now().state().heading(), 0.0, 0.0));
            return;
        };
        show.arrow = Some(match timeline.phase {
            Phase::Edge => turning(
                made.before().heading(),
                if made.bounced() { 2.0 } else { 0.0 },
                part(since, 2.0 * TURN_SECONDS),
            ),
            Phase::Roll | Phase::Score => turning(made.rolled(), 0.0, 0.0),
            Phase::Turn => {
                let quarters = match made.turn() {
                    Turn::Clockwise => 1.0,
                    Turn::CounterClockwise => -1.0,
                    Turn::Straight => 0.0,
                };
                turning(
                    made.rolled(),
                    quarters,
                    part(
                        since - if in_phases { COMPARE_SECONDS } else { 0.0 },
                        TURN_SECONDS,
                    ),
                )
            }
        });
        match timeline.phase {
            Phase::Edge | Phase::Roll => return,
            Phase::Score => self.show_count(&made, show),
            Phase::Turn if in_phases => show.marks.push(Mark::Compare(
                made.after().die().bottom(),
                made.turn(),
                made.tile(),
            )),
            Phase::Turn => {
                show.wave = part(since, FILL_SECONDS);
                show.marks.push(Mark::Points(made.points(), since));
            }
        }
        show.paint.lit = Some(made.after().cell());
    }

    fn show_count(&self, made: &Move, show: &mut Show) {
        let (size, since) = (made.region_size() as f32, self.motion.since_landing());
        let longest = if self.playing {
            PLAYED_COUNT_SECONDS
        } else {
            LONGEST_COUNT_SECONDS
        };
        let seconds = (size * COUNTED_CELL_SECONDS).min(longest);
        show.wave = part(since, seconds);
        show.marks
            .push(Mark::Count((show.wave * size).ceil().max(1.0) as usize));
        if since >= seconds {
            show.marks
                .push(Mark::Points(made.points(), since - seconds));
        }
    }

    fn show_trail(&self, show: &mut Show) {
        let shown = self.shown_move();
        for age in 0..TRAIL_MOVES.min(shown) {
            let strength = 1.0 - age as f32 / TRAIL_MOVES as f32;
            let mark = |made: Move| Mark::Trail {
                from: made.before().cell(),
                way: made.rolled(),
                strength,
                is_ghost: false,
            };
            show.marks
                .extend(self.timeline().made(shown - age).map(mark));
        }
    }

    /// The last move's region would give away the next one's points, and the arrow its way.
    fn hide_answers(&self, show: &mut Show) {
        let Some(question) = self.round.question() else {
            return;
        };
        if question == Question::Way {
            show.arrow = None;
        }
        let fading = 1.0
            - part(
                self.motion.since_landing() - QUIZ_GLOW_SECONDS,
                FILL_SECONDS,
            );
        show.glow *= fading;
        if fading == 0.0 {
            show.marks.clear();
        }
    }

    fn show_failure(&self, failure: &Failure, show: &mut Show) {
        let (wrong, shown, board) = (failure.case.k(), self.shown_move(), self.timeline().board());
        let ghost = |number: u64| failure.ghost.get(number as usize);
        let way_between = |from: Cell, to: Cell| {
            Heading::ALL
                .into_iter()
                .find(|&way| board.neighbour(from, way) == Some(to))
        };
        if let (Some(die), Some(pose)) = (&mut show.die, ghost(shown)) {
            let next = self
                .motion
                .current()
                .and_then(|(Hop { to_move, .. }, _)| ghost(to_move));
            let tip = next
                .and_then(|next| way_between(pose.cell, next.cell))
                .zip(die.tip.map(|tip| tip.1));
            show.ghost = Some(Figure {
                cell: pose.cell,
                die: pose.die,
                tip,
                lands: next.and_then(|next| next.die),
                lane: Lane::Right,
            });
            die.lane = Lane::Left;
            // From the move before the wrong one, each die's next roll is marked as well.
            for number in wrong..=shown.max(wrong).min(shown + 1) {
                let true_step = self
                    .timeline()
                    .made(number)
                    .map(|made| (made.before().cell(), Some(made.rolled()), false));
                let ghost_step = ghost(number - 1)
                    .zip(ghost(number))
                    .map(|(a, b)| (a.cell, way_between(a.cell, b.cell), true));
                let steps = true_step.into_iter().chain(ghost_step);
                show.marks.extend(steps.filter_map(|(from, way, is_ghost)| {
                    Some(Mark::Trail {
                        from,
                        way: way?,
                        strength: 1.0,
                        is_ghost,
                    })
                }));
            }
            show.marks.retain(|mark| !matches!(mark, Mark::Points(..)));
            show.arrow = None;
        } else if let Some(added) = failure
            .points_added()
            .filter(|_| failure.stage != Some(Stage::Movement) && shown + 1 >= wrong)
        {
            let made = failure.true_move(wrong);
            (show.paint.lit, show.wave, show.glow) = (Some(made.after().cell()), 1.0, 1.0);
            show.marks = vec![Mark::Versus {
                cell: made.after().cell(),
                right: made.points(),
                added,
            }];
        }
    }

    fn show_puzzle(&self, attempt: &Attempt, show: &mut Show) {
        let (puzzle, shown, since) = (
            &attempt.puzzle,
            self.shown_move(),
            self.motion.since_landing(),
        );
        let (board, state) = (puzzle.board(), attempt.timeline.position(shown).state());
        let claims = board.cells().map(|cell| {
            puzzle
                .region(cell)
                .map(|region| attempt.is_claimed(region, shown))
        });
        show.paint.labels = Labels::Claims(claims.collect());
        let is_new_claim = shown > 0
            && puzzle
                .claim(state)
                .is_some_and(|region| !attempt.is_claimed(region, shown - 1));
        if is_new_claim {
            show.paint.lit = Some(state.cell());
            show.wave = part(since, RIPPLE_SECONDS);
            show.glow = 1.0 - part(since - RIPPLE_SECONDS, RIPPLE_SECONDS);
        }
        match (
            self.motion
                .current()
                .map(|(hop, _)| hop.from_move.cmp(&hop.to_move)),
            attempt.is_won(),
        ) {
            (Some(Ordering::Less | Ordering::Greater), _) => {}
            (_, true) => show.cheer = (since < CHEER_SECONDS).then(|| part(since, CHEER_SECONDS)),
            (_, false) => {
                let hinted = attempt.hint().and_then(|way| state.roll(board, way));
                show.marks
                    .extend(hinted.map(|made| Mark::Hint(made.rolled(), made.after().cell())));
                for made in Heading::ALL
                    .into_iter()
                    .filter_map(|way| state.roll(board, way))
                    .filter(|_| attempt.shows_aid)
                {
                    let claims = puzzle
                        .claim(made.after())
                        .is_some_and(|region| !attempt.is_claimed(region, shown));
                    show.marks.push(Mark::Landing(
                        made.after().cell(),
                        made.after().die().bottom(),
                        claims,
                    ));
                }
            }
        }
    }
}
