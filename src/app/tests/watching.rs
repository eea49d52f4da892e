use super::*;

#[test]
fn it_autoplays_to_the_end_and_space_replays() {
    let mut player = Player::opening(Opening::Board {
        loaded: None,
        rules: None,
        at: None,
    });
    assert_eq!(player.wait(7.5).title(), "Watch · move 7 · score 43");
    assert_eq!(
        player.act(Action::Speed(1000.0)).settle().title(),
        "Watch · move 65 · score 629"
    );
    assert_eq!(
        player.act(Action::PlayPause).title(),
        "Watch · move 0 · score 0"
    );
    assert!(player.game().is_playing());
}

#[test]
fn opening_past_the_last_move_says_so() {
    let player = Player::at(66);
    assert_eq!(
        (player.title().as_str(), player.game().notices().len()),
        ("Watch · move 65 · score 629", 1)
    );
    assert!(Player::at(65).game().notices().is_empty());
}

#[test]
fn twenty_presses_in_one_frame_are_twenty_moves() {
    let mut player = Player::at(0);
    assert_eq!(
        player
            .press(&[&[KeyCode::Period][..]; 20])
            .game()
            .timeline()
            .cursor(),
        20
    );
    player.settle().assert_die_matches_solver();
}

#[test]
fn a_chord_inside_one_frame_is_not_its_plain_key() {
    let command = if cfg!(target_os = "macos") {
        KeyCode::SuperLeft
    } else {
        KeyCode::ControlLeft
    };
    let mut player = Player::at(0);
    let settings = player
        .press(&[&[command, KeyCode::Equal], &[KeyCode::Minus]])
        .game()
        .settings();
    assert_eq!((settings.scale(), settings.speed()), (1.15, 0.5));
}

#[test]
fn stepping_back_reverses_the_roll() {
    let mut player = Player::at(2);
    assert_eq!(
        player.act(Action::Back).wait(0.1).title(),
        "Watch · move 1 · score 4"
    );
    assert!(matches!(player.show().die.unwrap().tip, Some((North, fraction)) if fraction > 0.0));
}

#[test]
fn an_arrow_takes_over_and_escape_returns_to_where_watch_was() {
    let mut player = Player::at(7);
    assert_eq!(player.roll(&[North]).title(), "Roll · move 8 · score 58");
    assert_eq!(
        player.roll(&[North, North]).title(),
        "Roll · move 9 · score 73",
        "a roll off the board counts nothing"
    );
    assert_eq!(
        player
            .send([Action::Undo, Action::Back, Action::Undo])
            .title(),
        "Roll · move 7 · score 43"
    );
    assert_eq!(player.act(Action::Redo).title(), "Roll · move 8 · score 58");
    assert_eq!(
        player
            .send([Action::Undo, Action::Step, Action::Redo])
            .title(),
        "Roll · move 8 · score 45"
    );
    assert_eq!(
        player.act(Action::Cancel).title(),
        "Watch · move 7 · score 43"
    );
}

#[test]
fn the_die_rolls_the_way_the_arrow_points_however_the_camera_is_turned() {
    for step in -20..20 {
        let mut player = Player::at(6);
        player.act(CameraAction::Orbit(Vec2::new(step as f32 * 0.37, 0.0)));
        let rotation = Quat::from_rotation_y(player.game().camera().yaw);
        for (arrow, on_screen) in [(North, Vec3::NEG_Z), (East, Vec3::X)] {
            let timeline = player.roll(&[arrow]).game().timeline();
            let rolled = pose::direction(timeline.made(7).unwrap().rolled());
            assert!(rolled.dot(rotation * on_screen) > 0.7);
            player.act(Action::Undo);
        }
    }
}

#[test]
fn a_tipping_die_touches_the_board_and_ends_on_the_next_tile() {
    let start = presets::opening_case().walk().at(6).state();
    for way in Heading::ALL {
        let at = |fraction| {
            pose::world_from_die(&Figure {
                cell: start.cell(),
                die: Some(start.die()),
                tip: Some((way, fraction)),
                lands: None,
                lane: Lane::Whole,
            })
        };
        for die in (0..=10).map(|step| at(step as f32 / 10.0)) {
            let core = Mat3::from_quat(die.rotation).row(1).abs().element_sum()
                * (0.5 - pose::EDGE_RADIUS);
            assert!((die.translation.y - die.scale.y * (core + pose::EDGE_RADIUS)).abs() < 1e-4);
        }
        let landed = start.roll(&presets::sample_board(), way).unwrap().after();
        let resting = pose::world_from_die(&Figure {
            cell: landed.cell(),
            die: Some(landed.die()),
            tip: None,
            lands: None,
            lane: Lane::Whole,
        });
        assert!(at(1.0).to_matrix().abs_diff_eq(resting.to_matrix(), 1e-4));
    }
}

#[test]
fn phases_show_the_score_only_once_it_is_made() {
    let mut player = Player::at(3);
    player.act(Action::Toggle(Toggle::Phases));
    let seen = Phase::ALL.map(|_| {
        let timeline = player.act(Action::Step).settle().game().timeline();
        (
            timeline.cursor(),
            timeline.score(),
            player.show().die.unwrap().cell.col(),
            player.show().arrow.unwrap() as usize % 4,
        )
    });
    let (east, south) = (East as usize, South as usize);
    assert_eq!(
        seen,
        [
            (4, 14, 0, east),
            (4, 14, 1, east),
            (4, 18, 1, east),
            (4, 18, 1, south)
        ]
    );
    assert_eq!(
        player.send(vec![Action::Back; 4]).title(),
        "Watch · move 3 · score 14"
    );
}

#[test]
fn any_move_of_the_longest_walk_is_in_reach() {
    let mut player = Player::at(0);
    assert_eq!(
        player.act(Action::NextReversal).game().timeline().cursor(),
        4
    );
    player.send([
        BoardAction::SetMoves(MAX_MOVES).into(),
        Action::Seek(u64::MAX),
    ]);
    assert_eq!(
        player.title(),
        "Watch · move 1000000000000000000 · score 3500000000000000401"
    );
}
