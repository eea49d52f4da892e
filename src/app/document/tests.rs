use KeyCode::*;

use super::choosing::CaseList;
use super::leaving::Unsaved;
use super::loading::LoadError;
use super::recovery::Recovery;
use super::*;
use crate::app::desktop_requests::{Incoming, Quit};
use crate::app::key::Key;
use crate::app::playback::{Board, Timeline};
use crate::app::tests::{LANGUAGES, Player, Setup};
use crate::generate::presets;
use crate::lang::{Lang, Phrase};
use crate::solver::Rules;

const TWO_CASES: &str = "3 4 25\n2 2 5 1\n7 2 5 5\n7 7 3 5\n2 3 9\n3 3 1\n4 3 9\n";
const EDITED: &str = "4 5 1000\n4 9 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n";

fn edit(player: &mut Player) -> &mut Player {
    player.press([KeyE, ArrowRight, Digit9, Escape])
}

fn has_edits(player: &Player) -> bool {
    player.get::<Document>().has_unsaved_edits()
}

#[test]
fn several_cases_get_a_picker_and_the_board_resource_follows() {
    let mut player = Player::at(0);
    assert!(player.paste(TWO_CASES).dialog::<CaseList>().is_some());
    assert_eq!(
        player.press([ArrowDown, Enter, End]).title(),
        "Watch · move 9 · score 60"
    );
    assert_eq!(player.get::<Board>().cols(), 3);
}

#[test]
fn a_failed_load_says_why_and_keeps_the_board() {
    let too_wide = format!("2 257 1\n{0}\n{0}", "1 ".repeat(257));
    for (text, cause) in [
        ("2 2 5\n1 1\n1", "expected 2"),
        (&too_wide, "dicewalk solve"),
    ] {
        let mut player = Player::at(7);
        assert!(
            matches!(player.paste(text).dialog(), Some(LoadError(problem)) if problem.en.contains(cause))
        );
        assert_eq!(player.title(), "Watch · move 7 · score 43");
    }
}

#[test]
fn a_dropped_file_loads_and_codetrees_rules_are_announced() {
    let mut player = Player::at(0);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/codetree.txt");
    assert!(
        player
            .act(Incoming::File(path.into()))
            .settle()
            .notices()
            .contains("Codetree")
    );
    assert_eq!(player.press([End]).title(), "Watch · move 12 · score 55");
    assert_eq!(
        player.paste("1 2 3 4\n4 3 2 1").get::<Timeline>().last(),
        1000
    );
}

#[test]
fn unsaved_edits_go_only_by_the_labelled_key() {
    let ways_out: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.act(Quit),
        |player| {
            player.act(Replace::With(
                presets::opening_case(),
                Phrase::of(Lang::the_sample),
            ))
        },
        |player| player.paste("2 2 1\n1 1\n1 1"),
        |player| player.press([KeyN, Enter]),
    ];
    for leave in ways_out {
        let mut player = Player::at(1);
        assert!(leave(edit(&mut player)).dialog::<Unsaved>().is_some());
        player.press([Backspace, Delete, Space, Escape]);
        assert!(has_edits(&player) && player.take::<AppExit>().is_empty());
        assert!(!has_edits(leave(&mut player).press([KeyD])));
    }
}

#[test]
fn quitting_goes_ahead_only_once_the_save_is_done() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at(1);
    edit(&mut player).act(Quit).press([Enter]);
    player.choose_file(&folder.path().join("missing/board.txt"));
    assert!(player.notices().contains("Cannot save") && player.take::<AppExit>().is_empty());

    let path = folder.path().join("board.txt");
    assert_eq!(
        player.press([Enter]).choose_file(&path).take::<AppExit>(),
        [AppExit::Success]
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), EDITED);
}

#[test]
fn visiting_the_other_modes_loses_nothing() {
    let mut player = Player::at(1);
    edit(&mut player).press([Tab]);
    while !player.title().starts_with("Watch") {
        player.press([Tab]);
    }
    assert_eq!(player.title(), "Watch · move 1 · score 9");
    assert_eq!(player.press([Key::Command(KeyC)]).clipboard(), EDITED);
}

#[test]
fn edits_outlive_a_sudden_end_and_are_offered_until_they_are_answered() {
    let folder = tempfile::tempdir().unwrap();
    let rules = Some(Rules::Codetree);
    let start = |rules| {
        Player::start(Setup {
            folder: Some(folder.path()),
            rules,
            ..default()
        })
    };
    edit(&mut start(rules));
    assert!(!has_edits(start(None).press([Escape])));

    for lang in LANGUAGES {
        let mut clicker = start(None).with_panels(lang);
        let document = clicker
            .click_containing(&format!("{}  (", lang.restore()))
            .player()
            .get::<Document>();
        assert_eq!(
            (document.case().to_string(), Some(document.case().rules())),
            (format!("{EDITED}# rules: codetree\n"), rules)
        );
        assert!(document.has_unsaved_edits());
    }
    start(None).press([KeyD]);
    assert!(!start(None).has_dialog());
}

#[test]
fn two_windows_keep_both_their_drafts() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Player::saving_in(folder.path());
    for mut window in [start(), start()] {
        edit(&mut window);
    }
    for _ in 0..2 {
        let mut player = start();
        assert!(player.dialog::<Recovery>().is_some());
        player.press([KeyD]);
    }
    assert!(!start().has_dialog());
}

#[test]
fn a_draft_is_offered_only_once_its_window_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Player::saving_in(folder.path());
    let mut first = start();
    edit(&mut first).settle();
    assert!(folder.path().join("drafts.json").exists());
    assert!(!start().has_dialog());
    drop(first);
    assert!(start().dialog::<Recovery>().is_some());
}

#[test]
fn a_codetree_board_that_is_not_square_keeps_its_answer_when_it_is_copied() {
    let mut player = Player::start(Setup {
        rules: Some(Rules::Codetree),
        ..default()
    });
    let text = player.press([Key::Command(KeyC)]).clipboard();
    assert_eq!(player.notices(), "Copied.");
    assert_eq!(
        Player::at(0).paste(&text).press([End]).title(),
        "Watch · move 1000 · score 3690"
    );
}
