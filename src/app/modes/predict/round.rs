//! A round: a short walk on a fresh board, with one question before each move.

use bevy::prelude::*;

use crate::generate::{Rng, patchy_board};
use crate::input::Case;
use crate::puzzle::HIGHEST_FACE;
use crate::solver::{Heading, Move, Rules, State};
use crate::text::Phase;

pub const ROUND_MOVES: usize = 10;
const BOARD_ROWS: usize = 4;
const BOARD_COLS: usize = 5;
/// The board above cannot score more than three digits.
const MOST_TYPED: u32 = 999;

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

    pub fn answer(self, made: &Move) -> Answer {
        match self {
            Self::Way => Answer::Way(made.rolled()),
            Self::Face => Answer::Number(made.after().die().bottom().pips().into()),
            Self::Points => Answer::Number(made.points()),
            Self::Heading => Answer::Way(made.after().heading()),
        }
    }

    /// The phase that decides the answer.
    pub fn phase(self) -> Phase {
        match self {
            Self::Way => Phase::Edge,
            Self::Face => Phase::Roll,
            Self::Points => Phase::Score,
            Self::Heading => Phase::Turn,
        }
    }

    fn takes(self, answer: Answer) -> bool {
        match (self, answer) {
            (Self::Face, Answer::Number(pips)) => (1..=HIGHEST_FACE.into()).contains(&pips),
            (Self::Points, Answer::Number(_)) | (Self::Way | Self::Heading, Answer::Way(_)) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Graded {
    pub question: Question,
    pub made: Move,
    pub given: Answer,
}

impl Graded {
    pub fn right(&self) -> Answer {
        self.question.answer(&self.made)
    }

    pub fn is_right(&self) -> bool {
        self.given == self.right()
    }
}

#[derive(Resource)]
pub struct Round {
    pub case: Case,
    questions: Vec<(Question, Move)>,
    results: Vec<Graded>,
    /// The number typed so far.
    pub typed: Option<u32>,
    /// After a wrong answer, until a key is pressed.
    pub is_explaining: bool,
    /// Whether the faces have been hidden for every answer.
    pub is_hard: bool,
}

impl Round {
    pub fn new(seed: u64) -> Self {
        use Question::*;
        let mut rng = Rng::new(seed);
        let mut kinds: [_; ROUND_MOVES] = [
            Way, Way, Face, Face, Face, Points, Points, Heading, Heading, Heading,
        ];
        loop {
            let board = patchy_board(&mut rng, BOARD_ROWS, BOARD_COLS, HIGHEST_FACE);
            let case = Case::new(board, ROUND_MOVES as u64, Rules::Boj);
            let first = State::start(case.die()).step(case.board());
            let moves =
                std::iter::successors(Some(first), |made| Some(made.after().step(case.board())));
            rng.shuffle(&mut kinds);
            let questions: Vec<_> = kinds.into_iter().zip(moves).collect();
            let asks_a_reversal = questions
                .iter()
                .any(|(kind, made)| *kind == Way && made.bounced());
            // The way it rolls is no question on move 1, or when the heading has just been answered.
            let gives_away = kinds[0] == Way || kinds.windows(2).any(|pair| pair == [Heading, Way]);
            if asks_a_reversal && !gives_away {
                return Self {
                    case,
                    questions,
                    results: Vec::new(),
                    typed: None,
                    is_explaining: false,
                    is_hard: true,
                };
            }
        }
    }

    /// The question that is waiting for an answer, and the move that it is about.
    pub fn waiting(&self) -> Option<(Question, Move)> {
        let next = self.questions.get(self.results.len());
        next.copied().filter(|_| !self.is_explaining)
    }

    pub fn question(&self) -> Option<Question> {
        self.waiting().map(|(question, _)| question)
    }

    pub fn type_digit(&mut self, digit: u8) {
        let Some(question) = self.question() else {
            return;
        };
        let number = match question {
            Question::Points => self.typed.unwrap_or(0) * 10 + u32::from(digit),
            _ => digit.into(),
        };
        if number <= MOST_TYPED && question.takes(Answer::Number(number)) {
            self.typed = Some(number);
        }
    }

    pub fn erase_digit(&mut self) {
        self.typed = self
            .typed
            .filter(|&number| number >= 10)
            .map(|number| number / 10);
    }

    /// `None` if that is no answer to the question.
    pub fn answer(&mut self, given: Answer, faces_are_hidden: bool) -> Option<Graded> {
        let (question, made) = self
            .waiting()
            .filter(|(question, _)| question.takes(given))?;
        let graded = Graded {
            question,
            made,
            given,
        };
        self.results.push(graded);
        self.is_hard &= faces_are_hidden;
        self.is_explaining = !graded.is_right();
        self.typed = None;
        Some(graded)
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

    /// The lengths of the runs of right answers. The last is the one that is going on.
    pub fn streaks(&self) -> impl Iterator<Item = usize> {
        self.results
            .split(|result| !result.is_right())
            .map(<[_]>::len)
    }
}
