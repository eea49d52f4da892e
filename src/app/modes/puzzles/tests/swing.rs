//! Swing levels.

use super::*;
use crate::app::playback::{Jammed, SetDown};
use crate::solver::Heading::North;

fn marks(player: &Player, shape: Shape) -> usize {
    player
        .spec()
        .marks
        .iter()
        .filter(|mark| mark.shape == shape)
        .count()
}

#[test]
fn a_piece_carries_the_die_up_and_round_and_undo_brings_both_back() {
    let mut player = playing("swing-bridge");
    let start = player.get::<Board>().numbers().to_vec();
    assert_eq!(marks(&player, Shape::Ghost), 2);
    assert!(player.roll(&[East]).wait(0.6).die().translation.y > 0.9);
    assert_eq!(
        player.get::<Board>().numbers(),
        start,
        "the board changes when the piece is set down"
    );
    player.settle().assert_die_matches_solver();
    let swung = player.get::<Board>().numbers().to_vec();
    assert_eq!([swung[1], swung[5], swung[9]], [1, 1, 1]);

    assert!(player.press([KeyZ]).wait(0.2).die().translation.y > 0.9);
    player.settle().assert_die_matches_solver();
    assert_eq!(player.get::<Board>().numbers(), start);
    assert_eq!(
        player.press([KeyY]).settle().get::<Board>().numbers(),
        swung
    );
}

#[test]
fn quick_keys_wait_behind_a_swing_and_none_is_lost() {
    let mut player = playing("weld");
    player.log(|set_down: &SetDown| set_down.has_welded);
    player.roll(&[South, North, South, North]).settle();
    assert!(player.take::<bool>().contains(&true));
    assert_eq!(stars(player.roll(&[West, West, South, South]), "weld"), 3);
    player.settle().assert_die_matches_solver();
}

#[test]
fn a_jam_is_previewed_with_the_edge_that_causes_it_and_turns_nothing() {
    let mut player = Player::at(0);
    player.paste("kind = 'swing'\ngems = [[2, 3]]\nboard = '''\n7 6 6\n. . 7'''");
    assert_eq!(
        [
            marks(&player, Shape::Cross),
            marks(&player, Shape::Wall(North))
        ],
        [1, 1]
    );
    let before = player.get::<Board>().numbers().to_vec();
    player
        .log(|_: &Jammed| "jam")
        .roll(&[East])
        .settle()
        .assert_die_matches_solver();
    assert_eq!(
        (player.take::<&str>().len(), player.get::<Board>().numbers()),
        (1, &before[..])
    );
    assert_eq!(
        marks(player.press([KeyZ, KeyCode::KeyA]).settle(), Shape::Cross),
        0
    );
}

#[test]
fn a_jam_is_explained_until_the_next_roll_and_a_paid_hint_says_so() {
    for lang in LANGUAGES {
        let mut clicker = playing("compasses").with_panels(lang);
        assert!(!clicker.shows(lang.has_jammed()));
        assert!(
            clicker
                .press(KeyCode::ArrowUp)
                .settle()
                .shows(lang.has_jammed())
        );
        assert!(
            !clicker
                .press(KeyCode::ArrowDown)
                .settle()
                .shows(lang.has_jammed())
        );

        assert!(
            clicker
                .press(KeyH)
                .settle()
                .shows(lang.first_hint_is_free())
        );
        assert!(
            clicker
                .press(KeyH)
                .settle()
                .shows(lang.hint_has_cost_a_star())
        );
        assert!(!clicker.shows(lang.first_hint_is_free()));
    }
}
