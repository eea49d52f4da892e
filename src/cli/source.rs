//! Reads the cases that a command works on.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::common::{Common, Stop, note};
use crate::input::{self, Case, Reading};
use crate::lang::Lang;
use crate::solver::Rules;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A file that holds the case, or for `par` a level [default: standard input]
    file: Option<PathBuf>,
    /// Which case of the input to use, counted from 1
    #[arg(long, value_name = "NUMBER")]
    case: Option<NonZero<usize>>,
}

impl Args {
    /// The file, unless the input is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn name(&self, lang: Lang) -> String {
        self.path()
            .map_or(lang.standard_input().to_owned(), |path| {
                input::printable(&path.display().to_string())
            })
    }

    /// Every case, or the one that `--case` names. The list is never empty.
    pub fn cases(&self, Common { lang, rules, .. }: Common) -> Result<Vec<Case>, Stop> {
        let read = self.path().map(input::read_path).unwrap_or_else(|| {
            if io::stdin().is_terminal() {
                note(&lang.typing_hint(if cfg!(windows) {
                    "Ctrl+Z, Enter"
                } else {
                    "Ctrl+D"
                }));
            }
            input::read_from(io::stdin().lock(), 0)
        });
        let Reading { mut cases, skipped } =
            read.map_err(|error| Stop::Message(error.report(lang, &self.name(lang))))?;
        for sentence in lang.skipped_notes(&skipped) {
            note(&format!("{}: {sentence}", self.name(lang)));
        }
        if let Some(wanted) = self.case {
            let missing = || {
                Stop::Message(format!(
                    "{}: {}",
                    self.name(lang),
                    lang.no_such_case(wanted.get(), cases.len())
                ))
            };
            cases = vec![cases.get(wanted.get() - 1).ok_or_else(missing)?.clone()];
        }
        match rules {
            Some(rules) => cases
                .iter_mut()
                .for_each(|case| *case = case.with_rules(rules)),
            None if cases.iter().any(|case| case.rules() == Rules::Codetree) => {
                note(lang.codetree_header())
            }
            None => {}
        }
        Ok(cases)
    }

    pub fn one_case(&self, common: Common) -> Result<Case, Stop> {
        let mut cases = self.cases(common)?;
        if cases.len() > 1 {
            note(&common.lang.using_first_case(cases.len()));
        }
        Ok(cases.swap_remove(0))
    }

    /// K: from `--moves` if it was given, or else from the header.
    pub fn moves(&self, case: &Case, given: Option<u64>, lang: Lang) -> Result<u64, Stop> {
        given
            .or(case.moves())
            .ok_or_else(|| Stop::Message(lang.moves_needed(&self.name(lang))))
    }
}
