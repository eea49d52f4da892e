//! Makes cases for routes, and runs the program on them.

use super::route::{Route, legal_size};
use crate::checker::plan::Purpose;
use crate::checker::trials::Trials;
use crate::checker::{CheckError, Fact, Finding, Options, Outcome, Trial};
use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Board, Cell, Rules};

pub type Measured<T> = Result<Option<T>, CheckError>;

pub struct Prober<'t, 'p> {
    pub trials: &'t mut Trials<'p>,
    rng: Rng,
    pub rules: Rules,
}

impl<'t, 'p> Prober<'t, 'p> {
    pub fn new(trials: &'t mut Trials<'p>, options: &Options) -> Self {
        Self {
            trials,
            rng: Rng::stream(options.seed, Purpose::Measuring as u64),
            rules: options.rules,
        }
    }

    pub fn case(&mut self, route: &Route) -> Case {
        route.case(&mut self.rng)
    }

    /// `None` if the run was stopped at a limit, which shows nothing of the die.
    pub fn outcome(&mut self, case: &Case) -> Measured<Outcome> {
        let outcome = self.trials.outcomes(std::slice::from_ref(case))?.pop();
        Ok(outcome.flatten().filter(|it| !it.was_stopped()))
    }

    pub fn answer(&mut self, case: &Case) -> Measured<i128> {
        Ok(self.outcome(case)?.and_then(|it| it.answer()))
    }

    /// Whether the program's total is that of `route`, on one board.
    pub fn follows(&mut self, route: &Route) -> Result<bool, CheckError> {
        let case = self.case(route);
        Ok(self.answer(&case)? == Some(route.total(case.board())))
    }

    /// The index of the first of `cases` that the program gets wrong.
    pub fn first_wrong(&mut self, cases: &[Case]) -> Measured<usize> {
        let wrong = self.trials.first_wanted(cases, Trial::failed_by_itself)?;
        Ok(wrong.and_then(|trial| cases.iter().position(|case| *case == trial.case)))
    }

    /// `case`, which the program gets wrong, cut off after the first move with a wrong total.
    pub fn up_to_first_wrong(&mut self, case: &Case) -> Result<Case, CheckError> {
        let index = self.first_wrong(&case.at_every_k())?;
        Ok(case.with_moves(index.map_or(case.k(), |index| index as u64 + 1)))
    }

    /// Crops the board to one cell beyond the die's path, if the program gets that wrong too.
    pub fn finding(&mut self, fact: Fact, case: Case) -> Measured<Finding> {
        let board = case.board();
        let side = |of: fn(Cell) -> usize, whole: usize| {
            let needed = case.true_moves().map(|made| of(made.after().cell()) + 2);
            needed.max().unwrap_or(whole).min(whole)
        };
        let size = (side(Cell::row, board.rows()), side(Cell::col, board.cols()));
        let (rows, cols) = legal_size(size, self.rules);
        let number = |row, col| board.numbers()[row * board.cols() + col];
        let cropped = case.with_board(Board::from_fn(rows, cols, number));
        let is_wrong = self.answer(&cropped)? != Some(cropped.answer());
        let case = if is_wrong { cropped } else { case };
        Ok(Some(Finding { fact, case }))
    }
}
