use KeyCode::*;

use super::*;
use crate::app::tests::{LANGUAGES, Player};
use crate::solver::Heading::{North, South};

#[test]
fn an_arrow_takes_over_and_escape_returns_to_where_watch_was() {
    let mut player = Player::at(7);
    assert_eq!(player.roll(&[North]).title(), "Roll · move 8 · score 58");
    // The second of these is off the board, and counts nothing.
    assert_eq!(
        player.roll(&[North, North]).title(),
        "Roll · move 9 · score 73"
    );
    assert_eq!(
        player.press([KeyZ, Comma]).title(),
        "Roll · move 7 · score 43"
    );
    assert_eq!(player.press([KeyY]).title(), "Roll · move 8 · score 58");
    assert_eq!(
        player.press([KeyZ, Period, KeyY]).title(),
        "Roll · move 8 · score 45"
    );
    assert_eq!(player.press([Escape]).title(), "Watch · move 7 · score 43");
}

#[test]
fn the_keys_under_the_board_can_be_clicked() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(7).with_panels(lang);
        assert!(clicker.click(lang.roll_mode()).shows(lang.want_a_goal()));
        assert!(
            !clicker.shows(lang.to_end()),
            "nothing can play, so there is no transport bar"
        );
        clicker.player().roll(&[North]);
        clicker
            .settle()
            .click(lang.undo())
            .click(lang.by_the_rules());
        assert_eq!(clicker.title(), "Roll · move 8 · score 45");
    }
}

#[test]
fn the_rolls_wait_while_another_mode_is_visited_unless_watch_has_moved_on() {
    let mut player = Player::at(7);
    player.roll(&[North]).act(Switch::To(Mode::Watch));
    assert_eq!(
        player.act(Switch::To(Mode::Roll)).title(),
        "Roll · move 8 · score 58"
    );
    assert_eq!(
        player.press([Escape, Comma, Tab]).title(),
        "Roll · move 6 · score 28"
    );
}

#[test]
fn restart_goes_back_to_the_first_tile_with_no_score_even_after_a_take_over() {
    let mut player = Player::at(7);
    assert_eq!(
        player.roll(&[North]).press([KeyR]).title(),
        "Roll · move 0 · score 0"
    );
    assert_eq!(
        player.roll(&[South]).press([End]).title(),
        "Roll · move 1 · score 6"
    );
    player.settle().assert_die_matches_solver();
}

#[test]
fn taking_over_moves_only_the_die_and_ends_the_invitation() {
    for open in [Player::with_panels, Player::with_open_panel] {
        let mut clicker = open(Player::at(7), Lang::En);
        assert!(clicker.settle().shows("Try rolling"));
        let places = |player: &mut Player| {
            let layout = player.get::<Layout>();
            (layout.stage, layout.score_at)
        };
        let before = places(clicker.player());
        clicker.player().roll(&[North]);
        assert_eq!(places(clicker.redraw().player()), before);
        assert!(!clicker.shows("Try rolling") && clicker.player().progress().has_rolled);
    }
}

#[test]
fn the_board_is_offered_as_a_puzzle() {
    let mut clicker = Player::in_mode(Mode::Roll).with_panels(Lang::En);
    assert!(
        clicker
            .click("Play this board as a puzzle")
            .settle()
            .shows("Your board")
    );
    assert_eq!(clicker.title(), "Puzzles · move 0 · score 0");
}
