//! The measurements that every part is built from: does the die follow a route, and where does it
//! go next?

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::route::{Route, wrapped};
use crate::checker::plan::Purpose;
use crate::checker::trials::Trials;
use crate::checker::{CheckError, Landing, Options, Outcome};
use crate::generate::Rng;
use crate::input::Case;
use crate::solver::{Cell, Heading, Rules, Turn, rules};

/// A board with room for a route to stay clear of the far edges.
pub const OPEN_SIDE: usize = 7;
const LONGEST_PLAIN_ROUTE: usize = 7;
/// A landing is believed when the points name the same cell on this many boards.
const AGREEING_BOARDS: usize = 3;
/// The landings of a fan also have to agree with each other, so each needs fewer.
const AGREEING_FAN_BOARDS: usize = 2;
const MOST_BOARDS: usize = 5;
/// How many rows and columns away a landing is looked for.
const REACH: isize = 2;
/// A step of up to this many cells shows as it is, and not as a reversal.
const AMPLE_MARGIN: usize = 2;
/// The highest number that a fan tries. It is above every face, so that both turns show.
const HIGHEST_FAN_TILE: u8 = 7;

pub type Measured<T> = Result<Option<T>, CheckError>;

pub struct Prober<'t, 'p> {
    trials: &'t mut Trials<'p>,
    pub rng: Rng,
    pub rules: Rules,
    /// Every short route on the open board with no reversal and no crossing, shortest first.
    pub plain_routes: Rc<[Route]>,
    followed: HashMap<Route, bool>,
}

/// Where the die goes after a route, for each number on the route's last cell.
pub struct Fan {
    pub route: Route,
    pub landings: Vec<(u8, Option<Landing>)>,
}

impl<'t, 'p> Prober<'t, 'p> {
    pub fn new(trials: &'t mut Trials<'p>, options: &Options) -> Self {
        let first_roll = Route::first_roll(OPEN_SIDE, OPEN_SIDE, options.rules);
        Self {
            trials,
            rng: Rng::stream(options.seed, Purpose::Measuring as u64),
            rules: options.rules,
            plain_routes: first_roll.with_plain_extensions(LONGEST_PLAIN_ROUTE).into(),
            followed: HashMap::new(),
        }
    }

    pub fn case(&mut self, route: &Route) -> Case {
        route.case(&mut self.rng)
    }

    fn cases(&mut self, route: &Route, count: usize) -> Vec<Case> {
        (0..count).map(|_| self.case(route)).collect()
    }

    pub fn answers(&mut self, cases: &[Case]) -> Result<Vec<Option<i128>>, CheckError> {
        self.trials.answers(cases)
    }

    /// Whether the program's total is that of `route`, on one board.
    pub fn follows(&mut self, route: &Route) -> Result<bool, CheckError> {
        self.try_all(std::slice::from_ref(route))?;
        Ok(self.followed[route])
    }

    /// Runs `routes` side by side, so that [`Self::follows`] knows them.
    pub fn try_all(&mut self, routes: &[Route]) -> Result<(), CheckError> {
        let is_new = |route: &&Route| !self.followed.contains_key(route);
        let new: Vec<_> = routes.iter().filter(is_new).collect();
        let cases: Vec<_> = new.iter().map(|route| self.case(route)).collect();
        for (index, answer) in self.answers(&cases)?.into_iter().enumerate() {
            let total = new[index].total(cases[index].board());
            self.followed
                .insert(new[index].clone(), answer == Some(total));
        }
        Ok(())
    }

    /// Whether the die is known to leave `route` before its last move.
    pub fn leaves_early(&self, route: &Route) -> bool {
        let prefixes = route.prefixes();
        let mut earlier = prefixes.iter().take(route.moves() - 1);
        earlier.any(|prefix| self.followed.get(prefix) == Some(&false))
    }

    /// The start of `route`, up to and including the first move that the die does not make.
    pub fn departure(&mut self, route: &Route) -> Measured<Route> {
        for prefix in route.prefixes() {
            if !self.follows(&prefix)? {
                return Ok(Some(prefix));
            }
        }
        Ok(None)
    }

    /// Up to `count` routes that end by turning from `heading` to `aim`, and that the die follows
    /// as far as that turn. Those that turn far from an edge, on a middling face, come first.
    pub fn approaches(
        &mut self,
        (heading, aim): (Heading, Heading),
        count: usize,
    ) -> Result<Vec<Route>, CheckError> {
        let plain_routes = self.plain_routes.clone();
        let mut candidates: Vec<_> = plain_routes
            .iter()
            .filter(|route| route.last().rolled == heading)
            .filter_map(|route| Some((route, route.heading(aim)?)))
            .filter(|(_, turned)| !turned.last().reverses() && turned.ends_on_new_cell())
            .collect();
        candidates.sort_by_key(|(route, turned)| {
            let can_turn_both_ways = (2..=5).contains(&route.last().bottom);
            let margin = route.margin().min(AMPLE_MARGIN);
            Reverse((margin > 0, turned.margin() > 0, can_turn_both_ways, margin))
        });
        let mut failed_turns = HashSet::from([Some((heading, aim))]);
        let mut found = Vec::new();
        for (route, turned) in candidates {
            if found.len() == count {
                break;
            }
            let is_doubtful = |prefix: &Route| failed_turns.contains(&prefix.last_turn());
            if route.prefixes().iter().any(is_doubtful) {
                continue;
            }
            match self.departure(route)? {
                Some(departure) if departure.has_lone_cells() => {
                    failed_turns.insert(departure.last_turn());
                }
                // The fill may be at fault, and not the turn.
                Some(_) => {}
                None => found.push(turned),
            }
        }
        Ok(found)
    }

    /// Whether the die was seen to make this turn, and the roll after it, with no edge in the way.
    pub fn makes_turn(&mut self, turn: (Heading, Heading)) -> Result<bool, CheckError> {
        match self.approaches(turn, 1)?.first() {
            Some(route) => Ok(self.landing(route)? == Some(Landing::along(turn.1))),
            None => Ok(false),
        }
    }

    /// What the program does in place of the last move of `route`.
    pub fn landing(&mut self, route: &Route) -> Measured<Landing> {
        let cases = self.cases(route, AGREEING_BOARDS);
        self.landing_on(route, cases)
    }

    fn landing_on(&mut self, route: &Route, cases: Vec<Case>) -> Measured<Landing> {
        let landing = self.apparent_landing(route, cases)?;
        // Wrong points on an earlier move could pass for another landing on this one.
        let is_expected = landing == Some(Landing::along(route.last().rolled));
        match route.parent() {
            Some(before) if landing.is_some() && !is_expected && !self.follows(&before)? => {
                Ok(None)
            }
            _ => Ok(landing),
        }
    }

    /// The landing that the points of the last move name, if the earlier moves scored rightly.
    fn apparent_landing(&mut self, route: &Route, mut cases: Vec<Case>) -> Measured<Landing> {
        let before = route.parent();
        let from = before.as_ref().map_or(Cell::default(), |it| it.last().cell);
        loop {
            let outcomes = self.trials.outcomes(&cases)?;
            let is_crash = |outcome: &_| matches!(outcome, Some(Outcome::Crash { .. }));
            if outcomes.iter().all(is_crash) {
                return Ok(Some(Landing::Crash));
            }
            let points = cases.iter().zip(outcomes).map(|(case, outcome)| {
                let earlier = before.as_ref().map_or(0, |it| it.total(case.board()));
                Some(outcome?.answer()?.saturating_sub(earlier))
            });
            let Some(points) = points.collect::<Option<Vec<_>>>() else {
                return Ok(None);
            };
            match landings_worth(&cases, &points, from)[..] {
                [landing] => return Ok(Some(landing)),
                [_, _, ..] if cases.len() < MOST_BOARDS => cases.push(self.case(route)),
                _ => return Ok(None),
            }
        }
    }

    pub fn fan(&mut self, route: &Route) -> Result<Fan, CheckError> {
        let mut probes = Vec::new();
        for tile in 1..=self.rules.highest_number().min(HIGHEST_FAN_TILE) {
            if let Some(onward) = route.leaving_on(tile) {
                let cases = self.cases(&onward, AGREEING_FAN_BOARDS);
                probes.push((tile, onward, cases));
            }
        }
        // They run side by side here, and each landing then finds its results ready.
        let all_cases = probes.iter().flat_map(|(.., cases)| cases.clone());
        self.trials.outcomes(&all_cases.collect::<Vec<_>>())?;
        let mut landings = Vec::new();
        for (tile, onward, cases) in probes {
            landings.push((tile, self.landing_on(&onward, cases)?));
        }
        Ok(Fan {
            route: route.clone(),
            landings,
        })
    }

    /// A case for `route`, on as small a board as the program is seen to get wrong.
    pub fn small_case(&mut self, route: &Route) -> Result<Case, CheckError> {
        let small = [self.case(&route.cropped())];
        let is_wrong = self.answers(&small)? != [Some(small[0].answer())];
        let [small] = small;
        Ok(if is_wrong { small } else { self.case(route) })
    }
}

/// Every move from `from` that is worth `points` on the boards of `cases`.
fn landings_worth(cases: &[Case], points: &[i128], from: Cell) -> Vec<Landing> {
    if points.iter().all(|&points| points == 0) {
        return vec![Landing::NoPoints];
    }
    let mut offsets: Vec<_> = (-REACH..=REACH)
        .flat_map(|down| (-REACH..=REACH).map(move |right| (down, right)))
        .collect();
    // On a small board two offsets can wrap round to one cell. The nearer stands for it, or else
    // the one that stays on the board.
    offsets.sort_by_key(|&(down, right)| {
        let row = from.row().wrapping_add_signed(down);
        let col = from.col().wrapping_add_signed(right);
        let wraps = cases[0].board().cell(row, col).is_none();
        (down.abs() + right.abs(), wraps)
    });
    let mut seen = HashSet::new();
    offsets.retain(|&(down, right)| {
        let cell = wrapped(cases[0].board(), from, down, right);
        let is_worth =
            |(case, &points): (&Case, &i128)| points == rules::score(case.board(), cell).into();
        seen.insert(cell) && cases.iter().zip(points).all(is_worth)
    });
    // Two cells of a route can be held to one number, so a jump is believed only as a last resort.
    let is_near = |(down, right): &(isize, isize)| down.abs() + right.abs() <= 1;
    if cases.len() >= AGREEING_BOARDS && offsets.iter().any(is_near) {
        offsets.retain(is_near);
    }
    let moved = |(down, right)| Landing::Moved { down, right };
    offsets.into_iter().map(moved).collect()
}

impl Fan {
    /// Whether the die leaves along `aim(tile)` on every tile. One unclear landing is let pass.
    pub fn fits(&self, aim: impl Fn(u8) -> Heading) -> bool {
        let agrees = |&(tile, landing): &(u8, Option<Landing>)| {
            landing.is_none_or(|landing| landing == self.route.landing_for(aim(tile)))
        };
        self.is_clear() && self.landings.iter().all(agrees)
    }

    pub fn is_clear(&self) -> bool {
        let unclear = self.landings.iter().filter(|(_, seen)| seen.is_none());
        unclear.count() <= 1
    }

    /// The one bottom face that explains the fan, if the program makes each turn as `made` has it.
    pub fn bottom(&self, made: impl Fn(Turn) -> Turn) -> Option<u8> {
        let heading = self.route.last().rolled;
        let explains =
            |&bottom: &u8| self.fits(|tile| heading.turned(made(Turn::between(bottom, tile))));
        // The last stands for every face above the tiles, which cannot be told apart.
        let faces: Vec<_> = (0..=HIGHEST_FAN_TILE + 1).filter(explains).collect();
        match faces[..] {
            [bottom] if bottom <= HIGHEST_FAN_TILE => Some(bottom),
            _ => None,
        }
    }
}
