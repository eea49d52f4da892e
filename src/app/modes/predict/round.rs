//! A round: a short walk on a fresh board or the player's own, with one question before each move.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::generate::{Rng, patchy_board};
use crate::input::Case;
use crate::puzzle::HIGHEST_FACE;
use crate::solver::{Heading, Move, Rules, State};

pub const ROUND_MOVES: usize = 10;
/// With this many right, at the first try or a later one, the learner has understood the rules.
pub const ENOUGH_RIGHT: usize = 8;
const BOARD_ROWS: usize = 4;
const BOARD_COLS: usize = 5;
/// No move on the window's largest board scores more than this.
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
    /// The latest answer to each question.
    results: [Option<Graded>; ROUND_MOVES],
    /// The places of the questions that are still to be asked.
    to_ask: VecDeque<usize>,
    /// The place of the question that was last answered.
    pub answered: Option<usize>,
    /// A beginner's round: each question states its rule, and everything but the answer.
    pub is_gentle: bool,
    /// The misses are being asked again, which sets no record.
    pub is_retry: bool,
    /// The number typed so far.
    pub typed: Option<u32>,
    /// The last answer was a miss, and is being explained until a key is pressed.
    pub is_explaining: bool,
    /// Whether the board is the one from Watch. Such rounds set no records.
    pub is_own_board: bool,
    /// Whether the faces have been hidden for every answer.
    pub is_hard: bool,
}

impl Round {
    /// A round on a fresh board, which always has a reversal to ask about.
    pub fn new(seed: u64, is_gentle: bool) -> Self {
        let mut rng = Rng::new(seed);
        loop {
            let board = patchy_board(&mut rng, BOARD_ROWS, BOARD_COLS, HIGHEST_FACE);
            let round = Self::drawn(&Case::new(board, None, Rules::Boj), &mut rng, is_gentle);
            if round.asks_a_reversal() {
                return round;
            }
        }
    }

    /// A round on the player's own board, whose first moves may have no reversal.
    pub fn on(case: &Case, seed: u64, is_gentle: bool) -> Self {
        const TRIES: usize = 50;
        let mut rng = Rng::new(seed);
        let found = (0..TRIES)
            .map(|_| Self::drawn(case, &mut rng, is_gentle))
            .find(Self::asks_a_reversal);
        Self {
            is_own_board: true,
            ..found.unwrap_or_else(|| Self::drawn(case, &mut rng, is_gentle))
        }
    }

    fn drawn(case: &Case, rng: &mut Rng, is_gentle: bool) -> Self {
        use Question::*;
        // A gentle round brings in the kinds one by one.
        let mut kinds: [_; ROUND_MOVES] = [
            Face, Face, Points, Way, Points, Heading, Heading, Face, Way, Heading,
        ];
        // One answer must not reveal the next: a heading gives the way, and points may repeat.
        let gives_away = |pair: &[Question]| matches!(pair, [Heading, Way] | [Points, Points]);
        let mut is_settled = is_gentle;
        while !is_settled {
            rng.shuffle(&mut kinds);
            is_settled = kinds[0] != Way && !kinds.windows(2).any(gives_away);
        }
        let first = State::start(case.die()).step(case.board());
        let moves =
            std::iter::successors(Some(first), |made| Some(made.after().step(case.board())));
        Self {
            case: case.with_moves(ROUND_MOVES as u64),
            questions: kinds.into_iter().zip(moves).collect(),
            results: [None; ROUND_MOVES],
            to_ask: (0..ROUND_MOVES).collect(),
            answered: None,
            is_gentle,
            is_retry: false,
            typed: None,
            is_explaining: false,
            is_own_board: false,
            is_hard: true,
        }
    }

    fn asks_a_reversal(&self) -> bool {
        self.questions
            .iter()
            .any(|(kind, made)| *kind == Question::Way && made.bounced())
    }

    /// Asks the questions that were missed once more.
    pub fn retry(&mut self) {
        let is_miss = |&place: &usize| self.results[place].is_some_and(|it| !it.is_right());
        self.to_ask = (0..ROUND_MOVES).filter(is_miss).collect();
        for &place in &self.to_ask {
            self.results[place] = None;
        }
        self.is_retry = true;
    }

    /// The place of the next question, which is also how many moves come before its own.
    pub fn next_place(&self) -> Option<usize> {
        self.to_ask.front().copied()
    }

    /// The question that is waiting for an answer, and the move that it is about.
    pub fn waiting(&self) -> Option<(Question, Move)> {
        let place = self.next_place().filter(|_| !self.is_explaining)?;
        Some(self.questions[place])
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

    /// Grades `given`. `None` if it is the wrong kind of answer for the question.
    pub fn answer(&mut self, given: Answer, faces_are_hidden: bool) -> Option<Graded> {
        let (question, made) = self
            .waiting()
            .filter(|(question, _)| question.takes(given))?;
        let place = self.to_ask.pop_front()?;
        let graded = Graded {
            question,
            made,
            given,
            earlier: place.checked_sub(1).map(|before| self.questions[before].1),
        };
        self.results[place] = Some(graded);
        self.answered = Some(place);
        self.is_hard &= faces_are_hidden;
        self.is_explaining = !graded.is_right();
        self.typed = None;
        Some(graded)
    }

    pub fn results(&self) -> &[Option<Graded>] {
        &self.results
    }

    pub fn is_over(&self) -> bool {
        self.to_ask.is_empty() && !self.is_explaining
    }

    pub fn right_count(&self) -> usize {
        self.results
            .iter()
            .flatten()
            .filter(|it| it.is_right())
            .count()
    }

    pub fn is_passed(&self) -> bool {
        self.to_ask.is_empty() && self.right_count() >= ENOUGH_RIGHT
    }

    /// How many of the latest answers were right.
    pub fn streak(&self) -> usize {
        let answers = self.results.iter().rev().flatten();
        answers.take_while(|it| it.is_right()).count()
    }
}
