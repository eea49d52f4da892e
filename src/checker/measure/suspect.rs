//! The parts of a move that can be at fault. Each has routes that test it, and a list of the facts
//! that could be true of it. A fact predicts the points of a test's last move.

use std::collections::HashMap;

use super::route::{OPEN_SIZE, Route, wrapped};
use crate::checker::{EdgeFault, Faces, Fact, Landing, Outcome};
use crate::solver::{Board, Cell, Heading, Turn, rules};

const ABOVE_EVERY_FACE: u8 = 7;

#[derive(Clone, PartialEq)]
pub enum Suspect {
    /// The way that the die leaves the end of a route. That shows its bottom face, or what the
    /// route's reversal has done to it.
    Leaving(Route),
    Step(Heading),
    Turn(Heading, Turn),
    /// The roll onto the last cell before an edge, on boards of this one's size.
    Arrival(Heading, Board),
    Reversal(Heading, Board),
}

impl Suspect {
    /// What may keep the die from making the last move of `route`. A fault in one of these can pass
    /// for a fault in a later one, and not the other way round.
    pub fn all_for(route: &Route) -> Vec<Self> {
        let (parent, last) = (route.parent(), route.last());
        let mut suspects = Vec::from_iter(parent.without_reversal().map(Self::Leaving));
        // The test for an edge takes the step that the die aims at.
        suspects.extend([last.rolled, last.aim()].map(Self::Step));
        suspects.push(Self::Turn(last.heading, last.turn));
        if parent.last().reverses() {
            suspects.push(Self::Leaving(parent));
        } else if last.reverses() {
            suspects.push(Self::Reversal(last.aim(), route.board.clone()));
        } else if route.board.neighbour(last.to, last.rolled).is_none() {
            suspects.push(Self::Arrival(last.rolled, route.board.clone()));
        }
        suspects
    }

    /// Those of `routes` whose last move tests the suspect, with the kinds of test taking turns.
    pub fn tests(&self, routes: &[Route]) -> Vec<Route> {
        let mut tests: Vec<_> = match self {
            Self::Leaving(route) => (1..=route.rules().highest_number().min(ABOVE_EVERY_FACE))
                .map(|number| route.leaving_on(number))
                .collect(),
            _ => (routes.iter().filter(|it| self.is_tested_by(it)).cloned()).collect(),
        };
        let mut earlier = HashMap::new();
        tests.sort_by_cached_key(|test| {
            *(earlier.entry(self.kind(test)).and_modify(|it| *it += 1)).or_insert(0)
        });
        tests
    }

    fn is_tested_by(&self, route: &Route) -> bool {
        let (last, is_open) = (route.last(), route.is_on_open_board());
        match self {
            Self::Leaving(_) => false,
            Self::Step(way) => {
                // A step of two cells must not meet an edge. Walks start in the first row.
                let (row, col) = (last.from.row(), last.from.col());
                let is_in_first_row = row == 0 && matches!(way, Heading::East | Heading::South);
                let has_room = row.max(col) + 2 < OPEN_SIZE.0
                    && (is_in_first_row || !route.is_on_border(last.from));
                let first = route.legs.iter().position(|leg| leg.rolled == *way);
                ((is_open && has_room) || last.reverses()) && first == Some(route.legs.len() - 1)
            }
            Self::Turn(heading, turn) => {
                is_open && route.legs.len() > 1 && (last.heading, last.turn) == (*heading, *turn)
            }
            Self::Arrival(edge, board) => {
                let is_last_cell = board.neighbour(last.to, *edge).is_none();
                route.board == *board && last.rolled == *edge && is_last_cell
            }
            Self::Reversal(edge, board) => {
                let reverses = last.reverses() && last.aim() == *edge;
                route.board == *board && reverses && !route.is_on_border(last.to)
            }
        }
    }

    /// A fault in some other part could spoil all tests of one kind, but hardly those of two.
    pub fn kind(&self, test: &Route) -> Option<(Heading, Turn, Option<u8>)> {
        let bottom = match self {
            // A faulty edge spoils every reversal, whichever turn leads to it.
            Self::Step(_) if test.last().reverses() => return None,
            Self::Leaving(_) | Self::Step(_) | Self::Arrival(..) => None,
            Self::Turn(..) | Self::Reversal(..) => Some(test.parent().last().bottom()),
        };
        Some((test.last().heading, test.last().turn, bottom))
    }

    /// What could be true of the program, with the likeliest first.
    pub fn possible_facts(&self) -> Vec<Fact> {
        let landings = Landing::all_moves().chain([Landing::NoPoints, Landing::Crash]);
        let at = |edge| move |fault| Fact::Edge { edge, fault };
        match *self {
            Self::Leaving(ref route) => facts_of_leaving(route),
            Self::Step(heading) => Landing::all_moves()
                .filter(|it| it.heading() != Some(heading))
                .map(|landing| Fact::Step { heading, landing })
                .collect(),
            Self::Turn(heading, turn) => landings
                .filter(|it| it.heading() != Some(heading.turned(turn)))
                .map(|landing| Fact::Turn {
                    heading,
                    turn,
                    landing,
                })
                .collect(),
            Self::Arrival(edge, _) => vec![at(edge)(EdgeFault::StopsShort)],
            Self::Reversal(edge, _) => landings.map(EdgeFault::Lands).map(at(edge)).collect(),
        }
    }
}

fn facts_of_leaving(route: &Route) -> Vec<Fact> {
    let (edge, right_bottom) = (route.last().aim(), route.last().bottom());
    let highest = route.rules().highest_number().min(ABOVE_EVERY_FACE);
    let bottoms = (0..=highest).filter(|&bottom| bottom != right_bottom);
    if !route.last().reverses() {
        let faces = |bottom| Faces {
            rolls: route.legs.iter().map(|leg| leg.rolled).collect(),
            bottom,
            right_bottom,
            keeps_only_bottom: false,
        };
        return bottoms.map(faces).map(Fact::Faces).collect();
    }
    let tips = bottoms.map(|bottom| EdgeFault::Tips {
        bottom,
        right_bottom,
    });
    use EdgeFault::{KeepsOldHeading, SkipsTurn, TurnsWrongly};
    let faults = tips.chain([SkipsTurn, KeepsOldHeading, TurnsWrongly]);
    faults.map(|fault| Fact::Edge { edge, fault }).collect()
}

/// Whether a program of which `fact` is true can end in `outcome`, if `board` leads it along `test`
/// and it makes every move but the last.
pub fn predicts(fact: &Fact, test: &Route, board: &Board, outcome: &Outcome) -> bool {
    let (parent, last) = (test.parent(), test.last());
    let points = (outcome.answer()).map(|it| it.saturating_sub(parent.total(board)));
    let scores = |cell: Cell| points == Some(rules::score(board, cell).into());
    let lands = |landing| match landing {
        Landing::Moved { down, right } => scores(wrapped(board, last.from, down, right)),
        Landing::NoPoints => points == Some(0),
        Landing::Crash => matches!(outcome, Outcome::Crash { .. }),
    };
    let heads = |way| scores(rules::edge(board, last.from, way).1);
    let turn_on = |bottom| Turn::between(bottom, board.number(last.from));
    match *fact {
        Fact::Faces(Faces { bottom, .. }) => heads(last.heading.turned(turn_on(bottom))),
        // A wrong step can take a die that reverses off the board, where it scores no new cell.
        Fact::Step { landing, .. } if last.reverses() => {
            [landing, Landing::STILL, Landing::NoPoints, Landing::Crash]
                .into_iter()
                .any(lands)
        }
        Fact::Step { landing, .. } => lands(landing),
        Fact::Turn { landing, .. } => landing.heading().map_or(lands(landing), heads),
        Fact::Edge { edge, fault } => match fault {
            EdgeFault::StopsShort => lands(Landing::STILL) || heads(edge.reversed()),
            EdgeFault::Lands(landing) => lands(landing),
            EdgeFault::Tips { bottom, .. } => heads(last.heading.turned(turn_on(bottom))),
            EdgeFault::SkipsTurn => heads(last.heading),
            EdgeFault::KeepsOldHeading => heads(edge.turned(last.turn)),
            EdgeFault::TurnsWrongly => Heading::ALL.into_iter().any(heads),
        },
        Fact::AlwaysTurns(_) | Fact::FirstMove | Fact::Region { .. } => false,
    }
}
