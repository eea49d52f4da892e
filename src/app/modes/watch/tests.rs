use KeyCode::*;
use bevy_egui::egui;

use super::editor::Edit;

use super::*;
use crate::app::document::Document;
use crate::app::inbox::KeyboardOwner;
use crate::app::key::Key;
use crate::app::playback::Board;
use crate::app::tests::{LANGUAGES, Player};
use crate::app::ui::{Layout, TilePicked};
use crate::generate::presets;
use crate::solver::MAX_MOVES;

fn numbers(player: &Player) -> Vec<u8> {
    player.get::<Board>().numbers().to_vec()
}

#[test]
fn the_panel_steps_teaches_and_skips_to_the_answer() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(6).with_open_panel(lang);
        assert!(!clicker.shows(lang.pick("repeats every", "주기로 반복")));
        assert_eq!(
            clicker.click(lang.step_forward()).title(),
            "Watch · move 7 · score 43"
        );
        assert!(clicker.settle().shows("west, top, east, bottom"));

        clicker.click(lang.code_tab()).click("Java");
        assert!(clicker.shows("heading=EAST total=43"));
        assert_eq!(
            clicker.click(lang.copy_code()).player().clipboard(),
            crate::problem::listing(crate::source::Language::Java, default(), lang).unwrap()
        );

        assert!(
            clicker
                .click(lang.moves_tab())
                .shows(lang.pick("repeats every 12", "12번 주기로 반복"))
        );
        assert_eq!(
            clicker.click(lang.next_reversal()).title(),
            "Watch · move 10 · score 65"
        );

        assert_eq!(
            clicker.click(lang.to_end()).title(),
            "Watch · move 1000 · score 3901"
        );
        assert!(clicker.shows(lang.watch_again()));
    }
}

#[test]
fn the_score_phase_is_a_search_that_leads_to_the_table_of_points() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(6).with_panels(lang);
        clicker.player().press([BracketRight; 3]);
        assert!(clicker.settle().shows(lang.search_title()) && clicker.shows("C = 0"));
        assert!(
            clicker
                .click(lang.tile_on())
                .click(lang.tile_on())
                .shows("C = 2")
        );
        assert!(
            clicker
                .click(lang.show_that_table())
                .player()
                .spec()
                .tiles
                .shows_points
        );
    }
}

#[test]
fn one_key_sets_each_cell_and_the_path_follows() {
    let mut player = Player::at(1);
    let before = player.press([KeyE]).spec().path.cells.clone();
    player.press([Digit7, Digit9, Digit8, Digit7, Digit8, Digit2]);
    assert_eq!(numbers(&player)[..7], [7, 9, 8, 7, 8, 2, 1]);
    assert_eq!(player.title(), "Watch · move 1 · score 9");
    assert_ne!(player.spec().path.cells, before);
    assert_eq!(player.spec().path.cells[..3], solvers_path(&player)[..]);
}

/// The first three tiles of the document's walk, by the solver alone.
fn solvers_path(player: &Player) -> [crate::solver::Cell; 3] {
    let walk = player.get::<Document>().case().walk();
    [0, 1, 2].map(|number| walk.at(number).state().cell())
}

#[test]
fn a_fill_takes_the_whole_region_and_is_one_undo() {
    let mut player = Player::at(1);
    player.press([KeyE.into(), ArrowRight.into(), Key::Shift(Digit8)]);
    assert_eq!(player.title(), "Watch · move 1 · score 32");
    assert_eq!(
        numbers(player.press([KeyZ])),
        presets::sample_board().numbers()
    );
}

#[test]
fn painting_updates_the_score_and_a_stroke_is_one_undo() {
    let mut player = Player::at(1);
    player.press([KeyE, ArrowRight, Digit9]);
    for (col, continues) in [(1, false), (2, true), (3, true)] {
        let cell = presets::sample_board().cell(0, col).unwrap();
        player.act(TilePicked { cell, continues });
    }
    assert_eq!(player.title(), "Watch · move 1 · score 27");
    assert_eq!(player.press([KeyZ]).title(), "Watch · move 1 · score 9");
    assert!(!player.press([KeyZ]).get::<Document>().has_unsaved_edits());
}

#[test]
fn any_move_of_the_longest_walk_is_in_reach() {
    let mut player = Player::at(0);
    assert_eq!(player.press([KeyB]).title(), "Watch · move 4 · score 18");
    player
        .press([KeyE])
        .act(Edit::SetMoves(MAX_MOVES))
        .press([Escape, End]);
    assert_eq!(
        player.title(),
        "Watch · move 1000000000000000000 · score 3500000000000000401"
    );
}

#[test]
fn fields_read_powers_refuse_fractions_and_pass_tab_on() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(0).with_panels(lang);
        clicker
            .click(lang.board_menu())
            .click(lang.edit_board())
            .settle()
            .click("rows");
        for text in ["2.5", "7", "10^18"] {
            clicker.type_text(text).press(Tab);
        }
        let case = clicker.player().get::<Document>().case();
        assert_eq!(
            (case.board().rows(), case.board().cols(), case.k()),
            (4, 7, MAX_MOVES)
        );
        assert!(clicker.player().notices().contains("2.5 is not a number"));
    }
}

#[test]
fn saving_from_inside_a_field_saves_what_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    let mut clicker = Player::at(0).with_panels(Lang::En);
    clicker.player().press([KeyE]);
    clicker.settle().click("moves").type_text("1,234");

    // The real window gives one press to both the keymap and the field.
    let command = if crate::app::key::IS_MAC {
        SuperLeft
    } else {
        ControlLeft
    };
    for code in [command, KeyS] {
        clicker
            .player()
            .send_key(code, bevy::input::ButtonState::Pressed, false);
    }
    clicker.0.input_mut().events.push(egui::Event::Key {
        key: egui::Key::S,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    });
    clicker.redraw().player().choose_file(&path);
    assert!(
        std::fs::read_to_string(path)
            .unwrap()
            .starts_with("4 5 1234\n")
    );
}

#[test]
fn a_dialogs_field_takes_typing_over_the_editors_field_of_the_same_name() {
    let mut clicker = Player::at(0).with_panels(Lang::En);
    clicker.player().press([KeyE, KeyN]);
    clicker.settle().press(Tab);
    assert_eq!(
        *clicker.player().get::<KeyboardOwner>(),
        KeyboardOwner::Field
    );
    clicker.type_text("7").press(Enter).press(Enter);
    assert_eq!(clicker.player().get::<Board>().rows(), 7);
}

#[test]
fn the_roll_is_always_shown_before_and_after_and_the_board_keeps_its_size_between_tabs() {
    let mut clicker = Player::at(0).with_open_panel(Lang::En);
    assert!(
        clicker.shows("Move 1 will roll east") && clicker.shows("Before") && clicker.shows("After")
    );
    clicker.player().press([Period]);
    assert!(
        clicker.settle().shows("Move 1 rolls east")
            && clicker.shows("Before")
            && clicker.shows("B × C =")
    );
    let stage = clicker.player().get::<Layout>().stage;
    for tab in ["Code", "Moves"] {
        assert_eq!(clicker.click(tab).player().get::<Layout>().stage, stage);
    }
    clicker
        .player()
        .press([KeyE])
        .act(Edit::SetMoves(7))
        .press([Escape]);
    assert!(
        !clicker.redraw().shows("repeats every"),
        "the loop begins after the last move"
    );
}

#[test]
fn the_panel_is_closed_at_first_and_stays_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut clicker = Player::saving_in(folder.path()).with_panels(Lang::En);
    clicker.player().press([Period]);
    assert!(clicker.settle().shows("onto a 1 in a region of 4 tiles"));
    assert!(!clicker.shows("Phase by phase"));
    assert!(
        clicker
            .click_containing("Explain each move")
            .shows("Phase by phase")
    );
    drop(clicker);

    let mut player = Player::saving_in(folder.path());
    assert!(player.settings().panel && !player.press([KeyD]).settings().panel);
    assert!(player.press([KeyS]).settings().panel);
}

#[test]
fn a_reversal_is_told_while_it_happens() {
    let mut clicker = Player::at(3).with_panels(Lang::En);
    assert!(
        clicker
            .press(Period)
            .shows("no tile to the west, so the die reverses")
    );
    assert!(clicker.press(KeyD).shows("West is off the board") && clicker.shows("MOVE 4"));
}
