use KeyCode::*;
use bevy::prelude::*;

use crate::app::mode::Mode;
use crate::app::saved::Saved;
use crate::app::tests::{LANGUAGES, Player, Setup};
use crate::lang::Lang;
use crate::problem::Statement;
use crate::solver::Rules;
use crate::store::{Progress, Step};

#[test]
fn the_page_has_the_whole_statement_of_the_rules_on_show() {
    for (lang, rules) in LANGUAGES.into_iter().zip([Rules::Codetree, Rules::Boj]) {
        let mut clicker = Player::start(Setup {
            rules: Some(rules),
            ..default()
        })
        .with_panels(lang);
        clicker.click(lang.problem_name());
        let Statement {
            board,
            die,
            phases,
            input,
            output,
            limits,
            differences,
            ..
        } = Statement::new(lang, rules);
        let parts = [board, die, input, output]
            .into_iter()
            .chain(phases)
            .chain(limits)
            .chain(differences);
        parts.for_each(|part| assert!(clicker.shows(&part), "{part}"));
        assert_eq!(clicker.shows(lang.at_codetree()), rules == Rules::Codetree);
    }
}

#[test]
fn a_sample_is_copied_or_watched_with_one_click() {
    let mut clicker = Player::at(0).with_panels(Lang::En);
    clicker.click("Problem").click("3").click("Copy the input");
    assert!(
        clicker
            .player()
            .clipboard()
            .starts_with("4 5 3\n4 1 2 3 3\n")
    );
    assert_eq!(
        clicker.click("Watch it").settle().title(),
        "Watch · move 3 · score 14"
    );
}

#[test]
fn the_guide_leads_on_step_by_step_is_saved_and_can_be_dismissed() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path());
    assert_eq!(
        player.press([Space]).wait(10.0).progress().next_step(),
        Some(Step::Read)
    );
    assert!(player.press([KeyG]).has_dialog());
    assert_eq!(
        player.press([KeyG]).settle().title(),
        "Watch · move 7 · score 43"
    );
    assert!(player.settings().panel && !player.has_dialog());
    assert_eq!(*player.press([KeyG]).get::<Mode>(), Mode::Predict);
    // No step is locked behind another.
    assert_eq!(*player.press([KeyG]).get::<Mode>(), Mode::Check);
    drop(player);

    let mut clicker = Player::saving_in(folder.path()).with_panels(Lang::En);
    assert!(clicker.shows("Predict a round"));
    assert!(!clicker.click("×").shows("Predict a round"));
}

#[test]
fn the_guide_leaves_once_the_learner_is_accepted() {
    let mut clicker = Player::at(0).with_panels(Lang::En);
    assert!(clicker.shows("Accepted"));
    let world = clicker.player().app.world_mut();
    world
        .resource_mut::<Saved<Progress>>()
        .finish_step(Step::Accepted);
    assert!(!clicker.redraw().shows("Accepted"));
}
