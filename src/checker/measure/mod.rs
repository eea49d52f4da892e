//! Finds a fact about a fault from nothing but a program's totals, so it works in any language.

mod bottom_only;
mod first_move;
mod movement;
mod prober;
pub mod region;
mod route;
mod suspect;
mod whole_walk;

use super::plan::Purpose;
use super::trials::Trials;
use super::{Finding, Options};
use crate::generate::Rng;
use crate::input::Case;
use movement::Movement;
use prober::{Measured, Prober};
use route::Route;
pub use route::wrapped;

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
