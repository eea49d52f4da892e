//! The rules of the puzzle on show, which are not the judge's.

use bevy::prelude::*;

use super::super::state::{LoadedPuzzle, is_playing};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::ui::{AddDialog, View, close_key, lesson, widgets};
use crate::lang::Lang;
use crate::puzzle::Puzzle;
use crate::solver::Die;

/// The dialog, and the action that opens it.
#[derive(Event, Clone, Copy, PartialEq)]
struct PuzzleRules;

pub fn plugin(app: &mut App) {
    let key = Binding::new(KeyCode::F2, PuzzleRules, Lang::puzzle_rules);
    app.bind_keys(Lang::puzzles, Layer::Mode, is_playing, [key])
        .add_dialog::<PuzzleRules, _>([close_key().or(KeyCode::F2)], draw)
        .add_observer(|_: On<PuzzleRules>, mut dialogs: ResMut<Dialogs>| dialogs.open(PuzzleRules));
}

fn rules(lang: Lang, puzzle: &Puzzle) -> Vec<&'static str> {
    let roll = match puzzle {
        Puzzle::Roll(roll) => roll,
        Puzzle::Swing(_) => {
            return vec![
                lang.swing_rule(),
                lang.boarding_rule(),
                lang.jam_rule(),
                lang.weld_rule(),
                lang.swing_par_rule(),
            ];
        }
        Puzzle::Steer(_) => {
            return vec![
                lang.steer_rule(),
                lang.steer_moves_rule(),
                lang.steer_turns_rule(),
                lang.steer_par_rule(),
            ];
        }
    };
    let has_holes = roll.board().cells().any(|cell| roll.is_hole(cell));
    let mut rules = vec![lang.roll_rule(), lang.puzzle_rule(), lang.miss_rule()];
    rules.extend(has_holes.then(|| lang.hole_rule()));
    rules.extend(roll.crumbles().then(|| lang.crumble_rule()));
    rules.push(lang.roll_par_rule());
    rules
}

fn draw(view: View, loaded: Res<LoadedPuzzle>) {
    let lang = view.lang();
    view.dialog("puzzle rules", 660.0, |ui| {
        ui.horizontal(|ui| {
            ui.heading(lang.rules_of(loaded.name.get(lang)));
            widgets::at_right(ui, |ui| view.button(ui, CloseDialog));
        });
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(0.62 * ui.available_width());
                ui.spacing_mut().item_spacing.y = 10.0;
                for rule in rules(lang, &loaded.puzzle) {
                    ui.label(rule);
                }
            });
            ui.vertical(|ui| {
                widgets::card(ui, crate::app::palette::MUTED, |ui| {
                    lesson::net(ui, lang, Die::new(loaded.puzzle.rules()), 30.0);
                    widgets::note(ui, lang.starting_faces());
                });
            });
        });
    });
}
