use super::*;

const TWO_CASES: &str = "3 4 25\n2 2 5 1\n7 2 5 5\n7 7 3 5\n2 3 9\n3 3 1\n4 3 9\n";

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.act(Action::Pasted(text.into())).settle()
}

fn edited() -> Player {
    let mut player = Player::at(1);
    player.send([
        BoardAction::Edit.into(),
        Action::Digit(9),
        Action::Arrow(East),
        Action::Confirm,
    ]);
    player
}

#[test]
fn several_cases_get_a_picker_and_the_board_resource_follows() {
    let mut player = Player::at(0);
    assert!(matches!(
        paste(&mut player, TWO_CASES).game().dialog(),
        Some(Dialog::Cases { .. })
    ));
    assert_eq!(
        player
            .send([Action::Arrow(South), Action::Confirm, Action::Seek(99)])
            .title(),
        "Watch · move 9 · score 60"
    );
    assert_eq!(player.0.world().resource::<Board>().cols(), 3);
}

#[test]
fn a_failed_load_says_why_and_keeps_the_board() {
    for (text, cause) in [
        ("2 2 5\n1 1\n1", "1 row, expected 2"),
        (
            &format!("2 257 1\n{0}\n{0}", "1 ".repeat(257)),
            "dicewalk solve",
        ),
    ] {
        let mut player = Player::at(7);
        assert!(
            matches!(paste(&mut player, text).game().dialog(), Some(Dialog::Problem(problem)) if problem.en.contains(cause))
        );
        assert_eq!(player.title(), "Watch · move 7 · score 43");
    }
}

#[test]
fn a_dropped_file_loads_and_codetrees_rules_are_announced() {
    let mut player = Player::at(0);
    player
        .act(Action::Dropped(
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/codetree.txt").into(),
        ))
        .settle();
    assert!(player.game().notices()[0].text.en.contains("Codetree"));
    assert_eq!(
        player.act(Action::Seek(99)).title(),
        "Watch · move 12 · score 55"
    );
    assert_eq!(
        paste(&mut player, "1 2 3 4\n4 3 2 1")
            .game()
            .timeline()
            .last(),
        1000
    );
}

#[test]
fn painting_updates_the_score_and_a_stroke_is_one_undo() {
    let mut player = edited();
    assert_eq!(player.title(), "Watch · move 1 · score 9");
    let paint = |col, continues| {
        BoardAction::Paint {
            cell: presets::sample_board().cell(0, col).unwrap(),
            continues,
        }
        .into()
    };
    assert_eq!(
        player
            .send([paint(1, false), paint(2, true), paint(3, true)])
            .title(),
        "Watch · move 1 · score 27"
    );
    assert_eq!(player.act(Action::Undo).title(), "Watch · move 1 · score 9");
    assert!(
        !player
            .act(Action::Undo)
            .game()
            .document()
            .has_unsaved_edits()
    );
}

#[test]
fn unsaved_edits_are_never_discarded_without_asking() {
    let preset = BoardAction::Use(presets::opening_case(), Phrase::of(Lang::the_sample));
    for leaving in [
        vec![Action::Quit],
        vec![preset.into()],
        vec![Action::Pasted("2 2 1\n1 1\n1 1".into())],
        vec![BoardAction::AskRandom.into(), Action::Confirm],
    ] {
        let mut player = edited();
        assert!(matches!(
            player.send(leaving.clone()).settle().game().dialog(),
            Some(Dialog::Unsaved(_))
        ));
        assert_eq!(player.act(Action::Cancel).errands(), []);
        assert!(player.game().document().has_unsaved_edits());
        player.send(leaving).settle().act(Action::Erase);
        assert!(
            player.errands() == [Errand::Quit] || !player.game().document().has_unsaved_edits()
        );
    }
}

#[test]
fn quitting_goes_ahead_only_once_the_save_is_done() {
    let mut player = edited();
    let case = player.game().document().case().clone();
    assert_eq!(
        player.send([Action::Quit, Action::Confirm]).errands(),
        [Errand::Save(case.clone())]
    );
    assert_eq!(
        player
            .act(BoardAction::Saved(case, "board.txt".into()))
            .errands(),
        [Errand::Quit]
    );
}

#[test]
fn visiting_the_other_modes_loses_nothing() {
    let mut player = edited();
    player.send(vec![Action::NextMode; 5]);
    assert_eq!(player.title(), "Watch · move 1 · score 9");
    assert!(
        matches!(&player.act(Action::Copy).errands()[..], [Errand::Copy(text)] if text.starts_with("4 5 65\n4 9 2 3 3\n"))
    );
}
