//! A whole solution, with its running line lit and its variables' present values.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, FontId, TextFormat, Ui};

use super::landmarks::Doing;
use super::listing::Listing;
use super::search_card::{queue_labels, search_of, step_buttons};
use crate::app::desktop_requests::CopyText;
use crate::app::palette::*;
use crate::app::playback::{Beat, Board, Displayed, Motion};
use crate::app::saved::Saved;
use crate::app::ui::{View, widgets};
use crate::lang::Lang;
use crate::problem::{self, LANGUAGES};
use crate::solver::Phase;
use crate::solver::Side;
use crate::source::Language;
use crate::store::Settings;

/// The height kept for the variables and the note under the listing.
const VARIABLES_POINTS: f32 = 98.0;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct ChooseLanguage(pub Language);

pub fn choose_language(chosen: On<ChooseLanguage>, mut settings: ResMut<Saved<Settings>>) {
    settings.listing = extension(chosen.0).to_owned();
}

fn extension(language: Language) -> &'static str {
    language.file_name().rsplit('.').next().unwrap_or_default()
}

/// A tab for each language that has a solution and a starter. Returns the chosen one.
pub fn language_tabs(ui: &mut Ui, view: &View) -> Language {
    let is_chosen = |&language: &Language| extension(language) == view.settings().listing;
    let chosen = LANGUAGES
        .into_iter()
        .find(is_chosen)
        .unwrap_or(Language::Python);
    for language in LANGUAGES {
        view.small_tab(
            ui,
            language.name(),
            language == chosen,
            ChooseLanguage(language),
        );
    }
    chosen
}

#[derive(SystemParam)]
pub struct CodeTab<'w> {
    board: Res<'w, Board>,
    displayed: Res<'w, Displayed>,
    motion: Res<'w, Motion>,
}

impl CodeTab<'_> {
    fn doing(&self) -> Doing {
        let moment = self.displayed.moment;
        match (self.motion.current(), self.displayed.made) {
            (Some((Beat::Reverse, _)), _) => Doing::Reversing,
            (Some((Beat::Roll(way), _)), _) => Doing::Rolling(way),
            (_, None) => Doing::Starting,
            (_, Some(made)) => match moment.phase {
                Phase::Edge if made.bounced() => Doing::Reversing,
                Phase::Edge => Doing::LookingAhead,
                Phase::Roll => Doing::Rolling(made.rolled()),
                Phase::Score if moment.counted.is_some() => Doing::Searching,
                Phase::Score => Doing::Adding,
                // With phases off, the scoring line is lit while the die settles.
                Phase::Turn if self.motion.settling().is_some() => Doing::Adding,
                Phase::Turn => Doing::Turning(made.turn()),
            },
        }
    }

    pub fn show(&self, ui: &mut Ui, view: &View, room: f32) {
        let top = ui.cursor().top();
        let text = ui
            .horizontal(|ui| {
                let language = language_tabs(ui, view);
                let text = problem::listing(language, self.displayed.die.rules(), view.lang())
                    .unwrap_or_default();
                widgets::at_right(ui, |ui| {
                    let copy = widgets::small_tab(ui, view.lang().copy_code(), true);
                    view.on_click(copy, CopyText(text.clone()));
                });
                text
            })
            .inner;
        if self.displayed.moment.phase == Phase::Score {
            ui.horizontal(|ui| step_buttons(ui, view));
        }
        let listing = Listing {
            text: &text,
            lit: self.doing().lines(&text),
        };
        listing.show(ui, room - (ui.cursor().top() - top) - VARIABLES_POINTS);
        self.variables(ui);
        let note = egui::RichText::new(view.lang().code_counts_from_zero());
        ui.label(note.small().color(MUTED));
    }

    /// The variables as the listings hold them, so rows and columns are counted from 0.
    fn variables(&self, ui: &mut Ui) {
        let Displayed {
            cell,
            die,
            heading,
            score,
            moment,
            ..
        } = *self.displayed;
        let face = |side| (Lang::En.side(side), die.face(side).pips().to_string());
        let place = vec![
            ("row", cell.row().to_string()),
            ("col", cell.col().to_string()),
            ("heading", Lang::En.heading(heading).to_uppercase()),
            ("total", score.to_string()),
        ];
        let mut scoring = Vec::new();
        if self.displayed.made.is_some() && moment.phase >= Phase::Score {
            scoring.push(("b", self.board.number(cell).to_string()));
        }
        if moment.phase == Phase::Score {
            let search = search_of(&self.board, &self.displayed);
            scoring.push(("count", search.counted.len().to_string()));
            scoring.push((
                "queue",
                format!("[{}]", queue_labels(&search, 3, 0).join(" ")),
            ));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for variables in [place, Side::ALL.map(face).into(), scoring] {
            let mut line = LayoutJob::default();
            for (name, value) in variables {
                let format = |colour| TextFormat::simple(FontId::monospace(12.5), colour);
                line.append(&format!("{name}="), 0.0, format(MUTED));
                line.append(&format!("{value} "), 0.0, format(GOOD));
                line.append("", 4.0, format(MUTED));
            }
            ui.add(egui::Label::new(line).truncate());
        }
    }
}
