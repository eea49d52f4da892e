//! A round: a short walk on a fresh board or the player's own, with one question before each move.

use bevy::prelude::*;

use crate::generate::{Rng, patchy_board};
use crate::input::Case;
use crate::puzzle::HIGHEST_FACE;
use crate::solver::{Heading, Move, Rules, State};

pub const ROUND_MOVES: usize = 10;
const BOARD_ROWS: usize = 4;
const BOARD_COLS: usize = 5;
/// The window's largest board cannot score more digits than this.
const MOST_TYPED: u32 = 999_999;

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
    pub fn answer(self, made: &Move) -> Answer {
        match self {
            Self::Way => Answer::Way(made.rolled()),
            Self::Face => Answer::Number(made.after().die().bottom().pips().into()),
            Self::Points => Answer::Number(made.points()),
            Self::Heading => Answer::Way(made.after().heading()),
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
    /// The move before, whose turn decided the way that this one sets out.
    pub earlier: Option<Move>,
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
    /// The place in the results of a miss that is being explained, until a key is pressed.
    pub explaining: Option<usize>,
    /// Whether the board is the one from Watch. Such rounds set no records.
    pub is_own_board: bool,
    /// Whether the faces have been hidden for every answer.
    pub is_hard: bool,
}

impl Round {
    /// On a fresh board, which always has a reversal to ask about.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        loop {
            let board = patchy_board(&mut rng, BOARD_ROWS, BOARD_COLS, HIGHEST_FACE);
            let round = Self::shuffled(&Case::new(board, None, Rules::Boj), &mut rng);
            if round.asks_a_reversal() {
                return round;
            }
        }
    }

    /// On the player's own board, whose first moves may have no reversal.
    pub fn on(case: &Case, seed: u64) -> Self {
        const TRIES: usize = 50;
        let mut rng = Rng::new(seed);
        let found = (0..TRIES)
            .map(|_| Self::shuffled(case, &mut rng))
            .find(Self::asks_a_reversal);
        Self {
            is_own_board: true,
            ..found.unwrap_or_else(|| Self::shuffled(case, &mut rng))
        }
    }

    fn shuffled(case: &Case, rng: &mut Rng) -> Self {
        use Question::*;
        let mut kinds: [_; ROUND_MOVES] = [
            Way, Way, Face, Face, Face, Points, Points, Heading, Heading, Heading,
        ];
        // The way it rolls is no question on move 1, or when the heading has just been answered.
        while kinds[0] == Way || kinds.windows(2).any(|pair| pair == [Heading, Way]) {
            rng.shuffle(&mut kinds);
        }
        let first = State::start(case.die()).step(case.board());
        let moves =
            std::iter::successors(Some(first), |made| Some(made.after().step(case.board())));
        Self {
            case: case.with_moves(ROUND_MOVES as u64),
            questions: kinds.into_iter().zip(moves).collect(),
            results: Vec::new(),
            typed: None,
            explaining: None,
            is_own_board: false,
            is_hard: true,
        }
    }

    fn asks_a_reversal(&self) -> bool {
        self.questions
            .iter()
            .any(|(kind, made)| *kind == Question::Way && made.bounced())
    }

    /// The places in the results of the wrong answers.
    pub fn misses(&self) -> impl Iterator<Item = usize> {
        (0..self.results.len()).filter(|&place| !self.results[place].is_right())
    }

    pub fn is_explaining(&self) -> bool {
        self.explaining.is_some()
    }

    /// The question that is waiting for an answer, and the move that it is about.
    pub fn waiting(&self) -> Option<(Question, Move)> {
        let next = self.questions.get(self.results.len());
        next.copied().filter(|_| !self.is_explaining())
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
            earlier: self.results.last().map(|last| last.made),
        };
        self.results.push(graded);
        self.is_hard &= faces_are_hidden;
        self.explaining = (!graded.is_right()).then_some(self.results.len() - 1);
        self.typed = None;
        Some(graded)
    }

    pub fn results(&self) -> &[Graded] {
        &self.results
    }

    pub fn is_over(&self) -> bool {
        self.results.len() == ROUND_MOVES && !self.is_explaining()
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
