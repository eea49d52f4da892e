//! Puzzles: the attempt being made, and the map from which the next is chosen.

use std::sync::Arc;

use super::{Action, Game, Mode, PuzzleAction, Timeline};
use crate::app::jobs::Job;
use crate::generate::fresh_seed;
use crate::lang::Phrase;
use crate::puzzle::{
    self, Difficulty, Endless, LEVELS, LEVELS_PER_CHAPTER, Level, Puzzle, Solution,
};
use crate::solver::Heading;
use crate::store::{Best, Toggle};

const MAX_SEED_DIGITS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    Level(usize),
    Endless(Endless),
    /// The user's own board.
    Own,
}

impl PuzzleSource {
    pub fn level(self) -> Option<&'static Level> {
        if let Self::Level(index) = self {
            LEVELS.get(index)
        } else {
            None
        }
    }

    /// Its key in saved progress.
    pub fn id(self) -> Option<String> {
        if let Self::Endless(endless) = self {
            Some(endless.to_string())
        } else {
            self.level().map(|level| level.id.to_owned())
        }
    }
}

/// The level map's cursor. Its places are the levels, then the three difficulties, then the user's board.
pub struct LevelMap {
    pub cursor: usize,
    /// Digits typed for an endless puzzle's seed.
    pub seed: String,
}

impl LevelMap {
    pub const OWN_BOARD: usize = LEVELS.len() + Difficulty::ALL.len();

    fn source(&self, place: usize) -> PuzzleSource {
        match place
            .checked_sub(LEVELS.len())
            .map(|extra| Difficulty::ALL.get(extra))
        {
            None => PuzzleSource::Level(place),
            Some(Some(&difficulty)) => PuzzleSource::Endless(Endless {
                difficulty,
                seed: self.seed.parse().unwrap_or_else(|_| fresh_seed()),
            }),
            Some(None) => PuzzleSource::Own,
        }
    }
}

pub struct Attempt {
    pub source: PuzzleSource,
    pub puzzle: Arc<Puzzle>,
    pub timeline: Timeline,
    pub solution: Option<Solution>,
    search: Job<Solution>,
    /// For each region, the move that claims it. It holds while the cursor is at or past that move.
    claimed_on: Vec<Option<u64>>,
    /// The move at which a hint was asked for. It shows for as long as the cursor stays there.
    hint_on: Option<u64>,
    pub was_hinted: bool,
    pub shows_aid: bool,
    pub map: Option<LevelMap>,
}

impl Attempt {
    pub fn is_claimed(&self, region: usize, by_move: u64) -> bool {
        self.claimed_on[region].is_some_and(|number| number <= by_move)
    }

    fn claimed(&self) -> impl Iterator<Item = usize> {
        (0..self.claimed_on.len()).filter(|&region| self.is_claimed(region, self.timeline.cursor()))
    }

    pub fn claimed_count(&self) -> usize {
        self.claimed().count()
    }

    pub fn is_won(&self) -> bool {
        !self.claimed_on.is_empty() && self.claimed_count() == self.claimed_on.len()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_pending()
    }

    pub fn par(&self) -> Option<u64> {
        match &self.solution {
            Some(Solution::Solved(routes)) => Some(routes.par()),
            _ => self.source.level().map(|level| level.par),
        }
    }

    pub fn stars(&self) -> u8 {
        puzzle::stars(self.timeline.cursor(), self.par(), self.was_hinted)
    }

    pub fn can_hint(&self) -> bool {
        !self.is_won() && matches!(self.solution, None | Some(Solution::Solved(_)))
    }

    pub fn hint(&self) -> Option<Heading> {
        match &self.solution {
            Some(Solution::Solved(routes)) if self.hint_on == Some(self.timeline.cursor()) => {
                routes.hint(self.timeline.now().state(), self.claimed())
            }
            _ => None,
        }
    }

    fn restart(&mut self) {
        self.timeline = Timeline::empty(self.puzzle.board(), self.puzzle.die());
        (self.hint_on, self.was_hinted) = (None, false);
        self.claimed_on.fill(None);
    }

    /// Takes account of the roll that was just added, and forgets the claims of those it replaced.
    fn note_roll(&mut self) {
        let number = self.timeline.cursor();
        self.claimed_on
            .iter_mut()
            .for_each(|claim| *claim = claim.filter(|&on| on < number));
        if let Some(region) = self.puzzle.claim(self.timeline.now().state()) {
            self.claimed_on[region].get_or_insert(number);
        }
        self.hint_on = None;
    }
}

impl Game {
    fn first_unsolved(&self) -> PuzzleSource {
        let level = LEVELS
            .iter()
            .position(|level| self.progress.best(level.id).is_none());
        level.map_or_else(
            || {
                PuzzleSource::Endless(Endless {
                    difficulty: Difficulty::Medium,
                    seed: fresh_seed(),
                })
            },
            PuzzleSource::Level,
        )
    }

    pub(super) fn start_first_unsolved(&mut self) {
        self.start_puzzle(self.first_unsolved());
    }

    pub(super) fn start_puzzle(&mut self, source: PuzzleSource) {
        let puzzle = Arc::new(match (source, source.level().map(Level::puzzle)) {
            (_, Some(Ok(puzzle))) => puzzle,
            (_, Some(Err(error))) => return self.notify(Phrase::of(|_| error.to_string()), true),
            (PuzzleSource::Endless(endless), _) => endless.puzzle(),
            _ => Puzzle::new(self.document.case().board(), self.document.case().die()),
        });
        let searched = puzzle.clone();
        self.attempt = Some(Attempt {
            source,
            timeline: Timeline::empty(puzzle.board(), puzzle.die()),
            solution: None,
            search: Job::spawn(move || Solution::of(&searched)),
            claimed_on: vec![None; puzzle.region_count()],
            hint_on: None,
            was_hinted: false,
            shows_aid: self.settings.is_on(Toggle::Aid)
                || matches!(source, PuzzleSource::Level(index) if index < LEVELS_PER_CHAPTER),
            map: None,
            puzzle,
        });
        self.switch_to(Mode::Puzzles);
    }

    pub(super) fn poll_search(&mut self) -> bool {
        let Some(attempt) = &mut self.attempt else {
            return false;
        };
        let Some(solution) = attempt.search.poll() else {
            return false;
        };
        attempt.solution = Some(solution);
        self.record_win();
        true
    }

    fn record_win(&mut self) {
        if let Some(attempt) = self.attempt.as_ref().filter(|attempt| attempt.is_won())
            && let Some(id) = attempt.source.id()
        {
            self.progress.record(
                &id,
                Best {
                    rolls: attempt.timeline.cursor(),
                    stars: attempt.stars(),
                },
            );
        }
    }

    fn start_next(&mut self, finished: PuzzleSource) {
        self.start_puzzle(match finished {
            PuzzleSource::Level(index) if index + 1 < LEVELS.len() => {
                PuzzleSource::Level(index + 1)
            }
            PuzzleSource::Endless(endless) => PuzzleSource::Endless(Endless {
                seed: fresh_seed(),
                ..endless
            }),
            _ => self.first_unsolved(),
        });
    }

    pub(super) fn apply_to_attempt(&mut self, action: Action) -> Option<Action> {
        let action = self.apply_to_map(action)?;
        let attempt = self.attempt.as_mut()?;
        let source = attempt.source;
        match action {
            Action::Arrow(_) if attempt.is_won() => {}
            Action::Arrow(on_screen) => {
                self.roll_by_hand(on_screen)?;
                self.attempt.as_mut()?.note_roll();
                self.record_win();
            }
            Action::Confirm if attempt.is_won() => self.start_next(source),
            Action::Restart => {
                attempt.restart();
                self.switch_to(Mode::Puzzles);
            }
            Action::Puzzle(PuzzleAction::Hint) if attempt.can_hint() => {
                (attempt.hint_on, attempt.was_hinted) = (Some(attempt.timeline.cursor()), true);
            }
            Action::Puzzle(PuzzleAction::Map) => {
                let cursor = match source {
                    PuzzleSource::Level(index) => index,
                    PuzzleSource::Endless(endless) => LEVELS.len() + endless.difficulty as usize,
                    PuzzleSource::Own => LevelMap::OWN_BOARD,
                };
                attempt.map = Some(LevelMap {
                    cursor,
                    seed: String::new(),
                });
            }
            Action::Toggle(Toggle::Aid) => {
                attempt.shows_aid ^= true;
                *self.settings.switch(Toggle::Aid) = attempt.shows_aid;
            }
            Action::Copy if matches!(source, PuzzleSource::Endless(_)) => self.copy(source.id()?),
            Action::Pasted(text) => match text.parse() {
                Ok(endless) => self.start_puzzle(PuzzleSource::Endless(endless)),
                Err(()) => return Some(Action::Pasted(text)),
            },
            Action::NextReversal => {}
            other => return Some(other),
        }
        None
    }

    fn apply_to_map(&mut self, action: Action) -> Option<Action> {
        let attempt = self.attempt.as_mut()?;
        let Some(map) = &mut attempt.map else {
            return Some(action);
        };
        let chosen = match action {
            Action::Confirm | Action::PlayPause => map.source(map.cursor),
            Action::Puzzle(PuzzleAction::Choose(place)) => map.source(place),
            Action::Arrow(way) => {
                let (down, right) = way.offset();
                let moved = map
                    .cursor
                    .checked_add_signed(down * LEVELS_PER_CHAPTER as isize + right);
                map.cursor = moved.unwrap_or(map.cursor).min(LevelMap::OWN_BOARD);
                return None;
            }
            Action::Digit(digit) if map.seed.len() < MAX_SEED_DIGITS => {
                map.seed.push(char::from(b'0' + digit));
                map.cursor = map.cursor.clamp(LEVELS.len(), LevelMap::OWN_BOARD - 1);
                return None;
            }
            Action::Erase => {
                map.seed.pop();
                return None;
            }
            Action::Cancel | Action::Puzzle(PuzzleAction::Map) => {
                attempt.map = None;
                return None;
            }
            other => return Some(other),
        };
        self.start_puzzle(chosen);
        None
    }
}
