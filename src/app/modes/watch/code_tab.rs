//! A whole solution, with its running line lit and its variables' present values.

use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, FontId, Sense, TextFormat, Ui, vec2};

use super::listings::{Doing, LISTINGS, Listing};
use super::panel::PanelAction;
use super::search_card::{queue_labels, search_of, step_buttons};
use crate::app::desktop_requests::CopyText;
use crate::app::palette::*;
use crate::app::playback::{Beat, Board, Displayed, Motion};
use crate::app::ui::{View, theme, widgets};
use crate::lang::Lang;
use crate::solver::{Rules, Side};
use crate::text::Phase;

const LINE_POINTS: f32 = 16.0;
const LEAST_LISTING_POINTS: f32 = 110.0;
/// For the variables and the note under the listing.
const VARIABLES_POINTS: f32 = 98.0;
const LINES_OF_CONTEXT: f32 = 2.0;

#[derive(SystemParam)]
pub struct CodeTab<'w, 's> {
    board: Res<'w, Board>,
    displayed: Res<'w, Displayed>,
    motion: Res<'w, Motion>,
    /// The listing scrolls to the lit lines only when they or its height change, so that the rest can be read.
    followed: Local<'s, (Range<usize>, f32)>,
}

impl CodeTab<'_, '_> {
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
                // In a whole move, the score has the moment of the landing.
                Phase::Turn if self.motion.settling().is_some() => Doing::Adding,
                Phase::Turn => Doing::Turning(made.turn()),
            },
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, room: f32) {
        let top = ui.cursor().top();
        let is_chosen = |listing: &&Listing| listing.extension == view.settings().listing;
        let listing = LISTINGS.iter().find(is_chosen).unwrap_or(&LISTINGS[0]);
        ui.horizontal(|ui| {
            for other in &LISTINGS {
                let tab =
                    widgets::small_tab(ui, other.language, other.extension == listing.extension);
                view.on_click(tab, PanelAction::Listing(other.extension));
            }
            if self.displayed.moment.phase == Phase::Score {
                step_buttons(ui, view);
            }
            widgets::at_right(ui, |ui| {
                let copy = widgets::small_tab(ui, view.lang().copy_code(), true);
                view.on_click(copy, CopyText(listing.text.to_owned()));
            });
        });
        if self.displayed.die.rules() == Rules::Codetree {
            widgets::note(ui, view.lang().listing_is_baekjoons());
        }
        let height = room - (ui.cursor().top() - top) - VARIABLES_POINTS;
        let lit = listing.lines(self.doing());
        let follows =
            std::mem::replace(&mut *self.followed, (lit.clone(), height)) != (lit.clone(), height);
        theme::card(WELL).inner_margin(6).show(ui, |ui| {
            let height = height.max(LEAST_LISTING_POINTS);
            let scroll = egui::ScrollArea::vertical()
                .id_salt("listing")
                .animated(false);
            let scroll = scroll.max_height(height).min_scrolled_height(height);
            scroll.show(ui, |ui| draw_listing(ui, listing, lit, follows));
        });
        self.variables(ui);
        let note = egui::RichText::new(view.lang().code_counts_from_zero());
        ui.label(note.small().color(MUTED));
    }

    /// As the listings hold them, so rows and columns are counted from 0.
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
            ("r", cell.row().to_string()),
            ("c", cell.col().to_string()),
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

fn draw_listing(ui: &mut Ui, listing: &Listing, lit: Range<usize>, follows: bool) {
    let size = vec2(
        ui.available_width(),
        listing.text.lines().count() as f32 * LINE_POINTS,
    );
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let line_top = |line: usize| rect.top() + line as f32 * LINE_POINTS;
    let light =
        egui::Rect::from_x_y_ranges(rect.x_range(), line_top(lit.start)..=line_top(lit.end));
    ui.painter().rect_filled(light, 4, SELECTED);
    if follows {
        ui.scroll_to_rect(
            light.expand2(vec2(0.0, LINES_OF_CONTEXT * LINE_POINTS)),
            None,
        );
    }
    for (number, line) in listing.text.lines().enumerate() {
        let at = egui::pos2(rect.left() + 5.0, line_top(number) + LINE_POINTS / 2.0);
        if !ui.clip_rect().expand(LINE_POINTS).contains(at) {
            continue;
        }
        let is_comment = ["# ", "// "]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark));
        let colour = match lit.contains(&number) {
            true => egui::Color32::WHITE,
            false if is_comment => GOOD,
            false => MUTED,
        };
        ui.painter().text(
            at,
            Align2::LEFT_CENTER,
            line,
            FontId::monospace(theme::CODE_SIZE),
            colour,
        );
    }
}
