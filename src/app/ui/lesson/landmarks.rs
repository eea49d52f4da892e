//! Which lines of the Code tab's solutions do what.

use std::ops::Range;

use crate::solver::{Heading, Turn};

/// What a solution is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Starting,
    LookingAhead,
    Reversing,
    Rolling(Heading),
    Searching,
    Adding,
    Turning(Turn),
}

impl Doing {
    /// Text that finds this step's first line in one listing or another, and the step's line count.
    fn landmark(self) -> (&'static [&'static str], usize) {
        match self {
            Self::Starting => (&["heading, total = ", "heading = EAST"], 3),
            Self::LookingAhead => (&["inside(row + DR[heading]"], 1),
            Self::Reversing => (&["(heading + 2)"], 1),
            Self::Rolling(Heading::North) => (&["top, north, bottom, south", "top = south"], 2),
            Self::Rolling(Heading::East) => (&["top, east, bottom, west", "top = west"], 2),
            Self::Rolling(Heading::South) => (&["top, south, bottom, north", "top = north"], 2),
            Self::Rolling(Heading::West) => (&["top, west, bottom, east", "top = east"], 2),
            Self::Searching => (&["queue.popleft()", "queue.pop()", "queue.poll()"], 2),
            Self::Adding => (&["total += "], 1),
            Self::Turning(Turn::Clockwise) => (&["(heading + 1)"], 1),
            Self::Turning(Turn::CounterClockwise) => (&["(heading + 3)"], 1),
            Self::Turning(Turn::Straight) => (&[" Turn, or go", " 회전: "], 1),
        }
    }

    /// The lines of `listing` that do this step, counted from 0.
    pub fn lines(self, listing: &str) -> Range<usize> {
        let (pieces, count) = self.landmark();
        let is_first = |line: &str| pieces.iter().any(|piece| line.contains(piece));
        let first = listing.lines().position(is_first);
        first.map_or(0..0, |first| first..first + count)
    }
}

#[test]
fn every_step_has_lines_of_its_own_in_every_listing() {
    use Doing::*;

    use crate::lang::Lang;
    use crate::solver::Rules;
    let mut steps = vec![Starting, LookingAhead, Reversing, Searching, Adding];
    steps.extend(Heading::ALL.map(Rolling));
    steps.extend([Turn::Clockwise, Turn::CounterClockwise, Turn::Straight].map(Turning));
    for language in crate::problem::LANGUAGES {
        for (rules, lang) in [(Rules::Boj, Lang::En), (Rules::Codetree, Lang::Ko)] {
            let listing = crate::problem::listing(language, rules, lang).unwrap();
            let mut lit: Vec<_> = steps
                .iter()
                .flat_map(|doing| doing.lines(&listing))
                .collect();
            lit.sort();
            lit.dedup();
            let expected: usize = steps.iter().map(|doing| doing.landmark().1).sum();
            assert_eq!(lit.len(), expected, "{language:?}");

            let east = Rolling(Heading::East).lines(&listing).start;
            assert!(
                listing
                    .lines()
                    .nth(east - 1)
                    .unwrap()
                    .contains("heading == EAST")
            );
        }
    }
}
