//! Leads the die along short routes, simplest first. Where it leaves one, each suspect is tested on
//! further routes, and is reported if one fact predicts the outcome of every test.

use std::collections::HashSet;

use super::prober::{Measured, Prober};
use super::route::{Leg, OPEN_SIZE, Route, TURNS};
use super::suspect::{Suspect, predicts};
use super::{bottom_only, first_move};
use crate::checker::{CheckError, Fact, Finding};
use crate::input::Case;
use crate::solver::Heading;

/// One wide and one tall, so that N taken for M shows.
const EDGE_SIZES: [(usize, usize); 2] = [(4, 5), (5, 4)];
const LONGEST_TEST: usize = 9;
/// The bottom face is tried after every series of up to this many rolls.
const EVERY_SERIES_ROLLS: usize = 6;
/// The search gives up after this many routes that the die leaves for no clear reason.
const MOST_DEPARTURES: usize = 5;
/// A test counts only if the die gets as far as its last move. Testing ends when the most have been
/// tried or enough have counted, and a fact needs the fewest.
const MOST_TESTS: usize = 20;
const ENOUGH_TESTS: usize = 8;
const FEWEST_TESTS: usize = 4;

pub struct Movement<'m, 't, 'p> {
    prober: &'m mut Prober<'t, 'p>,
    /// What the tests are chosen from, shortest first.
    routes: Vec<Route>,
    /// Routes whose last move is the first that the die did not make.
    departures: Vec<Route>,
    /// The departures that the search has met, and could not explain.
    unexplained: Vec<Route>,
    tested: Vec<Suspect>,
}

impl<'m, 't, 'p> Movement<'m, 't, 'p> {
    pub fn new(prober: &'m mut Prober<'t, 'p>) -> Self {
        let sizes = [OPEN_SIZE].into_iter().chain(EDGE_SIZES);
        let on_size = |size| Route::first_roll(size, prober.rules).with_extensions(LONGEST_TEST);
        let mut routes: Vec<_> = sizes.flat_map(on_size).collect();
        routes.sort_by_key(|route| route.legs.len());
        Self {
            routes,
            prober,
            departures: Vec::new(),
            unexplained: Vec::new(),
            tested: Vec::new(),
        }
    }

    /// The simplest thing that is confirmed to be wrong with how the die moves.
    pub fn first_fault(&mut self) -> Measured<Finding> {
        let (short, long) = self.bottom_probes();
        match self.search([short, self.turn_probes(), self.edge_probes()].concat())? {
            None if self.unexplained.is_empty() => self.search(long),
            finding => Ok(finding),
        }
    }

    /// Tests only the steps, which takes a few runs if they are right.
    pub fn wrong_step(&mut self) -> Measured<Finding> {
        self.test_each([Heading::South, Heading::West, Heading::North].map(Suspect::Step))
    }

    /// Series of rolls onto a cell that holds the true bottom face: every short one, and a longer one
    /// for each other way that the die can lie and roll. The longest are many, so they are the second list.
    fn bottom_probes(&self) -> (Vec<Route>, Vec<Route>) {
        let is_short = |route: &Route| route.legs.len() <= EVERY_SERIES_ROLLS;
        let mut rolled = HashSet::new();
        let series = (self.routes.iter())
            .filter(|it| it.is_on_open_board() && !it.has_reversal())
            .filter(|it| rolled.insert((it.last().die, it.last().rolled)) || is_short(it));
        let probes = series.map(|it| it.leaving_on(it.last().bottom()));
        probes.partition(is_short)
    }

    /// Each turn from each heading, away from the edges.
    fn turn_probes(&self) -> Vec<Route> {
        let suspects = Heading::ALL.map(|heading| TURNS.map(|turn| Suspect::Turn(heading, turn)));
        let has_room = |test: &Route| !test.is_on_border(test.last().from);
        let probe = |suspect: &Suspect| suspect.tests(&self.routes).into_iter().find(has_room);
        suspects.iter().flatten().filter_map(probe).collect()
    }

    /// A reversal at each edge of each size of board, with each turn after it.
    fn edge_probes(&self) -> Vec<Route> {
        let boards = EDGE_SIZES.map(|size| Route::first_roll(size, self.prober.rules).board);
        let suspects =
            Heading::ALL.map(|edge| boards.clone().map(|it| Suspect::Reversal(edge, it)));
        let has_twin = |test: &Route| test.without_reversal().is_some();
        let reversal = |suspect: &Suspect| suspect.tests(&self.routes).into_iter().find(has_twin);
        let reversals = suspects.iter().flatten().filter_map(reversal);
        let onward =
            reversals.flat_map(|it| TURNS.map(|turn| it.turning(it.last().bottom(), turn)));
        onward.flatten().collect()
    }

    fn search(&mut self, mut routes: Vec<Route>) -> Measured<Finding> {
        let mut cases: Vec<_> = routes.iter().map(|it| self.prober.case(it)).collect();
        while self.unexplained.len() < MOST_DEPARTURES
            && let Some(index) = self.prober.first_wrong(&cases)?
        {
            let (route, case) = (routes.remove(index), cases.remove(index));
            if (self.unexplained.iter()).any(|it| route.legs.starts_with(&it.legs)) {
                continue;
            }
            let departure = self.departure(&route, &case)?;
            if departure.legs.len() == 1 {
                return first_move::explain(self.prober);
            }
            let mut suspects = Suspect::all_for(&departure);
            // A fault away from the edges could spoil the tests of the last suspect, which is the edge.
            if !self.unexplained.iter().all(Route::has_reversal) && departure.has_reversal() {
                suspects.pop();
            }
            if let Some(finding) = self.test_each(suspects)? {
                return Ok(Some(finding));
            }
            self.unexplained.push(departure);
        }
        Ok(None)
    }

    /// The start of `route` up to the first wrong total on `case`, which the program gets wrong.
    fn departure(&mut self, route: &Route, case: &Case) -> Result<Route, CheckError> {
        let departure = route.start(self.prober.up_to_first_wrong(case)?.k() as usize);
        self.departures.push(departure.clone());
        Ok(departure)
    }

    fn test_each(&mut self, suspects: impl IntoIterator<Item = Suspect>) -> Measured<Finding> {
        for suspect in suspects {
            if self.tested.contains(&suspect) {
                continue;
            }
            self.tested.push(suspect.clone());
            let Some((mut fact, case)) = self.test(&suspect)? else {
                continue;
            };
            if self.has_another_cause(&fact)? {
                break;
            }
            if let Fact::Faces(faces) = &mut fact {
                faces.keeps_only_bottom = bottom_only::is_shown(self.prober)?;
            }
            return self.prober.finding(fact, case);
        }
        Ok(None)
    }

    /// The fact that predicts every test of `suspect`, and a case that goes wrong because of it.
    fn test(&mut self, suspect: &Suspect) -> Measured<(Fact, Case)> {
        let (mut facts, tests) = (suspect.possible_facts(), suspect.tests(&self.routes));
        let (mut tried, mut counted) = (0, 0);
        let (mut wrong_kinds, mut wrong_cases) = (HashSet::new(), Vec::new());
        for test in tests.iter().cycle().take(tests.len() * FEWEST_TESTS) {
            if facts.is_empty() || tried == MOST_TESTS || counted == ENOUGH_TESTS {
                break;
            }
            let Some(case) = self.clear_case(suspect, test) else {
                continue;
            };
            tried += 1;
            let Some(outcome) = self.prober.outcome(&case)? else {
                continue;
            };
            if outcome.answer() != Some(case.answer()) {
                if self.departure(test, &case)? != *test {
                    continue;
                }
                wrong_kinds.insert(suspect.kind(test));
                wrong_cases.push((test.last().reverses(), case.clone()));
            }
            counted += 1;
            facts.retain(|fact| predicts(fact, test, case.board(), &outcome));
        }
        // On the border, a turn towards it and a turn away from it look the same.
        let is_ambiguous = matches!(suspect, Suspect::Turn(..)) && facts.len() > 1;
        let is_confirmed = counted >= FEWEST_TESTS && wrong_kinds.len() >= 2 && !is_ambiguous;
        // A case with no reversal shows a fact more plainly.
        let plainest = wrong_cases
            .into_iter()
            .min_by_key(|(reverses, _)| *reverses);
        let fact = facts.into_iter().next().filter(|_| is_confirmed);
        Ok(fact.zip(plainest.map(|(_, case)| case)))
    }

    /// A case for `test`, unless something else is likely to go wrong on the way to its last move.
    fn clear_case(&mut self, suspect: &Suspect, test: &Route) -> Option<Case> {
        let before = &test.legs[..test.legs.len() - 1];
        let is_in_the_way = |departure: &Route| match suspect {
            Suspect::Step(_) | Suspect::Turn(..) => {
                let turn = |leg: &Leg| (leg.heading, leg.turn);
                let repeats_turn = |leg: &Leg| turn(leg) == turn(departure.last());
                !departure.last().reverses() && before.iter().skip(1).any(repeats_turn)
            }
            _ => before.starts_with(&departure.legs),
        };
        if self.departures.iter().any(is_in_the_way) {
            return None;
        }
        let case = self.prober.case(test);
        let needs_fill = case.true_moves().any(|made| made.region_size() > 1);
        (!needs_fill || matches!(suspect, Suspect::Leaving(_))).then_some(case)
    }

    /// Whether the die makes one of the first few tests of `suspect` rightly, where `fact`
    /// predicts another total.
    fn refutes(&mut self, suspect: &Suspect, fact: &Fact) -> Result<bool, CheckError> {
        let tests = suspect.tests(&self.routes);
        let clear = (tests.iter()).filter_map(|test| Some((test, self.clear_case(suspect, test)?)));
        for (test, case) in Vec::from_iter(clear.take(FEWEST_TESTS)) {
            if let Some(outcome) = self.prober.outcome(&case)?
                && outcome.answer() == Some(case.answer())
                && !predicts(fact, test, case.board(), &outcome)
                && self.prober.follows(&test.parent())?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A wrong turn can be a wrong step, unless the die rolls that way after another turn. It can be
    /// an A or a B that is far off, unless another turn from the same heading works.
    fn has_another_cause(&mut self, fact: &Fact) -> Result<bool, CheckError> {
        let Fact::Turn {
            heading,
            turn,
            landing,
        } = *fact
        else {
            return Ok(false);
        };
        for other in TURNS.into_iter().filter(|&other| other != turn) {
            if self.refutes(&Suspect::Turn(heading, other), fact)? {
                let heading = heading.turned(turn);
                return Ok(
                    !self.refutes(&Suspect::Step(heading), &Fact::Step { heading, landing })?
                );
            }
        }
        Ok(true)
    }
}
