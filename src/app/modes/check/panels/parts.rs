//! The five parts of a solution, each marked by a shape as well as a colour.

use bevy_egui::egui::{Painter, Pos2, Sense, Stroke, Ui, vec2};

use crate::app::modes::check::exhibit::{Show, has_own_case};
use crate::app::palette::*;
use crate::app::ui::{PaintAt, View, paint, widgets};
use crate::checker::{Part, PartState, Report};

const HEIGHT_POINTS: f32 = 62.0;
const GAP_POINTS: f32 = 5.0;
const MARK_POINTS: f32 = 17.0;

/// `told` is the part whose story is on show.
pub fn show(ui: &mut Ui, view: &View, report: &Report, told: Option<Part>) {
    let Some(parts) = &report.parts else {
        return;
    };
    let lang = view.lang();
    let width = (ui.available_width() + GAP_POINTS) / Part::ALL.len() as f32 - GAP_POINTS;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_POINTS;
        for part in Part::ALL {
            let state = parts.state(part);
            let story = report
                .story_of(part)
                .filter(|&index| has_own_case(&report.stories[index]));
            let sense = if story.is_some() {
                Sense::click()
            } else {
                Sense::hover()
            };
            let (rect, response) =
                ui.allocate_exact_size(vec2(width.floor(), HEIGHT_POINTS), sense);
            let note = lang.part_note(parts, part);
            let state_name = match state {
                PartState::Right if note.is_some() && report.failure.is_some() => {
                    lang.right_so_far()
                }
                _ => lang.part_state(state),
            };
            let name = format!("{}: {state_name}", lang.part(part));
            widgets::name_button(&response, &name);
            if let Some(index) = story {
                view.on_plain_click(&response, Show::Story(index));
            }
            let colour = match state {
                PartState::Right => GOOD,
                PartState::Wrong => BAD,
                PartState::Missing | PartState::Unseen => MUTED,
            };
            let is_pointed_at = story.is_some() && (response.hovered() || response.has_focus());
            let ground = PANEL.lerp_to_gamma(colour, if is_pointed_at { 0.26 } else { 0.12 });
            let edge = Stroke::new(1.5, if told == Some(part) { TEXT } else { ground });
            let painter = ui.painter();
            painter.edged_rect(rect, 9.0, ground, edge);
            let at = |down| rect.center_top() + vec2(0.0, down);
            paint_mark(painter, at(15.0), state);
            painter.bold_text(at(34.0), lang.part(part), 14.0, TEXT);
            painter.plain_text(at(50.0), state_name, 11.5, colour);
            let note = note.map(|note| format!("\n({note})"));
            response.on_hover_text(format!(
                "{}{}",
                lang.part_rule(part),
                note.unwrap_or_default()
            ));
        }
    });
}

fn paint_mark(painter: &Painter, centre: Pos2, state: PartState) {
    match state {
        PartState::Right => paint::verdict(painter, centre, MARK_POINTS, true),
        PartState::Wrong => paint::verdict(painter, centre, MARK_POINTS, false),
        PartState::Missing => {
            _ = painter.circle_stroke(centre, MARK_POINTS / 2.0 - 1.5, Stroke::new(1.5, MUTED))
        }
        PartState::Unseen => painter.bold_text(centre, "?", MARK_POINTS, MUTED),
    }
}
