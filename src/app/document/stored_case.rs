//! A case as it is kept in a file of the game's own.

use serde::{Deserialize, Serialize};

use super::sizes::fits_window;
use crate::input::{self, Case};
use crate::solver::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCase {
    text: String,
    /// Older files give the rules only here, and not in the text.
    codetree: bool,
}

impl StoredCase {
    pub fn new(case: &Case) -> Self {
        Self {
            text: case.to_string(),
            codetree: case.rules() == Rules::Codetree,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// `None` if the file has been changed by hand into something that the window cannot show.
    pub fn case(&self) -> Option<Case> {
        let case = input::read_cases(self.text.as_bytes()).ok()?.pop()?;
        let rules = if self.codetree {
            Rules::Codetree
        } else {
            Rules::Boj
        };
        fits_window(case.board()).then(|| case.with_rules(rules))
    }
}
