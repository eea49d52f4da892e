//! Steer levels.

use super::*;

fn first_steer_level() -> &'static Level {
    catalogue()
        .levels()
        .find(|level| matches!(level.puzzle, Puzzle::Steer(_)))
        .unwrap()
}

#[test]
fn steer_can_be_won_by_pointer_alone_and_its_path_follows_each_change() {
    let level = first_steer_level();
    for lang in LANGUAGES {
        let mut clicker = Player::in_mode(Mode::Puzzles).with_panels(lang);
        clicker
            .settle()
            .click(lang.levels())
            .click(
                catalogue().chapters[catalogue().place_of(&level.id).unwrap().chapter]
                    .name
                    .get(lang),
            )
            .click(level.name.get(lang))
            .settle();
        let PlayerMove::Renumber(change) = clicker
            .player()
            .get::<ParSearch>()
            .solved()
            .unwrap()
            .moves()[0]
        else {
            panic!("Steer is won by renumbering");
        };
        let before = clicker.player().spec().path.cells.clone();
        let run = format!("{}  (", lang.run_die());
        assert!(
            clicker
                .click_containing(&run)
                .settle()
                .shows(&lang.out_of_moves(0, 1))
        );

        clicker.player().act(TilePicked {
            cell: change.cell,
            continues: false,
        });
        clicker.redraw().click(&change.number.to_string());
        assert_ne!(clicker.player().spec().path.cells, before);
        assert_eq!(
            stars(clicker.click_containing(&run).settle().player(), &level.id),
            3
        );
    }
}

#[test]
fn steers_changes_can_be_put_back_restarted_and_undone() {
    let mut player = playing(&first_steer_level().id);
    let mut changes = |keys: &[KeyCode]| {
        player
            .press(keys.to_vec())
            .get::<Steering>()
            .attempt()
            .changes()
            .len()
    };
    assert_eq!(
        [changes(&[Digit2]), changes(&[Backspace]), changes(&[KeyZ])],
        [1, 0, 1]
    );
    assert_eq!([changes(&[KeyR]), changes(&[KeyZ])], [0, 1]);
}

#[test]
fn the_chosen_tile_shows_the_face_of_its_next_visit() {
    let player = playing("grand-tour");
    let marks = player.spec().marks.iter().map(|mark| mark.shape);
    let faces: Vec<_> = marks
        .filter(|shape| matches!(shape, Shape::Face(_)))
        .collect();
    assert_eq!(faces, [Shape::Face(3)]);
}

#[test]
fn a_steer_level_that_was_won_and_left_by_the_map_starts_afresh() {
    let id = &first_steer_level().id;
    let mut player = playing(id);
    solve(&mut player).press([KeyM, ArrowRight, Enter]);
    player.act(Play::Puzzle(Source::Level(id.clone())));
    assert!(player.get::<Steering>().attempt().changes().is_empty());
}

#[test]
fn a_winning_run_counts_when_the_player_leaves_in_the_middle_of_it() {
    let id = &first_steer_level().id;
    for key in [KeyM, Tab, KeyCode::KeyE] {
        let mut player = playing(id);
        for made in player.get::<ParSearch>().solved().unwrap().moves() {
            player
                .app
                .world_mut()
                .trigger(super::super::state::Make(made));
        }
        assert_eq!(stars(player.press([Space]).wait(0.3), id), 0);
        assert_eq!(stars(player.press([key]), id), 3);
    }
}

#[test]
fn the_strip_shows_each_reversal() {
    let mut clicker = Player::at(0).with_panels(Lang::En);
    clicker.player().paste(
        "kind = 'steer'\nmoves = 2\ngems = [[2, 1]]\nloose = [[2, 2]]\nboard = '''\n1 3\n1 1'''",
    );
    assert!(clicker.settle().shows(Lang::En.strip_reverses()));
}
