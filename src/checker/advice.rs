//! Habits that make a program fail a check although its logic may be right.

use super::Options;
use crate::solver::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It reads Codetree's header, after a count of cases if `case_count` is set.
    RulesCodetree { case_count: bool },
    /// It reads Baekjoon's header, and was checked by Codetree's rules.
    RulesBoj,
    /// It reads a count of cases first.
    CaseCount,
    /// It expects a first line that is not the one of these rules.
    Header(Rules),
    /// It opens a file of its own, or gives one answer to every case.
    IgnoresInput,
    /// Every answer was right, but only with `input.txt` to read.
    NeedsCaseFile,
    /// Every answer was right, but it prints more.
    ExtraOutput,
    /// It gives different answers to one case.
    Unstable,
}

impl Advice {
    pub fn name(self) -> &'static str {
        match self {
            Self::RulesCodetree { .. } => "rules-codetree",
            Self::CaseCount => "case-count",
            Self::Header(_) | Self::RulesBoj => "header",
            Self::IgnoresInput | Self::NeedsCaseFile => "ignores-input",
            Self::ExtraOutput => "extra-output",
            Self::Unstable => "unstable",
        }
    }

    pub fn answers_were_right(self) -> bool {
        matches!(self, Self::NeedsCaseFile | Self::ExtraOutput)
    }

    /// The options to check again with, or `None` if the program itself has to change.
    pub fn followed(self, options: Options) -> Option<Options> {
        match self {
            Self::RulesCodetree { case_count } => Some(Options {
                rules: Rules::Codetree,
                case_count,
                ..options
            }),
            Self::RulesBoj => Some(Options {
                rules: Rules::Boj,
                ..options
            }),
            Self::CaseCount => Some(Options {
                case_count: true,
                ..options
            }),
            _ => None,
        }
    }
}
