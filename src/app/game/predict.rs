//! Predict: one question before each move of a short walk.

use super::{Action, Game, Timeline};
use crate::generate::{Rng, fresh_seed, patchy_board};
use crate::input::Case;
use crate::solver::{Heading, Move, Rules};
use crate::store::Toggle;

pub const ROUND_MOVES: usize = 10;
const MAX_TYPED_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Way,
    Face,
    Points,
    Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Way(Heading),
    Number(u32),
}

impl Question {
    pub const ALL: [Self; 4] = [Self::Way, Self::Face, Self::Points, Self::Heading];

    pub fn wants_number(self) -> bool {
        matches!(self, Self::Face | Self::Points)
    }

    pub fn answer(self, made: &Move) -> Answer {
        match self {
            Self::Way => Answer::Way(made.rolled()),
            Self::Face => Answer::Number(made.after().die().bottom().pips().into()),
            Self::Points => Answer::Number(made.points()),
            Self::Heading => Answer::Way(made.after().heading()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Graded {
    pub question: Question,
    pub given: Answer,
    pub right: Answer,
}

impl Graded {
    pub fn is_right(self) -> bool {
        self.given == self.right
    }
}

pub struct Round {
    pub timeline: Timeline,
    questions: [Question; ROUND_MOVES],
    results: Vec<Graded>,
    pub typed: String,
    /// After a wrong answer, until a key is pressed.
    pub is_explaining: bool,
    /// Whether the net has been hidden for every answer.
    pub is_hard: bool,
}

impl Round {
    pub fn new(seed: u64, is_hard: bool) -> Self {
        use Question::*;
        let mut rng = Rng::new(seed);
        let mut questions = [
            Way, Way, Face, Face, Face, Points, Points, Heading, Heading, Heading,
        ];
        loop {
            let case = Case::new(
                patchy_board(&mut rng, 4, 5, 6),
                ROUND_MOVES as u64,
                Rules::Boj,
            );
            let timeline = Timeline::of_case(&case);
            rng.shuffle(&mut questions);
            let asks_a_reversal = (1..).zip(questions).any(|(n, asked)| {
                asked == Way && timeline.made(n).is_some_and(|made| made.bounced())
            });
            // The way it rolls is no question on move 1, or when the heading has just been answered.
            if asks_a_reversal
                && questions[0] != Way
                && !questions.windows(2).any(|pair| pair == [Heading, Way])
            {
                return Self {
                    timeline,
                    questions,
                    results: Vec::new(),
                    typed: String::new(),
                    is_explaining: false,
                    is_hard,
                };
            }
        }
    }

    /// The question that is waiting for an answer.
    pub fn question(&self) -> Option<Question> {
        self.questions
            .get(self.results.len())
            .copied()
            .filter(|_| !self.is_explaining)
    }

    pub fn results(&self) -> &[Graded] {
        &self.results
    }

    pub fn is_over(&self) -> bool {
        self.results.len() == ROUND_MOVES && !self.is_explaining
    }

    pub fn right_count(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.is_right())
            .count()
    }

    pub fn streak(&self) -> usize {
        self.results
            .iter()
            .rev()
            .take_while(|result| result.is_right())
            .count()
    }

    pub fn longest_streak(&self) -> usize {
        self.results
            .split(|result| !result.is_right())
            .map(<[_]>::len)
            .max()
            .unwrap_or_default()
    }
}

impl Game {
    pub(super) fn new_round(&mut self) {
        self.round = Round::new(fresh_seed(), self.settings.is_on(Toggle::HardQuiz));
        self.motion = Default::default();
    }

    pub(super) fn apply_to_round(&mut self, action: Action) -> Option<Action> {
        use Action::*;
        let round = &mut self.round;
        let wants_number = round.question().map(Question::wants_number);
        match action {
            Mode(_) | NextMode | PreviousMode | Help | Open | Copy | Paste | Pasted(_)
            | Dropped(_) => {
                return Some(action);
            }
            _ if round.is_explaining => round.is_explaining = false,
            Restart => self.new_round(),
            Confirm if round.is_over() => self.new_round(),
            Arrow(on_screen) if wants_number == Some(false) => {
                self.answer(Answer::Way(self.camera.on_board(on_screen)))
            }
            Digit(digit) if wants_number == Some(true) && round.typed.len() < MAX_TYPED_DIGITS => {
                round.typed.push(char::from(b'0' + digit))
            }
            Erase => drop(round.typed.pop()),
            Confirm => round
                .typed
                .parse()
                .into_iter()
                .for_each(|number| self.answer(Answer::Number(number))),
            // Moving along the walk would give the answers away.
            PlayPause | Step | Back | Undo | Redo | Seek(_) | NextReversal | Arrow(_) => {}
            other => return Some(other),
        }
        None
    }

    fn answer(&mut self, given: Answer) {
        let round = &mut self.round;
        let (Some(question), Some(made)) = (
            round.question(),
            round.timeline.made(round.timeline.cursor() + 1),
        ) else {
            return;
        };
        let hides_net = self.settings.is_on(Toggle::HardQuiz);
        round.is_hard = hides_net && (round.is_hard || round.results.is_empty());
        round.results.push(Graded {
            question,
            given,
            right: question.answer(&made),
        });
        round.is_explaining = given != question.answer(&made);
        round.typed.clear();
        if round.results.len() == ROUND_MOVES {
            self.progress
                .record_round(round.is_hard, round.right_count());
        }
        self.forward(false);
    }
}
