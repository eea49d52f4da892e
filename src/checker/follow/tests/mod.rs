//! Following, on the solutions in `tests/following` with faults put into them.

mod copies;
mod faults;
mod label;
mod mutants;
mod parts;
mod recorded;
mod reports;

use std::path::Path;

use super::{Following, Part, PartState, Parts, Study};
use crate::checker::crash::Listing;
use crate::checker::program::{Executable, Program};
use crate::checker::{Failure, Monitor, Options, Subject};
use crate::generate::{Rng, patchy_board};
use crate::input::Case;
use crate::solver::Rules;
use crate::source::Language;

#[derive(Clone)]
struct Solution {
    text: String,
    language: Language,
}

impl Solution {
    fn read(name: &str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/following");
        let path = path.join(name);
        Self {
            text: std::fs::read_to_string(&path).unwrap().replace('\r', ""),
            language: Language::of_file(&path).unwrap(),
        }
    }

    fn with(mut self, right: &str, wrong: &str) -> Self {
        assert!(self.text.contains(right), "{right}");
        self.text = self.text.replacen(right, wrong, 1);
        self
    }

    fn subject(&self) -> Subject {
        Subject::Pasted {
            text: self.text.clone(),
            language: self.language,
        }
    }

    fn build(&self, options: &Options) -> Option<Executable> {
        Executable::prepare(&self.subject(), options, &Monitor::default()).ok()
    }

    /// `built` is this solution.
    fn follow(&self, built: &Executable, failure: &Failure, options: &Options) -> Following {
        let monitor = Monitor::default();
        self.study(options)
            .conclude(built, Some(failure), &monitor)
            .unwrap()
    }

    fn listing(&self) -> Listing {
        self.subject().listing().unwrap()
    }

    fn study(&self, options: &Options) -> Study {
        let study = Study::begin(&self.listing(), options, &Monitor::default(), |_| {});
        study.unwrap().unwrap()
    }
}

/// One sign for each part: `+` right, `x` wrong, `.` missing and `?` unseen.
fn signs(parts: &Parts) -> String {
    let sign = |part| match parts.state(part) {
        PartState::Right => '+',
        PartState::Wrong => 'x',
        PartState::Missing => '.',
        PartState::Unseen => '?',
    };
    Part::ALL.map(sign).iter().collect()
}

fn follow_with(solution: &Solution, options: &Options) -> Following {
    let built = solution.build(options).unwrap();
    let failure = first_failure(&built, options).unwrap();
    solution.follow(&built, &failure, options)
}

fn follow(solution: &Solution) -> Following {
    follow_with(solution, &Options::DEFAULT)
}

impl Following {
    fn first_wrong(self) -> Option<super::Followed> {
        self.followed.map(|(followed, _)| followed)
    }
}

/// A much shorter search than a check makes, which leaves its case unshrunk.
fn first_failure(program: &Executable, options: &Options) -> Option<Failure> {
    let mut rng = Rng::new(1);
    [(3, 4, 30), (5, 3, 60), (4, 4, 60), (6, 7, 90)]
        .into_iter()
        .find_map(|(rows, cols, moves)| {
            let cols = if options.rules == Rules::Boj {
                cols
            } else {
                rows
            };
            let case = Case::new(patchy_board(&mut rng, rows, cols, 6), moves, options.rules);
            let expected = case.walk().total() as i128;
            let outcome = program.run(&case, &Monitor::default()).unwrap();
            (outcome.answer() != Some(expected)).then(|| Failure::new(case, expected, outcome))
        })
}
