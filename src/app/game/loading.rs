//! Bringing a board in from a file or the clipboard.

use std::path::{Path, PathBuf};

use super::dialog::Leaving;
use super::{Dialog, Document, Game, Mode, Timeline};
use crate::app::jobs::Job;
use crate::input::{self, Case, ReadError};
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;

pub const MAX_WINDOW_SIDE: usize = 256;
/// K for a grid with no header.
pub const USUAL_MOVES: u64 = 1000;

/// The cases of one file or paste. There is at least one, and each fits the window.
pub struct Loaded {
    name: Phrase<String>,
    pub cases: Vec<Case>,
}

pub fn file_name(path: &Path) -> Phrase<String> {
    Phrase::of(|_| {
        path.file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
    })
}

impl Loaded {
    pub fn file(path: &Path, rules: Option<Rules>) -> Result<Self, Phrase<String>> {
        Self::new(file_name(path), input::read_file(path), rules)
    }

    fn new(
        name: Phrase<String>,
        read: Result<Vec<Case>, ReadError>,
        rules: Option<Rules>,
    ) -> Result<Self, Phrase<String>> {
        let cases = read.map_err(|error| Phrase::of(|lang| error.report(lang, name.get(lang))))?;
        if let Some(board) = cases
            .iter()
            .map(Case::board)
            .find(|board| board.rows().max(board.cols()) > MAX_WINDOW_SIDE)
        {
            let cause =
                |lang: Lang| lang.too_large_for_window(board.rows(), board.cols(), MAX_WINDOW_SIDE);
            return Err(Phrase::of(|lang| {
                format!("{}: {}", name.get(lang), cause(lang))
            }));
        }
        Ok(Self {
            name,
            cases: cases
                .iter()
                .map(|case| case.with_rules(rules.unwrap_or(case.rules())))
                .collect(),
        })
    }

    pub(super) fn choice(&self, index: usize) -> Option<Leaving> {
        let name = match self.cases.len() {
            1 => self.name.clone(),
            count => Phrase::of(|lang| format!("{} ({}/{count})", self.name.get(lang), index + 1)),
        };
        Some(Leaving::For(self.cases.get(index)?.clone(), name))
    }
}

impl Game {
    pub fn loaded(&self) -> Option<&Loaded> {
        self.loaded.as_ref()
    }

    pub(super) fn open_first_board(
        &mut self,
        loaded: Option<Loaded>,
        rules: Option<Rules>,
        at: Option<u64>,
    ) {
        self.chosen_rules = rules;
        let sample = Leaving::For(
            self.document.case().with_rules(rules.unwrap_or_default()),
            self.document.name().clone(),
        );
        self.leave_document(
            loaded
                .as_ref()
                .and_then(|loaded| loaded.choice(0))
                .unwrap_or(sample),
        );
        self.loaded = loaded.filter(|loaded| loaded.cases.len() > 1);
        match at {
            Some(number) => {
                self.watch.seek(number);
                if number > self.watch.last() {
                    self.notify(
                        Phrase::of(|lang| lang.opened_at_last(number, self.watch.last())),
                        false,
                    );
                }
            }
            None if self.loaded.is_some() => self.dialog = Some(Dialog::Cases { cursor: 0 }),
            None => {}
        }
        self.playing = at.is_none() && !self.watch.is_at_end();
    }

    pub(super) fn load_file(&mut self, path: PathBuf) {
        let rules = self.chosen_rules;
        self.loading = Job::spawn(move || {
            Loaded::file(&path, rules).map_err(|problem| match crate::checker::is_source(&path) {
                true => Phrase::of(|lang| {
                    format!("{}\n\n{}", problem.get(lang), lang.drop_in_check_mode())
                }),
                false => problem,
            })
        });
    }

    pub(super) fn load_text(&mut self, text: String) {
        let rules = self.chosen_rules;
        self.loading = Job::spawn(move || {
            Loaded::new(
                Phrase::of(Lang::pasted_board),
                input::read_cases(text.as_bytes()),
                rules,
            )
        });
    }

    pub(super) fn poll_loading(&mut self) -> bool {
        let Some(result) = self.loading.poll() else {
            return false;
        };
        match result {
            Ok(loaded) if loaded.cases.len() > 1 => {
                (self.loaded, self.dialog) = (Some(loaded), Some(Dialog::Cases { cursor: 0 }))
            }
            Ok(loaded) => loaded
                .choice(0)
                .into_iter()
                .for_each(|leaving| self.leave_document(leaving)),
            Err(problem) => self.dialog = Some(Dialog::Problem(problem)),
        }
        true
    }

    pub(super) fn adopt(&mut self, case: &Case, name: Phrase<String>) {
        self.document = Document::new(case.with_moves(case.moves().unwrap_or(USUAL_MOVES)), name);
        self.watch = Timeline::of_case(self.document.case());
        self.switch_to(Mode::Watch);
        if case.moves().is_none() {
            self.notify(Phrase::of(|lang| lang.no_header(USUAL_MOVES)), false);
        } else if case.rules() == Rules::Codetree && self.chosen_rules.is_none() {
            self.notify(Phrase::of(Lang::codetree_header), false);
        }
    }
}
