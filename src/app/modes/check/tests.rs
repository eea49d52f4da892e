use KeyCode::{Comma, End, KeyR, KeyS};

use super::*;
use crate::app::tests::{LANGUAGES, Player, Setup};
use crate::checker::{Failure, GhostPose, Outcome};
use crate::generate::presets;
use crate::solver::Side;

const CORRECT: &str = include_str!("../../../../assets/listings/solution.py");

/// A check's result in which the program's die goes on east at move 2 of the sample.
fn wrong_turn() -> Player {
    let case = presets::opening_case().with_moves(2);
    let pose = |col| GhostPose {
        cell: case.board().cell(0, col).unwrap(),
        die: None,
    };
    let outcome = Outcome::Answer {
        value: 6,
        extra_output: None,
    };
    let failure = Failure {
        stage: Some(checker::Stage::Movement),
        ghost: (0..4).map(pose).collect(),
        ..Failure::new(case.clone(), 8, outcome)
    };
    let report = Report {
        cases_run: 2,
        coverage: Vec::new(),
        failure: Some(failure),
        warnings: Vec::new(),
    };
    let opening = Opening::Report {
        subject: Subject::Source("missing.py".into()),
        options: Options::DEFAULT,
        report: Box::new(report),
    };
    Player::start(Setup {
        opening,
        ..default()
    })
}

/// Few cases, since each starts Python.
fn ready_to_paste(rules: Option<Rules>) -> Player {
    let mut player = Player::start(Setup { rules, ..default() });
    player
        .app
        .world_mut()
        .resource_mut::<CheckRequest>()
        .options
        .cases = 12;
    player.act(Switch::To(Mode::Check));
    player
}

#[test]
fn a_check_opens_at_the_wrong_move_and_the_ghost_parts_on_it() {
    let mut player = wrong_turn();
    let are_together = |player: &Player| {
        let cell = player.spec().die.unwrap().cell;
        player.spec().ghost.unwrap().beyond == Vec2::new(cell.col() as f32, cell.row() as f32)
    };
    assert_eq!(player.title(), "Check my code · move 2 · score 8");
    assert!(!are_together(&player));
    assert!(are_together(player.press([Comma]).settle()));
    let check = player.press([KeyR]).settle().get();
    assert!(matches!(check, Check::CouldNotRun(problem) if problem.en.contains("missing.py")));
}

#[test]
fn the_failing_case_can_be_saved_copied_and_opened_in_watch() {
    let failing = presets::opening_case().with_moves(2).to_string();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.txt");
    wrong_turn().press([Key::Command(KeyS)]).choose_file(&path);
    assert_eq!(std::fs::read_to_string(path).unwrap(), failing);
    for lang in LANGUAGES {
        let mut clicker = wrong_turn().with_panels(lang);
        assert_eq!(
            clicker
                .settle()
                .click(lang.copy_failing_case())
                .player()
                .clipboard(),
            failing
        );
        assert_eq!(
            clicker
                .click(lang.open_in_watch())
                .player()
                .press([End])
                .title(),
            "Watch · move 2 · score 8"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn pasted_source_runs_only_on_run_and_a_pass_shows_its_coverage_and_no_board() {
    for lang in LANGUAGES {
        let mut clicker = ready_to_paste(None).with_panels(lang);
        assert!(matches!(
            clicker.player().paste(CORRECT).get(),
            Check::Pasted
        ));
        assert!(clicker.redraw().shows(&lang.pasted_source("Python")));
        clicker.press(KeyCode::Enter).settle();
        assert!(clicker.shows(lang.case_kind(checker::CaseKind::Sample)));
        assert!(!clicker.player().spec().has_board);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_followed_fault_opens_at_its_move_and_steps_both_ways_by_statement_and_by_move() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowUp, KeyW};
    // The top face is lost, so the die shows another twice.
    let faulty = CORRECT.replace("west, top, east, bottom)", "west, west, east, bottom)");
    let mut clicker = ready_to_paste(None).with_panels(Lang::En);
    let player = clicker.player().paste(&faulty).press([KeyR]).settle();
    let is_at = |player: &mut Player, number: u64| {
        let title = player.settle().title();
        title.starts_with(&format!("Check my code · move {number} "))
    };
    assert!(is_at(player, 1));
    let yours = player.spec().ghost.unwrap().faces.unwrap();
    assert_eq!(
        [Side::Top, Side::East].map(|side| yours[side as usize]),
        [Some(4); 2]
    );
    assert!(clicker.redraw().shows("east = 4 "));

    let player = clicker.player();
    let statement = |player: &Player| player.get::<stepper::Stepper>().statement;
    let opened_at = statement(player);
    assert!(is_at(player.press([ArrowUp]), 0));
    assert_eq!(statement(player), opened_at - 1);
    assert!(is_at(player.press([ArrowDown]), 1));
    assert!(is_at(player.press([ArrowLeft]), 0));
    assert!(statement(player) < opened_at - 1);
    assert_eq!(statement(player.press([KeyW]).settle()), opened_at);
}

#[test]
#[ignore = "needs Python"]
fn the_violet_die_leaves_the_board_where_the_program_does() {
    let faulty = CORRECT.replace(
        "not inside(r + DR[heading], c + DC[heading])",
        "r + DR[heading] >= n or not 0 <= c + DC[heading] < m",
    );
    assert_ne!(faulty, CORRECT);
    let mut player = ready_to_paste(None);
    player
        .paste(&faulty)
        .press([KeyR])
        .settle()
        .press([End])
        .settle();
    let track = player.get::<track::Track>();
    assert!((0..=track.last_move()).any(|number| track.after(number).unwrap().row == Some(-1)));
}

#[test]
#[ignore = "needs Python"]
fn advice_is_a_button_and_the_chosen_rules_reach_the_check() {
    let codetree = CORRECT
        .replace(
            "n, m, k = map(int, input().split())",
            "n, k = map(int, input().split())\nm = n",
        )
        .replace("2, 3, 5, 4", "5, 3, 2, 4");
    let is_accepted =
        |player: &Player| matches!(player.get(), Check::Done(report) if report.failure.is_none());
    assert!(is_accepted(
        ready_to_paste(Some(Rules::Codetree))
            .paste(&codetree)
            .press([KeyR])
            .settle()
    ));

    let mut clicker = ready_to_paste(None).with_panels(Lang::Ko);
    assert!(!is_accepted(
        clicker.player().paste(&codetree).press([KeyR]).settle()
    ));
    assert!(is_accepted(
        clicker
            .redraw()
            .click(Lang::Ko.follow_advice())
            .settle()
            .player()
    ));
}

#[test]
fn a_starter_is_written_once_and_never_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Main.java");
    let mut clicker = ready_to_paste(None).with_panels(Lang::En);
    clicker
        .settle()
        .click("Java")
        .click("Write a starter file…")
        .player()
        .choose_file(&path);
    assert!(clicker.redraw().shows("Main.java is ready"));
    assert!(
        std::fs::read_to_string(&path)
            .unwrap()
            .contains("static void main")
    );

    std::fs::write(&path, "mine").unwrap();
    assert!(
        clicker
            .player()
            .act(CheckAction::WriteStarter(path.clone()))
            .notices()
            .contains("already exists")
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), "mine");
}

#[test]
#[ignore = "needs Python"]
fn saving_checks_again_and_a_check_that_ends_out_of_sight_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.py");
    let mut player = ready_to_paste(None);
    player.act(CheckAction::WriteStarter(path.clone()));
    std::fs::write(&path, CORRECT).unwrap();
    let has_begun = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        matches!(player.wait(0.02).get(), Check::Running(_))
    });
    assert!(has_begun);
    player.act(Switch::To(Mode::Watch)).settle();
    assert!(player.notices().contains("has ended: Accepted"));
    assert_eq!(player.progress().next_step(), None);
}
