//! The statement as data, which `dicewalk problem` and the window each lay out.

use crate::generate::presets::{SAMPLE_MOVES, codetree_board, sample_board};
use crate::input::Case;
use crate::lang::Lang;
use crate::solver::{Die, Rules, Side};

/// For one run of a solution.
pub const MEMORY_LIMIT_MIB: u64 = 512;

const CODETREE_URL: &str = "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/cube-rounding-again/description";
const CODETREE_SAMPLE_MOVES: [u64; 7] = [1, 2, 3, 4, 5, 20, 1000];

pub struct Statement {
    pub title: String,
    pub origin: String,
    /// The board, and how its cells are named.
    pub board: String,
    /// The die before the first move.
    pub die: String,
    /// The rules of one move, in the order of [`Phase::ALL`](crate::solver::Phase::ALL).
    pub phases: [String; 4],
    pub input: String,
    pub output: String,
    pub limits: Vec<String>,
    /// How Codetree's version differs, under its rules.
    pub differences: Option<String>,
    /// Codetree's own page, under its rules.
    pub link: Option<&'static str>,
    /// One board with ever more moves. The last has K = 1000.
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub case: Case,
    pub answer: u128,
}

impl Statement {
    pub fn new(lang: Lang, rules: Rules) -> Self {
        let [top, bottom, north, east, south, west] =
            Side::ALL.map(|side| Die::new(rules).face(side).pips());
        let (board, input, sides) = match rules {
            Rules::Boj => (lang.statement_board(), lang.statement_input(), "N, M"),
            Rules::Codetree => (
                lang.statement_square_board(),
                lang.statement_square_input(),
                "N",
            ),
        };
        let is_codetree = rules == Rules::Codetree;
        Self {
            title: lang.statement_title().into(),
            origin: lang.statement_origin().into(),
            board: format!("{board} {}", lang.statement_cell_names()),
            die: lang.statement_die(top, bottom, north, east, south, west),
            phases: [
                lang.statement_edge().into(),
                lang.statement_roll().into(),
                lang.statement_score().into(),
                lang.statement_turn().into(),
            ],
            input: input.into(),
            output: lang.statement_output().into(),
            limits: vec![
                format!("2 ≤ {sides} ≤ 20"),
                "1 ≤ K ≤ 1000".into(),
                lang.statement_cell_limit(rules.highest_number()),
                lang.statement_memory_limit(MEMORY_LIMIT_MIB),
            ],
            differences: is_codetree.then(|| lang.statement_differences().into()),
            link: is_codetree.then_some(CODETREE_URL),
            samples: samples(rules),
        }
    }
}

fn samples(rules: Rules) -> Vec<Sample> {
    let (board, move_counts) = match rules {
        Rules::Boj => (sample_board(), &SAMPLE_MOVES[..]),
        Rules::Codetree => (codetree_board(), &CODETREE_SAMPLE_MOVES[..]),
    };
    let sample = |&moves: &u64| {
        let case = Case::new(board.clone(), moves, rules);
        let answer = case.walk().total();
        Sample { case, answer }
    };
    move_counts.iter().map(sample).collect()
}
