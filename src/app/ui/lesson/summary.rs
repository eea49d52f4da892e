//! What stands in for the panel while it is closed: the score, and one sentence about the move.

use bevy_egui::egui::{self, Align2, RichText, vec2};

use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::preferences::Toggle;
use crate::app::ui::{Layout, View, theme, widgets};
use crate::solver::Phase;

/// The card keeps one size, whatever the sentence.
const CARD_POINTS: egui::Vec2 = vec2(204.0, 132.0);
/// The panel's button stands beside the compass.
const BUTTON_INSET_POINTS: egui::Vec2 = vec2(-80.0, 4.0);

/// Draws the button that opens and closes the panel and, while the panel is closed, the summary.
/// `opening` is the sentence before the first move. Returns the free space under the score.
pub fn summary(view: &View, layout: &mut Layout, now: &Displayed, opening: &str) -> egui::Rect {
    let lang = view.lang();
    let is_open = view.settings().panel;
    let inset = layout.free.translate(BUTTON_INSET_POINTS);
    view.float("panel button", Align2::RIGHT_TOP, inset, |ui| {
        let name = if is_open {
            lang.hide_panel()
        } else {
            lang.show_panel()
        };
        let text = format!("{name}  ({})", view.key(Toggle::Panel));
        let button = widgets::control(ui, egui::Button::new(text).fill(PANEL));
        view.on_plain_click(&button, Toggle::Panel);
    });
    if is_open {
        return layout.free;
    }

    let (sentence, colour) = match now.made {
        None => (opening.to_owned(), TEXT),
        Some(made) if now.moment.phase != Phase::Edge => (lang.score_sentence(&made), TEXT),
        Some(made) if made.bounced() => (lang.edge_sentence(&made), HEADING_TEXT),
        Some(made) => (lang.edge_sentence(&made), TEXT),
    };
    let mut ui = view.place("score", layout.free);
    let card = theme::floating().show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 0.0);
        ui.set_width(CARD_POINTS.x);
        ui.set_min_height(CARD_POINTS.y);
        widgets::caption(ui, lang.score());
        let row = ui.horizontal(|ui| {
            let score = now.score.to_string();
            let size = widgets::fitting_size(&score, 44.0, 130.0);
            let written = widgets::strong(ui, score, size, TEXT);
            if let Some(made) = now.made.filter(|_| now.moment.has_scored()) {
                widgets::strong(ui, format!("+{}", made.points()), 22.0, GOLD);
            }
            written.rect.center()
        });
        ui.add_space(6.0);
        ui.label(RichText::new(sentence).size(15.5).color(colour));
        row.inner
    });
    layout.score_at = Some(card.inner);
    layout.free.with_min_y(card.response.rect.bottom() + 8.0)
}
