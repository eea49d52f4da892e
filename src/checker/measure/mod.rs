//! Finds a fact about a fault from nothing but a program's totals, so it works in any language.

mod bottom_only;
mod first_move;
mod movement;
pub mod region;
mod route;
mod suspect;
mod whole_walk;

use super::plan::Purpose;
use super::trials::Trials;
use super::{CheckError, Fact, Finding, Options, Outcome, Trial};
use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Board, Cell, Rules};
use movement::Movement;
use route::Route;
pub use route::wrapped;

type Measured<T> = Result<Option<T>, CheckError>;

/// The simplest thing that is confirmed to be wrong with how the die moves.
pub fn movement(trials: &mut Trials, options: &Options) -> Measured<Finding> {
    let prober = &mut Prober::new(trials, options);
    match whole_walk::explain(prober, options)? {
        None => Movement::new(prober).first_fault(),
        finding => Ok(finding),
    }
}

pub fn steps(trials: &mut Trials, options: &Options) -> Measured<Finding> {
    Movement::new(&mut Prober::new(trials, options)).wrong_step()
}

/// Cases of one move, with the answers 1 to 6. A program that gets most of them wrong misreads
/// either its input or its very first move.
pub fn plain_cases(options: &Options) -> Vec<Case> {
    let mut rng = Rng::stream(options.seed, Purpose::Advice as u64);
    let case = |answer: u8| {
        let size = (3 + usize::from(answer % 2), 4 + usize::from(answer / 2));
        let route = Route::first_roll(size, options.rules).leaving_on(answer);
        route.case(&mut rng).with_moves(1)
    };
    (1..=6).map(case).collect()
}

/// Codetree's boards are square.
fn legal_size((rows, cols): (usize, usize), rules: Rules) -> (usize, usize) {
    match rules {
        Rules::Boj => (rows, cols),
        Rules::Codetree => (rows.max(cols), rows.max(cols)),
    }
}

/// Makes cases for routes, and runs the program on them.
struct Prober<'t, 'p> {
    trials: &'t mut Trials<'p>,
    rng: Rng,
    rules: Rules,
}

impl<'t, 'p> Prober<'t, 'p> {
    fn new(trials: &'t mut Trials<'p>, options: &Options) -> Self {
        Self {
            trials,
            rng: Rng::stream(options.seed, Purpose::Measuring as u64),
            rules: options.rules,
        }
    }

    fn case(&mut self, route: &Route) -> Case {
        route.case(&mut self.rng)
    }

    /// `None` if the run was stopped at a limit, which shows nothing of the die.
    fn outcome(&mut self, case: &Case) -> Measured<Outcome> {
        let outcome = self.trials.outcomes(std::slice::from_ref(case))?.pop();
        Ok(outcome.flatten().filter(|it| !it.was_stopped()))
    }

    fn answer(&mut self, case: &Case) -> Measured<i128> {
        Ok(self.outcome(case)?.and_then(|it| it.answer()))
    }

    /// Whether the program's total is that of `route`, on one board.
    fn follows(&mut self, route: &Route) -> Result<bool, CheckError> {
        let case = self.case(route);
        Ok(self.answer(&case)? == Some(route.total(case.board())))
    }

    /// The index of the first of `cases` that the program gets wrong.
    fn first_wrong(&mut self, cases: &[Case]) -> Measured<usize> {
        let wrong = self.trials.first_wanted(cases, Trial::failed_by_itself)?;
        Ok(wrong.and_then(|trial| cases.iter().position(|case| *case == trial.case)))
    }

    /// `case`, which the program gets wrong, cut off after the first move with a wrong total.
    fn up_to_first_wrong(&mut self, case: &Case) -> Result<Case, CheckError> {
        let index = self.first_wrong(&case.at_every_k())?;
        Ok(case.with_moves(index.map_or(case.k(), |index| index as u64 + 1)))
    }

    /// Crops the board to one cell beyond the die's path, if the program gets that wrong too.
    fn finding(&mut self, fact: Fact, case: Case) -> Measured<Finding> {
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
