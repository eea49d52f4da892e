use KeyCode::{End, KeyR, KeyS, Period};

use super::*;
use crate::app::tests::{LANGUAGES, Player, Setup};
use crate::checker::{Fact, Failure, GhostPose, Outcome};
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
fn a_check_opens_before_the_wrong_move_and_the_ghost_parts_on_it() {
    let mut player = wrong_turn();
    let are_together =
        |player: &Player| player.spec().ghost.unwrap().cell == player.spec().die.unwrap().cell;
    assert_eq!(player.title(), "Check my code · move 1 · score 4");
    assert!(are_together(&player));
    assert!(!are_together(player.press([Period]).settle()));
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
fn pasted_source_runs_only_on_run_and_a_pass_shows_its_coverage_and_no_board() {
    for lang in LANGUAGES {
        let mut clicker = ready_to_paste(None).with_panels(lang);
        assert!(matches!(
            clicker.player().paste(CORRECT).get(),
            Check::Pasted
        ));
        assert!(clicker.redraw().shows(&lang.pasted_source("Python")));
        clicker.click(lang.run_source()).settle();
        assert!(clicker.shows(lang.case_kind(checker::CaseKind::Sample)));
        assert!(!clicker.player().spec().has_board);
    }
}

#[test]
fn a_fault_in_the_faces_opens_where_they_first_differ_and_shows_only_what_was_measured() {
    let faulty = CORRECT.replace("west, top, east, bottom)", "bottom, top, east, west)");
    let mut clicker = ready_to_paste(None).with_panels(Lang::En);
    let player = clicker.player().paste(&faulty).press([KeyR]).settle();
    let finding = player
        .get::<Check>()
        .failure()
        .unwrap()
        .finding
        .clone()
        .unwrap();
    let Fact::Faces(faces) = finding.fact else {
        panic!("{:?}", finding.fact)
    };
    assert!(
        player
            .title()
            .starts_with(&format!("Check my code · move {}", finding.case.k()))
    );

    let right = player.spec().die.unwrap().die;
    let yours = player.spec().ghost.unwrap().faces.unwrap();
    assert_eq!(yours[Side::Top as usize], faces.after.face(Side::Top));
    let differs =
        |side: Side| yours[side as usize].is_some_and(|pips| pips != right.face(side).pips());
    assert!(Side::ALL.into_iter().any(differs));
    assert!(clicker.redraw().shows("The right die") && clicker.shows("Your die"));
}

#[test]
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
