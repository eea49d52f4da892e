use KeyCode::*;

use super::*;
use crate::app::tests::{LANGUAGES, Player};
use crate::solver::Heading::North;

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
        player.press([KeyZ, Comma, KeyZ]).title(),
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
        assert!(clicker.click(lang.roll_mode()).shows(lang.how_to_roll()));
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
