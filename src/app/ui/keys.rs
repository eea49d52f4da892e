//! The keys: the few that each mode shows, and the whole list.

use bevy_egui::egui::{self, Ui};

use super::View;
use super::widgets::{chord, heading_ui, keycap_ui, muted_ui};
use crate::app::controls::COMMAND_KEY;
use crate::app::game::{Mode, Question};

const ARROWS: &str = "← ↑ ↓ →";

/// The main keys of what is on screen, most useful first.
pub fn main_keys(view: &View) -> Vec<(&'static str, &'static str)> {
    let (lang, game) = (view.lang, view.game);
    let mut keys = match game.mode() {
        Mode::Watch if game.editor().is_some() => {
            vec![
                ("1–9", lang.brush()),
                (ARROWS, lang.choose_tile()),
                ("Enter", lang.paint()),
                ("Z", lang.undo()),
                ("Esc", lang.done()),
            ]
        }
        Mode::Watch => vec![
            ("Space", lang.play_pause()),
            (",  .", lang.step()),
            (ARROWS, lang.roll_by_hand()),
            ("Tab", lang.next_mode()),
        ],
        Mode::Roll => vec![
            (ARROWS, lang.roll()),
            ("Z", lang.undo()),
            ("Y", lang.redo()),
            (".", lang.by_the_rules()),
            ("Esc", lang.go_back()),
        ],
        Mode::Predict => match game.round().question().map(Question::wants_number) {
            Some(true) => vec![
                ("0–9", lang.type_number()),
                ("Enter", lang.submit()),
                ("R", lang.new_round()),
            ],
            Some(false) => vec![(ARROWS, lang.submit()), ("R", lang.new_round())],
            None if game.round().is_over() => vec![("Enter", lang.new_round())],
            None => vec![(lang.any_key(), lang.go_on())],
        },
        Mode::Puzzles if game.attempt().is_some_and(|attempt| attempt.is_won()) => {
            vec![
                ("Enter", lang.next_puzzle()),
                ("R", lang.restart()),
                ("Space", lang.replay()),
                ("M", lang.levels()),
            ]
        }
        Mode::Puzzles => vec![
            (ARROWS, lang.roll()),
            ("Z", lang.undo()),
            ("R", lang.restart()),
            ("H", lang.hint()),
            ("M", lang.levels()),
        ],
        Mode::Check if game.check().is_running() => vec![("Esc", lang.cancel())],
        Mode::Check if game.check().failure().is_some() => {
            vec![
                (",  .", lang.step()),
                ("Space", lang.play_pause()),
                ("R", lang.check_again()),
            ]
        }
        Mode::Check if game.check().subject.is_some() => vec![("R", lang.check_again())],
        Mode::Check => vec![("Enter", lang.choose_source())],
    };
    keys.push(("F1", lang.all_keys()));
    keys
}

pub fn all_keys_ui(ui: &mut Ui, view: &View) {
    let lang = view.lang;
    let ([open, paste, copy, save, quit], scale) = (
        ["O", "V", "C", "S", "Q"].map(chord),
        format!("{COMMAND_KEY}  +  −"),
    );
    let playing = [
        ("Space", lang.play_pause()),
        (".  PgDn", lang.step_forward()),
        (",  PgUp", lang.step_back()),
        ("Home  End", lang.start_or_end()),
        ("+  −", lang.change_speed()),
        ("B", lang.next_reversal()),
        (ARROWS, lang.roll_by_hand()),
        ("Z  Y", lang.undo_or_redo()),
        ("Esc", lang.go_back()),
        ("Tab", lang.next_mode()),
        ("K", "English / 한국어"),
        (&quit, lang.quit()),
    ];
    let viewing = [
        (lang.drag(), lang.orbit()),
        (lang.right_drag(), lang.pan()),
        (lang.wheel(), lang.zoom()),
        ("C", lang.reset_view()),
        ("F", lang.toggle_follow()),
        ("V", lang.toggle_above()),
        ("S", lang.toggle_phases()),
        ("P", lang.toggle_points()),
        ("T", lang.toggle_trail()),
        ("I", lang.toggle_zero()),
        ("L", lang.plot_or_table()),
        (&scale, lang.interface_size()),
        ("F11", lang.full_screen()),
    ];
    let boards = [
        (&*open, lang.open()),
        (&paste, lang.paste()),
        (&copy, lang.copy()),
        (&save, lang.save()),
        ("E", lang.edit_board()),
        ("N", lang.random_board()),
    ];
    let games = [
        ("R", lang.restart_or_recheck()),
        ("H", lang.hint()),
        ("M", lang.levels()),
        ("A", lang.toggle_aid()),
        ("D", lang.hard_quiz()),
    ];
    ui.columns(3, |columns| {
        group_ui(&mut columns[0], lang.playing_keys(), &playing);
        group_ui(&mut columns[1], lang.view_menu(), &viewing);
        group_ui(&mut columns[2], lang.board_menu(), &boards);
        columns[2].add_space(8.0);
        group_ui(&mut columns[2], lang.game_keys(), &games);
    });
}

fn group_ui(ui: &mut Ui, name: &str, keys: &[(&str, &str)]) {
    heading_ui(ui, name);
    egui::Grid::new(name)
        .spacing([8.0, 5.0])
        .min_col_width(0.0)
        .show(ui, |ui| {
            for (key, what) in keys {
                keycap_ui(ui, key);
                muted_ui(ui, *what);
                ui.end_row();
            }
        });
}
