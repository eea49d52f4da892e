//! Attempts and results that outlive a level, a mode or a window, and puzzles that are passed on.

use super::*;

#[test]
fn an_attempt_survives_a_restart_and_the_game_reopens_on_it_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let start = |opening| {
        Player::start(Setup {
            opening,
            folder: Some(folder.path()),
            ..default()
        })
    };
    start(Opening::Usual).paste(BRIDGE).roll(&[East, East]);
    assert_eq!(
        start(Opening::Usual).settle().title(),
        "Puzzles · move 2 · score 1"
    );
    assert_eq!(
        start(Opening::Usual).settle().press([KeyZ; 2]).title(),
        "Puzzles · move 0 · score 0"
    );

    start(Opening::Usual)
        .settle()
        .paste("steer-7")
        .press([Digit2, ArrowRight, Digit4]);
    let changes = |player: &mut Player| player.settle().get::<Steering>().attempt().changes();
    let kept = changes(&mut start(Opening::Usual));
    assert!(!kept.is_empty());

    let mut player = start(Opening::Board {
        file: None,
        at: Some(7),
    });
    assert_eq!(player.settle().title(), "Watch · move 7 · score 43");
    assert_eq!(changes(player.act(Switch::To(Mode::Puzzles))), kept);
}

#[test]
fn two_windows_merge_their_results() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Player::saving_in(folder.path());
    for (mut window, id) in [(start(), "first-steps"), (start(), "sevens")] {
        solve(window.act(Play::Puzzle(Source::Level(id.into()))));
    }
    let player = start();
    assert_eq!(
        [stars(&player, "first-steps"), stars(&player, "sevens")],
        [3, 3]
    );
}

#[test]
fn saving_writes_the_puzzle_on_show_and_dropping_that_file_plays_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.txt");
    playing("first-steps")
        .press([Key::Command(KeyS)])
        .choose_file(&path);
    let (saved, level) = (
        Level::read_file(&path).unwrap(),
        catalogue().level("first-steps").unwrap(),
    );
    assert_eq!((&saved.name, &saved.puzzle), (&level.name, &level.puzzle));

    let mut player = Player::at(0);
    let par = player
        .paste("crumble-5")
        .get::<ParSearch>()
        .solved()
        .unwrap()
        .par();
    player.press([Key::Command(KeyS)]).choose_file(&path);
    let mut player = Player::at(0);
    solve(player.act(Incoming::File(path)));
    assert!(player.get::<Playing>().now().is_won());
    assert_eq!(player.get::<Timeline>().cursor(), par);
}

#[test]
fn each_level_keeps_its_own_attempt_until_it_is_won() {
    let level = |id: &str| Play::Puzzle(Source::Level(id.into()));
    let mut player = playing("first-steps");
    player
        .roll(&[East])
        .act(level("sevens"))
        .roll(&[South, East]);
    assert_eq!(
        player.act(level("first-steps")).title(),
        "Puzzles · move 1 · score 0"
    );
    assert!(
        player
            .roll(&[East])
            .act(level("sevens"))
            .title()
            .starts_with("Puzzles · move 2")
    );
    assert_eq!(
        player.act(level("first-steps")).title(),
        "Puzzles · move 0 · score 0"
    );
}

#[test]
fn a_second_window_writes_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Player::saving_in(folder.path());
    let (mut first, mut second) = (start(), start());
    first
        .press([KeyCode::KeyT])
        .act(Switch::To(Mode::Puzzles))
        .roll(&[South])
        .settle();
    second
        .press([KeyCode::KeyQ])
        .act(Switch::To(Mode::Puzzles))
        .settle();
    drop((first, second));
    let mut third = start();
    assert!(third.settings().trail && third.settings().muted);
    assert_eq!(
        third.act(Switch::To(Mode::Puzzles)).title(),
        "Puzzles · move 1 · score 0"
    );
}

#[test]
fn a_puzzle_that_arrives_late_waits_in_its_own_mode() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player.press([KeyM, Digit4, Enter, Tab]).settle();
    assert_eq!(*player.get::<Mode>(), Mode::Check);
    player.press([Key::Shift(Tab)]);
    assert_eq!(*source(&player), Source::Endless("easy-4".into()));
}
