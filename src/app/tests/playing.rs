//! Playback, its motion and the camera, which every mode shares.

use KeyCode::*;

use super::*;
use crate::app::playback::{Landed, Refused, Reversed, Scored, Transport};
use crate::app::scene::{CameraAction, CameraView, Orbit};
use crate::solver::Heading::{East, North, South};

#[test]
fn it_opens_playing_the_judges_sample_to_3901_and_space_replays() {
    let mut player = Player::start(Setup {
        opening: Opening::Usual,
        ..default()
    });
    // Move 4 reverses, which is given time of its own.
    assert_eq!(player.wait(7.8).title(), "Watch · move 7 · score 43");
    assert_eq!(
        player.press([Equal; 12]).settle().title(),
        "Watch · move 1000 · score 3901"
    );
    assert_eq!(player.press([Space]).title(), "Watch · move 0 · score 0");
    assert_eq!(player.settle().title(), "Watch · move 1000 · score 3901");
}

#[test]
fn opening_past_the_last_move_says_so() {
    let mut player = Player::at(1001);
    assert_eq!(player.title(), "Watch · move 1000 · score 3901");
    assert!(player.notices().contains("no move 1001"));
    assert_eq!(Player::at(1000).notices(), "");
}

#[test]
fn twenty_presses_in_one_frame_are_twenty_moves() {
    let mut player = Player::at(0);
    assert_eq!(player.press([Period; 20]).get::<Timeline>().cursor(), 20);
    player.settle().assert_die_matches_solver();
}

#[test]
fn the_panel_waits_for_the_landing_and_the_title_does_not() {
    let mut player = Player::at(6);
    player.log(|scored: &Scored| scored.points());
    assert_eq!(player.press([Period]).title(), "Watch · move 7 · score 43");
    while player.take::<u32>().is_empty() {
        let displayed = player.get::<Displayed>();
        assert_eq!((displayed.score, displayed.moment.number), (28, 6));
        player.wait_frames(1);
    }
    assert_eq!(player.get::<Displayed>().score, 43);
}

#[test]
fn each_landing_reversal_and_refusal_is_announced_once() {
    let mut player = Player::at(0);
    player
        .log(|landed: &Landed| landed.number)
        .log(|_: &Reversed| 'v')
        .log(|_: &Refused| "refused");
    player.press([Period; 4]).settle().press([Comma]).settle();
    assert_eq!(
        player.take::<Option<u64>>(),
        [Some(1), Some(2), Some(3), Some(4), None]
    );
    assert_eq!(player.take::<char>().len(), 1);

    player.press([End]).settle().press([Home, ArrowUp]).settle();
    assert_eq!(player.take::<Option<u64>>(), [], "a seek has no landings");
    assert_eq!(player.take::<&str>().len(), 1);
}

#[test]
fn a_slow_speed_is_slow_motion() {
    let mut player = Player::at(0);
    player.press([Minus, Minus, Period]).wait(1.5);
    assert!((0.8..1.4).contains(&player.die().translation.x));
    assert_eq!(player.wait(0.6).get::<Displayed>().score, 4);
}

#[test]
fn seeking_is_instant_and_exact_even_in_the_middle_of_a_roll() {
    let mut player = Player::at(0);
    player.press([Period]).wait(0.2).act(Transport::Seek(500));
    player.assert_die_matches_solver();
    assert_eq!(player.get::<Displayed>().score, 2151);
}

#[test]
fn stepping_back_reverses_the_roll() {
    let mut player = Player::at(2);
    assert_eq!(
        player.press([Comma]).wait(0.1).title(),
        "Watch · move 1 · score 4"
    );
    assert!((1.0..1.49).contains(&player.die().translation.z));
}

#[test]
fn phases_show_the_score_only_once_it_is_made() {
    let mut player = Player::at(3);
    player.press([KeyS]);
    let seen = [(); 4].map(|()| {
        let displayed = *player.press([Period]).settle().get::<Displayed>();
        (
            displayed.moment.number,
            displayed.score,
            displayed.cell.col(),
            player.spec().arrow.unwrap().heading,
        )
    });
    assert_eq!(
        seen,
        [
            (4, 14, 0, East),
            (4, 14, 1, East),
            (4, 18, 1, East),
            (4, 18, 1, South)
        ]
    );
    assert_eq!(
        player.press([Comma; 4]).title(),
        "Watch · move 3 · score 14"
    );
}

#[test]
fn the_search_steps_one_tile_at_a_time_and_scores_when_its_queue_is_empty() {
    let mut player = Player::at(6);
    player.press([BracketRight; 2]).settle();
    let mut progress = |key| {
        let search = player.press([key]).settle().spec().tiles.search.clone();
        let sizes = search.map(|search| (search.counted.len(), search.queue.len()));
        (sizes, player.get::<Displayed>().score)
    };
    for sizes in [(0, 1), (1, 1), (2, 2), (3, 2), (4, 1)] {
        assert_eq!(progress(BracketRight), (Some(sizes), 28));
    }
    assert_eq!(progress(BracketRight), (None, 43));
    assert_eq!(progress(BracketLeft), (Some((4, 1)), 28));
}

#[test]
fn the_die_rolls_the_way_the_arrow_points_however_the_camera_is_turned() {
    let mut player = Player::at(6);
    for _ in 0..40 {
        player.act(CameraAction::Orbit(Vec2::new(0.37, 0.0)));
        let orbit = *player.get::<Orbit>();
        for (arrow, on_screen) in [(North, Vec3::NEG_Z), (East, Vec3::X)] {
            let rolled = player
                .roll(&[arrow])
                .get::<Timeline>()
                .made(7)
                .unwrap()
                .rolled();
            assert!(
                pose::direction(rolled).dot(Quat::from_rotation_y(orbit.yaw) * on_screen) > 0.7
            );
            assert_eq!(orbit.on_screen(rolled), arrow);
            player.press([KeyZ]);
        }
    }
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_where_it_is() {
    let mut clicker = Player::at(7).with_panels(Lang::En);
    let pointer = egui::pos2(580.0, 360.0);
    let under_pointer = |clicker: &mut Clicker| {
        let lens = clicker.settle().player().get::<CameraView>().lens;
        (
            lens.pick(Vec2::new(pointer.x, pointer.y)).unwrap(),
            lens.distance,
        )
    };
    let (point, distance) = under_pointer(&mut clicker);
    clicker.0.event(egui::Event::PointerMoved(pointer));
    clicker.redraw().0.event(egui::Event::Zoom(2.0));
    let (point_after, distance_after) = under_pointer(clicker.redraw());
    assert!((distance / distance_after - 2.0).abs() < 0.01);
    assert!(point.distance(point_after) < 0.01);
}

#[test]
fn clicking_a_tile_beside_the_die_rolls_there_and_any_other_does_not() {
    let mut clicker = Player::at(7).with_panels(Lang::En);
    for (row, col, title) in [
        (0, 0, "Watch · move 7 · score 43"),
        (2, 4, "Roll · move 8 · score 45"),
    ] {
        assert_eq!(clicker.click_tile(row, col).title(), title);
    }
}

#[test]
fn following_and_zooming_never_crop_the_die_and_reset_leaves_the_view_from_above() {
    use crate::app::scene::CameraAction;
    for follows in [false, true] {
        let mut clicker = Player::at(0).with_panels(Lang::En);
        let player = clicker.settle().player();
        if follows {
            player.press([KeyCode::KeyF]);
        }
        player.act(CameraAction::Zoom {
            factor: 50.0,
            towards: Vec2::ONE,
        });
        for _ in 0..20 {
            let lens = player
                .press([KeyCode::Period])
                .settle()
                .get::<CameraView>()
                .lens;
            let die = lens.bounds(pose::corners(&player.spec().die.unwrap()));
            assert_eq!(lens.viewport.union(die), lens.viewport);
        }
        assert!(
            !player
                .press([KeyCode::KeyV, KeyCode::KeyC])
                .settings()
                .from_above
        );
    }
}
