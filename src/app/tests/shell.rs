//! What surrounds the modes: saved files, jobs, menus and cards.

use super::*;
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};

#[test]
fn the_first_releases_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["settings.json", "progress.json"] {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/stored/v1")
            .join(name);
        std::fs::write(folder.path().join(name), std::fs::read(stored).unwrap()).unwrap();
    }
    let mut player = Player::saving_in(folder.path());
    assert_eq!(player.notices(), "");
    assert_eq!(player.get::<ShownLanguage>().0, Lang::Ko);
    assert_eq!(
        (player.settings().speed(), player.settings().origin()),
        (4.0, 0)
    );
    assert_eq!(
        player
            .press([KeyCode::Period])
            .settle()
            .spec()
            .path
            .cells
            .len(),
        2,
        "the trail is on"
    );
    assert_eq!(player.progress().best("passenger").unwrap().stars, 2);
}

#[test]
fn a_setting_changed_in_the_last_frame_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Player::saving_in(folder.path());
    start().press([KeyCode::KeyQ]);
    assert!(start().settings().muted);
}

#[test]
fn a_job_that_panics_says_so() {
    let mut job: Job<()> = Job::spawn(|| panic!("out of dice"));
    let mut player = Player::at(0);
    let collect = move |mut jobs: Jobs| assert!(jobs.collect(&mut job).is_none());
    player
        .app
        .add_systems(Update, collect.in_set(Frame::Results));
    assert!(player.settle().notices().contains("out of dice"));
}

#[test]
fn the_top_bar_opens_the_help_and_the_settings() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(0).with_panels(lang);
        clicker
            .click(lang.mute())
            .click(lang.view_menu())
            .click(lang.reduce_motion());
        let settings = clicker.player().settings();
        assert!(settings.muted && settings.reduce_motion);

        assert!(
            clicker
                .click(lang.view_menu())
                .click(lang.all_keys())
                .shows(lang.next_reversal())
        );
        assert!(
            !clicker.shows(lang.hint()),
            "the help lists only the keys that work here"
        );
    }
}

#[test]
fn the_presentation_holds_the_score_and_the_four_lines_and_nothing_else() {
    let mut clicker = Player::at(7).with_panels(Lang::En);
    clicker.player().press([KeyCode::F5]);
    assert!(clicker.redraw().shows("43") && clicker.shows("Rolls east onto (3, 4)"));
    assert!(!clicker.shows("Puzzles") && !clicker.shows("Play") && !clicker.shows("Code"));
    clicker.player().press([KeyCode::Escape]);
    assert!(clicker.redraw().shows("Puzzles"));
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.is_dir() {
            true => copy_folder(&from, &to),
            false => std::fs::write(to, std::fs::read(from).unwrap()).unwrap(),
        }
    }
}

/// A copy of a folder that an earlier release saved.
fn stored(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    copy_folder(&stored.join(name), folder.path());
    folder
}

#[test]
fn a_stored_folder_with_levels_attempts_and_a_draft_opens_whole() {
    let folder = stored("with-levels");
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let json = |name| serde_json::from_str::<serde_json::Value>(&read(name)).unwrap();
    let kept = || {
        (
            json("progress.json")["puzzles"].take(),
            json("attempt.json")["attempts"].take(),
            read("levels/level-1.toml"),
        )
    };
    let before = kept();
    let player = Player::start(Setup {
        opening: Opening::Usual,
        folder: Some(folder.path()),
        ..default()
    });
    let mut clicker = player.with_panels(Lang::En);
    assert!(
        clicker.settle().shows("물고기 (사본)"),
        "the draft is offered"
    );
    let player = clicker.press(KeyCode::Escape).player();
    assert!(player.title().starts_with("Puzzles · move 1 "));
    let settings = player.settings();
    assert!(settings.muted && settings.from_zero && settings.panel && settings.speed() == 4.0);
    for (id, best) in before.0.as_object().unwrap() {
        assert_eq!(player.progress().best(id).unwrap().stars, best["stars"]);
    }
    player.press([KeyCode::KeyM]);
    assert!(
        clicker
            .settle()
            .click("My levels")
            .settle()
            .shows("Steer me")
    );
    assert_eq!(kept(), before);
}

#[test]
fn a_stored_folder_with_one_attempt_and_a_board_opens_whole() {
    let folder = stored("0.1.0");
    let mut player = Player::start(Setup {
        opening: Opening::Usual,
        folder: Some(folder.path()),
        ..default()
    });
    assert_eq!(player.title(), "Puzzles · move 1 · score 0");
    assert!(player.settings().muted && player.settings().code);
    assert_eq!(player.progress().best("first-steps").unwrap().stars, 3);
    player
        .press([KeyCode::Enter])
        .press([Key::Command(KeyCode::KeyC)]);
    assert!(player.clipboard().starts_with("3 4 25\n9 2 5 1\n"));
    assert_eq!(player.notices(), "Copied.");
}

#[test]
fn the_presentation_steps_like_slides_and_can_hold_the_die_or_the_code() {
    use KeyCode::*;
    let mut clicker = Player::at(5).with_panels(Lang::En);
    let player = clicker
        .player()
        .press([F5, ArrowRight, ArrowDown, ArrowDown, ArrowLeft]);
    assert_eq!(player.title(), "Watch · move 7 · score 43");
    player.press([KeyL]);
    assert!(clicker.settle().shows("Move 7 rolls east"));
    clicker.player().press([KeyL]);
    assert!(clicker.redraw().shows("total=43"));
    assert_eq!(
        clicker.click_at(egui::pos2(100.0, 300.0)).title(),
        "Watch · move 8 · score 45"
    );
    assert_ne!(
        clicker.player().press([Space]).wait(2.0).title(),
        "Watch · move 8 · score 45"
    );
}
