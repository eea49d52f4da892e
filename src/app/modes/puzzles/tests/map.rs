//! The map of levels.

use super::*;

#[test]
fn a_seed_typed_on_the_map_and_a_pasted_code_give_the_same_puzzle() {
    let mut player = Player::in_mode(Mode::Puzzles);
    let typed = player
        .press([KeyM, Digit4, Digit2, ArrowRight, Enter])
        .settle()
        .get::<Board>()
        .numbers()
        .to_vec();
    assert_eq!(player.press([Key::Command(KeyC)]).clipboard(), "medium-42");
    player.act(Play::Puzzle(Source::Level("sevens".into())));
    assert_eq!(player.paste("medium-42\n").get::<Board>().numbers(), typed);
}

#[test]
fn the_map_resumes_the_puzzle_in_progress_of_any_kind() {
    for text in ["easy-3", BRIDGE] {
        let mut player = Player::at(0);
        player.paste(text).roll(&Heading::ALL);
        let before = (source(&player).clone(), player.title());
        player.press([KeyM, Enter]).settle();
        assert_eq!((source(&player).clone(), player.title()), before);
        assert!(player.get::<Playing>().now().used() > 0);
    }
}

#[test]
fn the_map_leaves_the_extras_out_of_its_total_and_every_card_can_be_reached_by_keyboard() {
    let mut player = playing(&catalogue().extras[0].id);
    solve(&mut player).act(Play::FirstUnsolved).press([KeyM]);
    let mut clicker = player.with_panels(Lang::En);
    let all = 3 * catalogue().main_path().count();
    assert!(clicker.settle().shows(&Lang::En.stars_earned(0, all)));
    let player = clicker.player().press([ArrowRight; 200]).press([Enter]);
    assert_eq!(
        player.get::<LoadedPuzzle>().id,
        catalogue().extras.last().unwrap().id
    );
}
