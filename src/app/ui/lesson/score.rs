//! The score, large, beside a figure to measure it against.

use bevy_egui::egui::{self, Align2, Pos2, Ui, vec2};

use crate::app::palette::*;
use crate::app::playback::Displayed;
use crate::app::ui::theme::bold;
use crate::app::ui::{View, widgets};

/// `other` is a name and its figure. Returns where the score is written.
pub fn score_row(ui: &mut Ui, view: &View, displayed: &Displayed, other: (String, u128)) -> Pos2 {
    let (other_name, other) = (other.0, other.1.to_string());
    ui.horizontal(|ui| {
        widgets::caption(ui, view.lang().score());
        widgets::at_right(ui, |ui| widgets::caption(ui, &other_name));
    });
    ui.add_space(-8.0);
    let row = widgets::space(ui, vec2(ui.available_width(), 48.0));
    let score = displayed.score.to_string();
    let made = displayed.made.filter(|_| displayed.moment.has_scored());
    let gain = made.map_or(String::new(), |made| format!("+{}", made.points()));

    // Very long figures shrink together, so that all three stay on the line.
    let digits = score.len() as f32 * 44.0 + (gain.len() + other.len() + 2) as f32 * 22.0;
    let shrink = (row.width() / (0.64 * digits)).min(1.0);
    let small = bold((22.0 * shrink).max(10.0).floor());
    let large = bold(
        (44.0 * shrink)
            .min(if shrink < 0.45 { 13.0 } else { 44.0 })
            .floor(),
    );
    let painter = ui.painter();
    let score_rect = painter.text(row.left_center(), Align2::LEFT_CENTER, &score, large, TEXT);
    let baseline = row.center().y + 7.0 * shrink;
    let gain_at = egui::pos2(score_rect.right() + 8.0 * shrink, baseline);
    painter.text(gain_at, Align2::LEFT_CENTER, gain, small.clone(), GOLD);
    painter.text(
        egui::pos2(row.right(), baseline),
        Align2::RIGHT_CENTER,
        other,
        small,
        TEXT,
    );
    score_rect.center()
}
