//! Finds a fact about a fault from nothing but a program's totals, so it works in any language.
//!
//! Boards lead the die along short routes, simplest first. Where it leaves one, each part that could
//! be the cause is measured on further boards, and is reported only if they rule the others out.

mod bottom_only;
mod edge;
mod faces;
mod probe;
pub mod region;
mod route;
mod turn;
pub mod whole_walk;

use std::collections::HashSet;

use super::plan::Purpose;
use super::trials::Trials;
use super::{CheckError, Finding, Landing, Options};
use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Heading, Turn};
use probe::{Measured, OPEN_SIDE, Prober};
pub use route::wrapped;
use route::{Leg, Route, TURNS};

/// The bottom face is tried after every series of up to this many rolls.
const EVERY_SERIES_ROLLS: usize = 5;
const LONG_ROUTES: usize = 24;
const LONG_ROUTE_MOVES: usize = 12;
/// How many routes run side by side before their results are looked at.
const BATCH: usize = 8;
/// A departure is a route whose last move the die does not make. Explaining one costs some tens of
/// runs, so the search gives up after this many.
const MOST_DEPARTURES: usize = 5;

/// The simplest thing that is confirmed to be wrong with how the die moves.
pub fn movement(trials: &mut Trials, options: &Options) -> Result<Option<Finding>, CheckError> {
    let mut search = RouteSearch {
        prober: Prober::new(trials, options),
        departures: HashSet::new(),
        tried_turns: HashSet::new(),
        tried_edges: HashSet::new(),
    };
    search.run()
}

/// Measures one roll in each direction, which takes about a dozen runs if they are right.
pub fn steps(trials: &mut Trials, options: &Options) -> Measured<Finding> {
    let prober = &mut Prober::new(trials, options);
    let routes = prober.plain_routes.clone();
    for heading in [Heading::South, Heading::West, Heading::North] {
        if let Some(route) = routes.iter().find(|route| route.last().rolled == heading)
            && let Some(landing) = prober.landing(route)?
            && landing != Landing::along(heading)
            && let Some(finding) = turn::explain(prober, route)?
        {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// Cases of one move, with the answers 1 to 6. A program that gets most of them wrong misreads
/// either its input or its very first move.
pub fn plain_cases(options: &Options) -> Vec<Case> {
    let mut rng = Rng::stream(options.seed, Purpose::Advice as u64);
    let case = |answer: u8| {
        let size = usize::from(answer);
        let first_roll = Route::first_roll(3 + size % 2, 4 + size / 2, options.rules);
        Some(first_roll.leaving_on(answer)?.case(&mut rng).with_moves(1))
    };
    (1..=6).filter_map(case).collect()
}

struct RouteSearch<'t, 'p> {
    prober: Prober<'t, 'p>,
    departures: HashSet<Route>,
    tried_turns: HashSet<Option<(Heading, Heading)>>,
    tried_edges: HashSet<Heading>,
}

impl RouteSearch<'_, '_> {
    fn run(&mut self) -> Measured<Finding> {
        let first_roll = Route::first_roll(OPEN_SIDE, OPEN_SIDE, self.prober.rules);
        if !self.prober.follows(&first_roll)? {
            return turn::explain(&mut self.prober, &first_roll);
        }
        let mut short: Vec<_> = (1..=EVERY_SERIES_ROLLS)
            .flat_map(|rolls| self.bottom_probes(rolls))
            .collect();
        short.extend(self.turn_probes());
        short.extend(edge::probes(self.prober.rules));
        if let Some(finding) = self.try_routes(&short)? {
            return Ok(Some(finding));
        }
        if self.has_given_up() {
            return Ok(None);
        }

        // A fault that needs more rolls is looked for cheaply first, and only then for its shortest series.
        let long: Vec<_> = (0..LONG_ROUTES)
            .map(|_| self.long_route(&first_roll))
            .collect();
        self.prober.try_all(&long)?;
        let mut deeper = Vec::new();
        for route in long {
            if !self.prober.follows(&route)? {
                let prefixes = route.prefixes().into_iter();
                deeper.extend(prefixes.filter_map(|prefix| prefix.turning(Turn::Straight)));
                deeper.push(route);
            }
        }
        if !deeper.is_empty() {
            deeper.extend(self.bottom_probes(EVERY_SERIES_ROLLS + 1));
            deeper.sort_by_key(Route::moves);
        }
        self.try_routes(&deeper)
    }

    /// Every series of so many rolls, followed by a cell that holds the true bottom face.
    fn bottom_probes(&self, rolls: usize) -> Vec<Route> {
        let routes = self.prober.plain_routes.iter();
        routes
            .filter(|route| route.moves() == rolls)
            .filter_map(|route| route.turning(Turn::Straight))
            .collect()
    }

    /// Each turn from each heading, away from the edges.
    fn turn_probes(&self) -> Vec<Route> {
        let shortest = |heading: Heading, turn: Turn| {
            let routes = self.prober.plain_routes.iter();
            routes
                .filter(|route| route.last().rolled == heading && route.margin() > 0)
                .find_map(|route| route.turning(turn).filter(Route::ends_on_new_cell))
        };
        let from = |heading| TURNS.map(|turn| shortest(heading, turn));
        Heading::ALL.into_iter().flat_map(from).flatten().collect()
    }

    fn long_route(&mut self, first_roll: &Route) -> Route {
        let mut route = first_roll.clone();
        loop {
            let mut steps = route.plain_steps();
            if steps.is_empty() || route.moves() == LONG_ROUTE_MOVES {
                return route;
            }
            route = steps.swap_remove(self.prober.rng.below(steps.len()));
        }
    }

    fn has_given_up(&self) -> bool {
        self.departures.len() >= MOST_DEPARTURES
    }

    fn try_routes(&mut self, routes: &[Route]) -> Measured<Finding> {
        for batch in routes.chunks(BATCH) {
            let mut batch = batch.to_vec();
            batch.retain(|route| !self.prober.leaves_early(route));
            self.prober.try_all(&batch)?;
            for route in batch {
                if self.prober.follows(&route)? {
                    continue;
                }
                let departure = self.prober.departure(&route)?.unwrap_or(route);
                if !self.departures.insert(departure.clone()) {
                    continue;
                }
                let finding = self.explain(&departure)?;
                if finding.is_some() || self.has_given_up() {
                    return Ok(finding);
                }
            }
        }
        Ok(None)
    }

    /// Why the die makes every move of `departure` but the last.
    fn explain(&mut self, departure: &Route) -> Measured<Finding> {
        let prober = &mut self.prober;
        if let Some(before) = departure.parent()
            && !before.legs().any(Leg::reverses)
            && let Some(finding) = faces::explain(prober, &before)?
        {
            return Ok(Some(finding));
        }
        if let Some(reversal) = departure.legs().find(|leg| leg.reverses()) {
            return match self.tried_edges.insert(reversal.aim) {
                true => edge::explain_reversal(prober, reversal.aim),
                false => Ok(None),
            };
        }
        if self.tried_turns.insert(departure.last_turn())
            && let Some(finding) = turn::explain(prober, departure)?
        {
            return Ok(Some(finding));
        }
        edge::explain_short_stop(prober, departure)
    }
}
