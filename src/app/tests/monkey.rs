//! Seeded random play.

use super::*;

fn any_action(rng: &mut Rng) -> Action {
    use Toggle::*;
    let cell = presets::spiral(9, 1, 2)
        .cell(rng.below(9), rng.below(9))
        .unwrap();
    let preset = (presets::PRESETS[rng.below(presets::PRESETS.len())].case)();
    let rules = rng.pick(&[Rules::Boj, Rules::Codetree]);
    match rng.below(44) {
        0..10 => Action::Arrow(rng.pick(&Heading::ALL)),
        10..14 => Action::Step,
        14..16 => Action::Back,
        16 => Action::Undo,
        17 => Action::Redo,
        18 => Action::Seek(rng.next() >> rng.below(64)),
        19 => Action::PlayPause,
        20 => Action::NextReversal,
        21 => Action::Mode(rng.pick(&Mode::ALL)),
        22 => Action::NextMode,
        23 => Action::Digit(rng.below(10) as u8),
        24..26 => Action::Confirm,
        26..28 => Action::Cancel,
        28 => Action::Erase,
        29 => Action::Restart,
        30 => Action::StepSpeed(rng.pick(&[-3, 3])),
        31..33 => Action::Toggle(rng.pick(&[
            Phases, Phases, Points, Trail, FromAbove, FromZero, Table, Aid, HardQuiz,
        ])),
        33 => CameraAction::Orbit(Vec2::new(rng.below(7) as f32, 0.1)).into(),
        34 => BoardAction::Edit.into(),
        35 => BoardAction::Paint {
            cell,
            continues: rng.below(2) == 0,
        }
        .into(),
        36 => BoardAction::Resize {
            rows: rng.below(7),
            cols: rng.below(7),
        }
        .into(),
        37 => BoardAction::SetMoves(rng.pick(&[0, 1, 30, u64::MAX])).into(),
        38 => BoardAction::Use(preset.with_rules(rules), Phrase::of(Lang::the_sample)).into(),
        39 => rng
            .pick(&[
                PuzzleAction::Hint,
                PuzzleAction::Map,
                PuzzleAction::Play(PuzzleSource::Own),
            ])
            .into(),
        40 => Action::Pasted(
            rng.pick(&[
                "",
                "easy-3",
                "2 2 9\n1 2\n3 4",
                "2 2 0\n7 7\n7 7\n2 1\n1 2\n3 4",
                "2 2 1\n1 1\n1 x",
            ])
            .into(),
        ),
        41 => Action::SwitchLanguage,
        42 => [
            Action::Help,
            Action::Quit,
            BoardAction::AskRandom.into(),
            BoardAction::AskCase.into(),
        ][rng.below(4)]
        .clone(),
        _ => Action::Copy,
    }
}

#[test]
fn any_actions_leave_the_game_consistent_and_the_drawn_die_on_the_solvers_faces() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let mut player = if seed % 3 == 0 {
            Player::opening(wrong_turn())
        } else {
            Player::at(0)
        };
        for _ in 0..250 {
            let actions: Vec<_> = (0..rng.between(1, 4))
                .map(|_| any_action(&mut rng))
                .collect();
            player.send(actions);
            let game = player.game();
            let (timeline, cursor) = (game.timeline(), game.timeline().cursor());
            assert!((timeline.first()..=timeline.last()).contains(&cursor));
            assert_eq!(**player.0.world().resource::<Board>(), *timeline.board());
            assert!(
                player
                    .show()
                    .paint
                    .lit
                    .is_none_or(|cell| timeline.board().cell(cell.row(), cell.col()).is_some())
            );
            if let Some(made) = timeline.made(cursor) {
                assert_eq!(timeline.position(cursor - 1).after(&made), timeline.now());
                assert_eq!(timeline.position(cursor - 1).state(), made.before());
            }
            if !game.is_playing() && rng.below(6) == 0 {
                player.wait(1.0).assert_die_matches_solver();
            }
        }
    }
}

#[test]
fn the_panels_draw_any_state_in_any_window_and_do_nothing_unless_touched() {
    let ctx = egui::Context::default();
    ui::install_theme(&ctx);
    for (seed, size) in (0..).zip([
        [1.0, 1.0],
        [90.0, 700.0],
        [860.0, 540.0],
        [1024.0, 640.0],
        [1920.0, 1080.0],
    ]) {
        let (mut rng, mut player) = (Rng::new(seed), Player::opening(wrong_turn()));
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, size.into());
        let lens = crate::app::scene::Lens::framing(
            &[Vec3::ZERO, Vec3::splat(4.0)],
            (0.3, 1.0, 1.0),
            Rect::from_corners(Vec2::ZERO, size.into()),
            size.into(),
        );
        for _ in 0..400 {
            let view = ui::View::new(player.game());
            let input = egui::RawInput {
                screen_rect: Some(screen),
                ..default()
            };
            let mut output = ctx.run_ui(input, |ui| {
                _ = ui::window_ui(ui, &view, player.show(), &lens)
            });
            output.textures_delta.clear();
            assert!(!output.shapes.is_empty() && view.into_actions().is_empty());
            player.act(any_action(&mut rng));
        }
    }
}
