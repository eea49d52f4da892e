use KeyCode::{Comma, End, KeyR, KeyS, KeyW};
use bevy::prelude::*;

use super::choosing::CheckAction;
use super::exhibit::OnBoard;
use super::state::{Check, CheckRequest, Latest};
use crate::app::desktop_requests::DesktopRequest;
use crate::app::key::Key;
use crate::app::mode::{Mode, Switch};
use crate::app::opening::Opening;
use crate::app::playback::Timeline;
use crate::app::tests::{LANGUAGES, Player, Setup};
use crate::checker::{self, Failure, Options, Outcome, Report, Story, Subject, Topic};
use crate::generate::presets;
use crate::lang::Lang;
use crate::solver::{Rules, Side};
use crate::store::Step;

const CORRECT: &str = include_str!("../../../../assets/listings/solution.py");

fn opened_on(failure: Option<Failure>) -> Player {
    let story = |failure: &Failure| Story {
        topic: Topic::Outcome,
        crash: None,
        case: failure.case.clone(),
        outcome: Some(failure.outcome.clone()),
        walk: None,
        move_number: Some(2),
        statement: None,
    };
    let report = Report {
        cases_run: 2,
        coverage: Vec::new(),
        stories: failure.iter().map(story).collect(),
        failure,
        warnings: Vec::new(),
        usage: default(),
        parts: None,
        sample_walk: None,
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

/// A program that was not followed, and whose total is wrong on move 2 of the sample.
fn wrong_total() -> Player {
    let outcome = Outcome::Answer {
        value: 6,
        extra_output: None,
    };
    opened_on(Some(Failure::new(
        presets::opening_case().with_moves(2),
        8,
        outcome,
    )))
}

fn in_check_mode(setup: Setup) -> Player {
    let mut player = Player::start(setup);
    player
        .app
        .world_mut()
        .resource_mut::<CheckRequest>()
        .options
        .cases = 12;
    player.act(Switch::To(Mode::Check));
    player
}

/// Runs frames until the check has ended and the board is still.
fn check<'a>(player: &'a mut Player, source: &str) -> &'a mut Player {
    player
        .paste(source)
        .press([KeyR])
        .settle()
        .wait(4.0)
        .settle()
}

fn is_accepted(player: &Player) -> bool {
    player
        .get::<Check>()
        .report()
        .is_some_and(|report| report.failure.is_none())
}

#[test]
fn a_program_that_was_not_followed_has_no_violet_die() {
    let mut player = wrong_total();
    assert_eq!(player.title(), "Check my code · move 2 · score 8");
    assert!(player.spec().ghost.is_none() && player.spec().die.unwrap().faces.is_none());
    assert_eq!(player.press([Comma]).settle().get::<Timeline>().cursor(), 1);
    assert_eq!(player.press([KeyW]).settle().get::<Timeline>().cursor(), 2);
    let latest = &player.press([KeyR]).settle().get::<Check>().latest;
    assert!(matches!(latest, Latest::CouldNotRun(problem) if problem.en.contains("missing.py")));
}

#[test]
fn an_accepted_report_from_the_command_line_finishes_the_guide() {
    let mut player = opened_on(None);
    assert!(player.progress().has_finished(Step::Accepted));
    assert_eq!(
        player.wait(4.0).title(),
        "Check my code · move 7 · score 43"
    );
}

#[test]
fn the_failing_case_can_be_saved_copied_and_opened_in_watch() {
    let failing = presets::opening_case().with_moves(2).to_string();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.txt");
    wrong_total().press([Key::Command(KeyS)]).choose_file(&path);
    assert_eq!(std::fs::read_to_string(path).unwrap(), failing);
    for lang in LANGUAGES {
        let mut clicker = wrong_total().with_panels(lang);
        assert_eq!(
            clicker
                .settle()
                .click(lang.copy_failing_case())
                .player()
                .clipboard(),
            failing
        );
        let watching = clicker.click(lang.open_in_watch()).player();
        assert_eq!(watching.press([End]).title(), "Watch · move 2 · score 8");
    }
}

#[test]
fn the_presentation_keeps_the_diagnosis() {
    let mut clicker = wrong_total().with_panels(Lang::En);
    assert!(
        clicker
            .press(KeyCode::F5)
            .settle()
            .shows("Expected: 8. Got: 6.")
    );
}

#[test]
fn a_starter_is_written_once_and_never_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Main.java");
    let mut clicker = in_check_mode(default()).with_panels(Lang::En);
    clicker
        .settle()
        .click("Java")
        .press(KeyCode::Enter)
        .player()
        .choose_file(&path);
    assert!(clicker.redraw().shows("Main.java is ready"));
    assert!(
        std::fs::read_to_string(&path)
            .unwrap()
            .contains("static void main")
    );
    let player = clicker.click("Show in folder").player();
    assert!(matches!(&player.take()[..], [DesktopRequest::ShowInFolder(shown)] if *shown == path));
    assert!(!player.progress().has_finished(Step::Write));

    std::fs::write(&path, "mine").unwrap();
    assert!(
        player
            .act(CheckAction::WriteStarter(path.clone()))
            .notices()
            .contains("already exists")
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn after_a_restart_the_last_file_is_offered_and_not_run_and_the_rules_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        in_check_mode(Setup {
            folder: Some(folder.path()),
            ..default()
        })
    };
    start()
        .act(CheckAction::SetRules(Rules::Codetree))
        .act(CheckAction::WriteStarter(folder.path().join("mine.py")))
        .settle();
    let mut clicker = start().with_panels(Lang::En);
    assert!(clicker.settle().shows("Check mine.py again"));
    let player = clicker.player();
    assert!(player.get::<Check>().run.is_none() && player.get::<Check>().report().is_none());
    assert_eq!(player.get::<CheckRequest>().options.rules, Rules::Codetree);
}

#[test]
#[ignore = "needs Python"]
fn pasted_source_runs_only_on_run_and_an_accepted_program_rolls_the_die_over_the_sample() {
    for lang in LANGUAGES {
        let mut clicker = in_check_mode(default()).with_panels(lang);
        assert!(clicker.player().paste(CORRECT).get::<Check>().run.is_none());
        assert!(clicker.redraw().shows(&lang.pasted_source("Python")));
        clicker.press(KeyCode::Enter).settle();
        assert!(clicker.shows(lang.case_kind(checker::CaseKind::Sample)));
        let player = clicker.player().wait(4.0);
        assert_eq!(player.title(), "Check my code · move 7 · score 43");
        assert!(player.spec().die.unwrap().faces.is_some() && player.spec().ghost.is_none());
    }
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_roll_opens_at_its_move_beside_the_right_die_with_its_statement_and_prints() {
    // The top face is lost, so the die shows another twice.
    let faulty = CORRECT
        .replace("west, top, east, bottom)", "west, west, east, bottom)")
        .replace("    # Score", "    print('now on', row, col)");
    let mut clicker = in_check_mode(default()).with_panels(Lang::En);
    let player = check(clicker.player(), &faulty);
    assert!(player.title().starts_with("Check my code · move 1 "));
    let yours = player.spec().ghost.unwrap().faces.unwrap();
    assert_eq!(
        [Side::Top, Side::East].map(|side| yours[side as usize]),
        [Some(4); 2]
    );
    let under = player.spec().die.unwrap().cell;
    let number = player.get::<crate::app::playback::Board>().number(under);
    assert_eq!(player.spec().covered.unwrap().number, number);
    clicker.redraw();
    for words in ["Faces: wrong", "west, west, east, bottom)", "now on 0 1"] {
        assert!(clicker.shows(words), "{words}");
    }
    let story = |player: &Player| player.get::<OnBoard>().0.as_ref().unwrap().story;
    assert_eq!(
        story(clicker.click("On the sample").player().wait(4.0)),
        None
    );
    assert_eq!(story(clicker.click("Faces: wrong").player()), Some(0));
}

#[test]
#[ignore = "needs Python"]
fn a_program_with_only_its_step_walks_off_the_sample_and_is_told_to_write_the_edge() {
    let (start, _) = CORRECT.split_once("    # Edge").unwrap();
    let stepping =
        format!("{start}    row, col = row + DR[heading], col + DC[heading]\nprint(total)");
    let mut clicker = in_check_mode(default()).with_panels(Lang::En);
    let player = check(clicker.player(), &stepping);
    assert!(player.spec().die.unwrap().beyond.x > 4.0);
    assert!(player.progress().has_finished(Step::Write));
    assert!(clicker.redraw().shows("Step: right so far") && clicker.shows("Edge: not written"));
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
    let rules = Some(Rules::Codetree);
    assert!(is_accepted(check(
        &mut in_check_mode(Setup { rules, ..default() }),
        &codetree
    )));

    let mut clicker = in_check_mode(default()).with_panels(Lang::Ko);
    assert!(!is_accepted(check(clicker.player(), &codetree)));
    assert!(is_accepted(
        clicker
            .redraw()
            .click(Lang::Ko.follow_advice())
            .settle()
            .player()
    ));
}

#[test]
#[ignore = "needs Python"]
fn saving_checks_again_under_the_last_result_and_a_check_that_ends_out_of_sight_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.py");
    let mut player = in_check_mode(default());
    player
        .act(CheckAction::WriteStarter(path.clone()))
        .press([KeyR])
        .settle();
    assert!(!player.progress().has_finished(Step::Write));
    std::fs::write(&path, CORRECT).unwrap();
    let has_begun = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        player.wait(0.02).get::<Check>().run.is_some()
    });
    assert!(has_begun && player.get::<Check>().report().is_some());
    player.act(Switch::To(Mode::Watch)).settle();
    assert!(player.notices().contains("has ended: Accepted"));
    assert_eq!(player.progress().next_step(), None);
}
