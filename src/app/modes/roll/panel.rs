//! Roll's panel and keys. They stand where Watch's do, so that taking over moves only the die.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::RollAction::*;
use crate::app::action::Action;
use crate::app::document::PlayAsPuzzle;
use crate::app::history::HistoryAction::{Redo, Undo};
use crate::app::mode::{Mode, in_mode};
use crate::app::palette::PANEL;
use crate::app::playback::Narration;
use crate::app::ui::lesson::{self, CurrentRoll};
use crate::app::ui::{Interface, Layout, Panels, Part, View, solid, theme, widgets};
use crate::solver::Heading;
use crate::solver::Phase;

/// In a narrower bar, the keys take two rows.
const ONE_ROW_POINTS: f32 = 680.0;

pub fn plugin(app: &mut App) {
    let keys = draw_keys.run_if(resource_equals(Interface::Full));
    let systems = (
        draw_panel.run_if(lesson::is_panel_open).in_set(Part::Mode),
        keys.in_set(Part::Bottom),
        draw_summary.in_set(Part::Stage),
    );
    app.add_systems(Panels, systems.run_if(in_mode(Mode::Roll)));
}

fn draw_panel(view: View, narration: Narration, roll: CurrentRoll, mut layout: ResMut<Layout>) {
    let lang = view.lang();
    let now = narration.now();
    let moves = now.moment.number;
    let score_at = layout.side_panel(&view, lesson::PANEL_POINTS, |ui, _| {
        let moves_made = (lang.moves_made().to_owned(), moves.into());
        let score_at = lesson::score_row(ui, &view, &now, moves_made);
        widgets::caption(ui, &lang.move_title(moves));
        // The edge matters only to a move by the rules that reverses.
        let has_reversed = now.made.is_some_and(|made| made.bounced());
        let phases = &Phase::ALL[usize::from(!has_reversed)..];
        lesson::lines(ui, &view, &now, phases, lesson::LINE_SIZE);
        ui.separator();
        roll.show(ui, &view);
        lesson::diagram_choice(ui, &view);
        score_at
    });
    layout.score_at = Some(score_at);
}

fn draw_keys(view: View, mut layout: ResMut<Layout>) {
    let place = layout.take_bar();
    let hints = |ui: &mut egui::Ui, actions: &[Action]| {
        actions.iter().for_each(|it| view.hint(ui, it.clone()));
    };
    let rolling = |ui: &mut egui::Ui| {
        view.arrows_hint(ui, Roll(Heading::North));
        hints(ui, &[Undo.into(), Redo.into()]);
    };
    let others = [ByTheRules.into(), Restart.into(), GoBack.into()];
    let frame = theme::floating().inner_margin(egui::Margin::symmetric(14, 2));
    solid(&mut view.place("roll keys", place), frame, |ui| {
        ui.set_min_size(ui.available_size());
        if place.width() > ONE_ROW_POINTS {
            ui.horizontal_centered(|ui| {
                rolling(ui);
                hints(ui, &others);
            });
        } else {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.horizontal(rolling);
            ui.horizontal(|ui| hints(ui, &others));
        }
    });
}

fn draw_summary(view: View, narration: Narration, mut layout: ResMut<Layout>) {
    let lang = view.lang();
    lesson::summary(&view, &mut layout, &narration.now(), lang.how_to_roll());
    view.float("goal", Align2::RIGHT_BOTTOM, layout.free, |ui| {
        let button = egui::Button::new(lang.want_a_goal()).fill(PANEL);
        view.on_click(widgets::control(ui, button), PlayAsPuzzle);
    });
}
