use std::fs;
use std::path::Path;

use KeyCode::*;

use super::super::tests::{playing, solve};
use super::*;
use crate::app::desktop_requests::{Incoming, Quit};
use crate::app::playback::Displayed;
use crate::app::tests::{LANGUAGES, Player};
use crate::puzzle::catalogue;

fn on_new_level(folder: &Path) -> Player {
    let mut player = Player::saving_in(folder);
    player
        .act(Switch::To(Mode::Puzzles))
        .press([KeyM, KeyN])
        .settle();
    player
}

fn par(player: &mut Player) -> Option<u64> {
    player.settle().get::<Editor>().search.par()
}

fn kept(folder: &Path) -> Vec<Level> {
    let files = fs::read_dir(folder.join("levels")).into_iter().flatten();
    files
        .flat_map(|file| Level::read_file(&file.unwrap().path()))
        .collect()
}

fn best_stars(player: &Player) -> Option<u8> {
    let key = player.get::<LoadedPuzzle>().result_key.as_ref()?;
    Some(player.progress().best(key)?.stars)
}

#[test]
fn a_level_is_made_played_and_changed_by_keyboard_and_a_change_clears_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = on_new_level(folder.path());
    let first_par = par(&mut player).unwrap();
    assert!(par(player.press([ArrowRight, Digit3, KeyH])).unwrap() >= first_par);
    assert_eq!(best_stars(solve(player.press([KeyE]))), Some(3));
    assert_eq!(kept(folder.path()).len(), 1);

    player.press([KeyE, KeyZ, KeyE]).settle();
    assert_eq!(best_stars(&player), None);
    let [level] = &kept(folder.path())[..] else {
        panic!("it is changed in place")
    };
    assert_eq!(level.puzzle, player.get::<LoadedPuzzle>().puzzle);
}

#[test]
fn a_steer_level_is_made_by_pointer() {
    for lang in LANGUAGES {
        let folder = tempfile::tempdir().unwrap();
        let mut clicker = on_new_level(folder.path()).with_panels(lang);
        clicker.settle().click(lang.steering_kind());
        assert_eq!(par(clicker.player()), Some(1));
        clicker
            .click_containing(&format!("{}  (", lang.gem_brush()))
            .settle();
        clicker.click_tile(1, 1).settle().click_tile(2, 1);
        clicker.click_containing(lang.play_design()).settle();
        let Puzzle::Steer(puzzle) = &kept(folder.path())[0].puzzle else {
            panic!("it is a Steer level")
        };
        assert_eq!(puzzle.gems(), [puzzle.board().cell(1, 1).unwrap()]);
    }
}

#[test]
fn the_editor_says_why_there_is_no_par_and_plays_the_solution_when_there_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut clicker = on_new_level(folder.path()).with_panels(Lang::En);
    clicker
        .player()
        .press([ArrowRight, KeyH, ArrowLeft, ArrowDown, KeyH]);
    assert!(clicker.settle().shows(Lang::En.unsolvable()));
    let player = clicker.player();
    let rolls = par(player.press([KeyZ])).unwrap();
    player.press([Space]).settle();
    assert_eq!(player.get::<Displayed>().moment.number, rolls);
    assert!(player.spec().tiles.is_won);
}

#[test]
fn a_built_in_level_is_edited_as_a_copy_and_only_a_changed_copy_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path());
    player
        .act(Switch::To(Mode::Puzzles))
        .press([KeyE, KeyE])
        .settle();
    assert_eq!(player.get::<LoadedPuzzle>().id, "first-steps");
    assert!(kept(folder.path()).is_empty());
    player.press([KeyE, Digit5, Escape]).settle();
    assert_eq!(kept(folder.path())[0].name.en, "First steps (copy)");
}

#[test]
fn a_copied_level_is_pasted_whole_and_can_be_kept() {
    for id in ["first-steps", "grand-tour"] {
        let text = playing(id).press([Key::Command(KeyC)]).clipboard();
        let folder = tempfile::tempdir().unwrap();
        let mut friend = Player::saving_in(folder.path()).with_panels(Lang::En);
        friend.player().paste(&text.replace('"', "”"));
        friend
            .settle()
            .click_containing("Keep in My levels")
            .settle();
        assert!(!friend.shows("Keep in My levels"));
        let (level, copy) = (catalogue().level(id).unwrap(), &kept(folder.path())[0]);
        assert_eq!((&copy.name, &copy.puzzle), (&level.name, &level.puzzle));
    }
}

#[test]
fn deleting_asks_and_a_damaged_file_is_reported_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("levels/level-2.toml");
    let mut player = on_new_level(folder.path());
    player.press([Digit2, KeyE]);
    fs::write(&damaged, "kind = 'roll'\nboard = 3").unwrap();
    player.press([KeyM, Delete, Escape]);
    assert_eq!(kept(folder.path()).len(), 1);
    player.press([Delete, Enter]);
    assert!(kept(folder.path()).is_empty());

    player.press([ArrowRight, ArrowRight, Delete]);
    assert!(!player.has_dialog());
    assert!(player.press([Enter]).has_dialog());
    player.press([Escape, KeyN, Digit4, KeyE]);
    assert_eq!(
        fs::read_to_string(damaged).unwrap(),
        "kind = 'roll'\nboard = 3"
    );
}

#[test]
fn a_file_that_was_changed_elsewhere_meanwhile_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = on_new_level(folder.path());
    player.press([Digit2, KeyE, KeyE, Digit3]);
    let theirs = Level::new("theirs", Design::blank().puzzle()).to_toml();
    fs::write(folder.path().join("levels/level-1.toml"), theirs).unwrap();
    player.press([KeyE]);
    assert_eq!(kept(folder.path()).len(), 2);
}

#[test]
fn unsaved_edits_are_offered_after_a_crash_and_kept_on_quitting() {
    let folder = tempfile::tempdir().unwrap();
    let mut crashed = on_new_level(folder.path());
    let design = crashed
        .press([Digit6, KeyB])
        .settle()
        .get::<Editor>()
        .design()
        .clone();
    drop(crashed);
    let mut player = Player::saving_in(folder.path());
    assert_eq!(
        *player
            .settle()
            .press([Enter])
            .settle()
            .get::<Editor>()
            .design(),
        design
    );
    player.act(Quit);
    drop(player);
    assert_eq!(kept(folder.path())[0].puzzle, design.puzzle());
    assert!(!Player::saving_in(folder.path()).settle().has_dialog());
}

#[test]
fn ctrl_c_copies_the_design_and_its_solution_is_a_hint_for_the_level_that_it_copies() {
    let mut player = playing("first-steps");
    let copied = player.press([KeyE]).press([Key::Command(KeyC)]).clipboard();
    assert_eq!(
        Level::parse("", &copied).unwrap().name.en,
        "First steps (copy)"
    );
    player.settle().press([Space, KeyE]);
    assert_eq!(best_stars(solve(&mut player)), Some(2));
}

#[test]
fn the_camera_comes_to_rest_over_a_large_design() {
    let folder = tempfile::tempdir().unwrap();
    let mut clicker = on_new_level(folder.path()).with_panels(Lang::En);
    let far = crate::app::scene::CameraAction::Pan(Vec2::splat(9.0));
    let player = clicker.settle().player().act(Edit::Resize(20, 20)).settle();
    let camera = player
        .act(far)
        .settle()
        .get::<crate::app::scene::CameraView>();
    assert_eq!(camera.lens, camera.wanted);
}

const ANNOTATED: &str =
    "# For Mina\nkind = 'roll'\nname = 'Gift'\npar = 2 # so far\nboard = '''\n7 7 6\n7 7 7\n'''\n";

/// A game whose My levels holds these files, with the last one on show.
fn with_files(folder: &Path, names: &[&str]) -> Player {
    fs::create_dir_all(folder.join("levels")).unwrap();
    let mut player = Player::saving_in(folder);
    for name in names {
        let path = folder.join("levels").join(name);
        fs::write(&path, ANNOTATED).unwrap();
        player.act(Incoming::File(path)).settle();
    }
    player
}

#[test]
fn an_edit_changes_one_tile_and_the_par_of_its_own_file_and_not_of_a_twin() {
    let folder = tempfile::tempdir().unwrap();
    with_files(folder.path(), &["a.toml", "b.toml"]).press([
        KeyE, ArrowRight, ArrowRight, Digit0, ArrowRight, Digit3, KeyE,
    ]);
    let text = |name| fs::read_to_string(folder.path().join("levels").join(name)).unwrap();
    assert_eq!(text("a.toml"), ANNOTATED);
    let edited = Level::parse("", &text("b.toml")).unwrap();
    assert_eq!(
        edited.par,
        edited.puzzle.solve().solved().map(|it| it.par())
    );
    assert!(
        text("b.toml").starts_with("# For Mina\nkind = 'roll'")
            && text("b.toml").contains("# so far")
    );
    assert_ne!(text("b.toml"), ANNOTATED);
}

#[test]
fn a_tip_added_by_hand_is_shown_and_kept_and_the_attempt_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels/a.toml");
    with_files(folder.path(), &["a.toml"]).press([ArrowDown]);
    fs::write(&path, format!("tip = 'By hand'\n{ANNOTATED}")).unwrap();
    let mut player = Player::saving_in(folder.path());
    assert_eq!(
        player.act(Switch::To(Mode::Puzzles)).title(),
        "Puzzles · move 1 · score 0"
    );
    assert_eq!(
        player.get::<LoadedPuzzle>().tip.as_ref().unwrap().en,
        "By hand"
    );
    fs::write(&path, format!("tip = 'Again'\n{ANNOTATED}")).unwrap();
    player.press([KeyE, Digit1, KeyE]);
    let [level] = &kept(folder.path())[..] else {
        panic!("it is changed in place")
    };
    assert_eq!(
        (
            level.tip.as_ref().unwrap().en.as_str(),
            level.puzzle.board().numbers()[0]
        ),
        ("Again", 1)
    );
}

#[test]
fn leaving_or_quitting_asks_when_the_level_cannot_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("levels"), "not a folder").unwrap();
    let mut player = on_new_level(folder.path());
    for leave in [KeyE.into(), KeyM.into(), Key::Command(KeyQ)] {
        assert!(player.press([Digit6]).press([leave]).has_dialog());
        assert!(!player.press([Escape]).has_dialog() && player.get::<Editor>().has_edits());
        assert_eq!(*player.get::<Screen>(), Screen::Editor);
    }
    assert!(player.take::<AppExit>().is_empty());
    let elsewhere = folder.path().join("elsewhere.toml");
    player
        .press([Key::Command(KeyQ), Enter.into()])
        .choose_file(&elsewhere);
    assert_eq!(
        Level::read_file(&elsewhere).unwrap().puzzle,
        player.get::<Editor>().design().puzzle()
    );
    assert_eq!(player.take::<AppExit>().len(), 1);
}

#[test]
fn a_swing_level_is_made_with_a_live_par_and_its_solution_plays() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = on_new_level(folder.path());
    let rolls = par(player.act(Edit::SetKind(Kind::Swing))).unwrap();
    assert_eq!(
        player
            .press([Space])
            .settle()
            .get::<Displayed>()
            .moment
            .number,
        rolls
    );
    assert_eq!(best_stars(solve(player.press([KeyE]))), Some(3));
    assert_eq!(kept(folder.path())[0].puzzle.kind(), Kind::Swing);
}
