//! A model that ends otherwise in a shared process gets the result of its own processes.

use super::*;
use crate::checker::{Options, shrink};

/// By how much the answer to a case is wrong.
type Error = fn(&Case) -> i128;

struct Model {
    own: Error,
    shared: Error,
}

fn answer(case: &Case, error: i128) -> Outcome {
    Outcome::Answer {
        value: case.walk().total() as i128 + error,
        extra_output: None,
    }
}

impl Program for Model {
    fn run(&self, case: &Case, _: &Monitor) -> Result<Outcome, CheckError> {
        Ok(answer(case, (self.own)(case)))
    }

    fn run_shared(&self, case: &Case, _: &Monitor) -> Option<Outcome> {
        Some(answer(case, (self.shared)(case)))
    }
}

/// How many cases ran, and the smallest failing one with its answer.
fn result(model: &Model) -> (usize, Option<(Case, Outcome)>) {
    let (options, monitor) = (Options::DEFAULT, Monitor::default());
    let mut trials = Trials::new(model, &monitor);
    let (count, found) = trials.search(plan::cases(&options)).unwrap();
    let smallest = found.map(|it| shrink::shrink(&mut trials, it, count, &options).unwrap());
    (count, smallest.map(|it| (it.case, it.outcome)))
}

#[test]
fn a_shared_process_that_invents_or_alters_a_failure_changes_no_result() {
    let right: Error = |_| 0;
    let from_move_3: Error = |case| (case.k() >= 3).into();
    let on_four_rows: Error = |case| (case.board().rows() == 4).into();
    let on_two_rows: Error = |case| (case.board().rows() == 2).into();
    let models: [(_, Error); 4] = [
        (right, |_| 1),
        (from_move_3, |_| 1),
        // The samples have four rows.
        (on_four_rows, |_| 2),
        // The true failure passes in a shared process, before a false one shows that up.
        (on_two_rows, |case| (case.board().area() > 100).into()),
    ];
    for (own, shared) in models {
        let faithful = Model { own, shared: own };
        assert_eq!(result(&Model { own, shared }), result(&faithful));
    }
}
