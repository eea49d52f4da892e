//! Habits that make a program fail a check although its logic may be right.

use super::Options;
use crate::solver::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It reads Codetree's header, after a count of cases if `case_count` is set.
    RulesCodetree { case_count: bool },
    /// It reads a count of cases first.
    CaseCount,
    /// It expects a first line that is not the one of these rules.
    Header(Rules),
    /// It opens a file of its own, or gives one answer to every case.
    IgnoresInput,
    /// It gives different answers to one case.
    Unstable,
}

impl Advice {
    pub fn name(self) -> &'static str {
        match self {
            Self::RulesCodetree { .. } => "rules-codetree",
            Self::CaseCount => "case-count",
            Self::Header(_) => "header",
            Self::IgnoresInput => "ignores-input",
            Self::Unstable => "unstable",
        }
    }

    /// The options to check again with, or `None` if the program itself has to change.
    pub fn followed(self, options: Options) -> Option<Options> {
        match self {
            Self::RulesCodetree { case_count } => Some(Options {
                rules: Rules::Codetree,
                case_count,
                ..options
            }),
            Self::CaseCount => Some(Options {
                case_count: true,
                ..options
            }),
            Self::Header(_) | Self::IgnoresInput | Self::Unstable => None,
        }
    }
}
