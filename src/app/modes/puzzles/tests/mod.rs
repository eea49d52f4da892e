//! Playing a level: rolling, hints and winning.

mod map;
mod saving;
mod steer;
mod swing;

use KeyCode::{
    ArrowRight, Backspace, Digit2, Digit4, Enter, KeyC, KeyH, KeyM, KeyR, KeyS, KeyY, KeyZ, Space,
    Tab,
};

use super::state::{LoadedPuzzle, ParSearch, Play, Playing, Source};
use super::steering::Steering;
use super::*;
use crate::app::desktop_requests::Incoming;
use crate::app::key::Key;
use crate::app::mode::Switch;
use crate::app::opening::Opening;
use crate::app::playback::{Board, Missed, StarEarned, Timeline};
use crate::app::scene::{Shape, TileStyle};
use crate::app::tests::{LANGUAGES, Player, Setup};
use crate::app::ui::TilePicked;
use crate::puzzle::{Level, PlayerMove, Puzzle, catalogue};
use crate::solver::Heading::{self, East, South, West};

/// The 3 falls once it is claimed, and cuts the way back.
const BRIDGE: &str = "kind = 'roll'\ncrumble = true\nboard = '''\n7 3 7\n5 . 7'''";

pub(super) fn playing(id: &str) -> Player {
    let mut player = Player::at(0);
    player.act(Play::Puzzle(Source::Level(id.into()))).settle();
    player
}

fn source(player: &Player) -> &Source {
    &player.get::<LoadedPuzzle>().source
}

fn stars(player: &Player, id: &str) -> u8 {
    player.progress().best(id).map_or(0, |best| best.stars)
}

/// Plays the puzzle on show at par, by keyboard alone.
pub(super) fn solve(player: &mut Player) -> &mut Player {
    for made in player.settle().get::<ParSearch>().solved().unwrap().moves() {
        match made {
            PlayerMove::Roll(way) => _ = player.roll(&[way]),
            PlayerMove::Renumber(change) => {
                let mut rng = crate::generate::Rng::new(0);
                while player.get::<Steering>().chosen != Some(change.cell) {
                    player.roll(&[rng.pick(&Heading::ALL)]);
                }
                player.press([Key::digit(change.number)]);
            }
        }
    }
    match player.get::<LoadedPuzzle>().puzzle {
        Puzzle::Steer(_) => player.press([Space]).settle(),
        _ => player,
    }
}

#[test]
fn every_level_can_be_won_at_par_and_enter_leads_to_the_next() {
    let mut player = Player::in_mode(Mode::Puzzles);
    for level in catalogue().levels() {
        if *level == catalogue().extras[0] {
            assert!(source(player.settle()).as_endless().is_some());
            player.act(Play::Puzzle(Source::Level(level.id.clone())));
        }
        let best = solve(&mut player).progress().best(&level.id).unwrap();
        assert_eq!(
            (Some(best.rolls), best.stars),
            (level.par, 3),
            "{}",
            level.id
        );
        player.press([Enter]);
    }
    assert!(source(player.settle()).as_endless().is_some());
}

#[test]
fn hints_finish_a_level_from_anywhere_and_cost_the_third_star() {
    let mut player = playing("heart");
    while !player.get::<Playing>().now().is_won() {
        let marks = &player.press([KeyH, KeyH]).settle().spec().marks;
        let hint = marks.iter().find_map(|mark| match mark.shape {
            Shape::Chevron(way) => Some(way),
            _ => None,
        });
        player.roll(&[hint.unwrap()]);
    }
    let best = player.progress().best("heart").unwrap();
    assert_eq!(
        (Some(best.rolls), best.stars),
        (catalogue().level("heart").unwrap().par, 2)
    );
}

#[test]
fn a_hint_is_remembered_until_the_level_has_been_won() {
    let level = |id: &str| Play::Puzzle(Source::Level(id.into()));
    let mut player = playing("first-steps");
    player
        .press([KeyH, KeyH])
        .settle()
        .press([ArrowRight, KeyR])
        .act(level("sevens"))
        .act(level("first-steps"));
    assert_eq!(stars(player.roll(&[East, East]), "first-steps"), 2);
    assert_eq!(stars(player.press([KeyZ, KeyY]), "first-steps"), 2);
    assert_eq!(
        stars(player.press([KeyR]).roll(&[East, East]), "first-steps"),
        3
    );
}

#[test]
fn undo_gives_a_claim_back_and_takes_back_a_restart() {
    let mut player = playing("sevens");
    assert_eq!(player.roll(&[East]).title(), "Puzzles · move 1 · score 1");
    assert_eq!(
        player.press([KeyZ]).roll(&[South]).title(),
        "Puzzles · move 1 · score 0"
    );
    assert_eq!(
        player.roll(&[East]).press([KeyR]).title(),
        "Puzzles · move 0 · score 0"
    );
    assert!(player.press([KeyZ]).title().starts_with("Puzzles · move 2"));
    player.settle().assert_die_matches_solver();
}

#[test]
fn coming_back_after_a_win_opens_the_first_unsolved_level() {
    let mut player = Player::in_mode(Mode::Puzzles);
    player
        .roll(&[East, East])
        .press([Tab.into(), Key::Shift(Tab)]);
    assert_eq!(*source(&player), Source::Level("sevens".into()));
}

#[test]
fn a_target_is_bright_until_it_is_claimed_and_a_wrong_face_is_a_miss() {
    let mut player = playing("first-steps");
    player.log(|_: &Missed| "miss");
    player.roll(&[South, East, East, Heading::North]).settle();
    assert_eq!(player.spec().tiles.styles[2], TileStyle::Plain);
    assert!(player.spec().covered.unwrap().is_missed);
    assert_eq!(player.take::<&str>().len(), 1);

    player.press([KeyR]).roll(&[East, East]);
    assert_eq!(
        player.spec().tiles.styles[2],
        TileStyle::Plain,
        "the die has yet to land"
    );
    assert_eq!(player.settle().spec().tiles.styles[2], TileStyle::Claimed);
    assert!(player.spec().tiles.is_won);
}

#[test]
fn a_target_under_the_die_is_shown() {
    let player = playing("roundabout");
    let number = player.get::<Board>().number(default());
    assert_eq!(player.spec().covered.unwrap().number, number);
}

#[test]
fn a_piece_falls_behind_the_die_and_a_lost_level_offers_undo() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(0).with_panels(lang);
        let player = clicker
            .player()
            .paste(BRIDGE)
            .roll(&[East, East, West])
            .settle();
        assert_eq!(player.title(), "Puzzles · move 2 · score 1");
        assert_eq!(player.spec().tiles.styles[1], TileStyle::Fallen);
        assert!(clicker.redraw().shows(lang.cannot_be_won()));
        assert_eq!(
            clicker
                .click(lang.undo())
                .settle()
                .player()
                .spec()
                .tiles
                .styles[1],
            TileStyle::Claimed
        );
    }
}

#[test]
fn a_win_comes_in_stages_and_its_buttons_lead_on() {
    for lang in LANGUAGES {
        let mut clicker = Player::at(0).with_panels(lang);
        clicker
            .click(lang.puzzles())
            .player()
            .log(|star: &StarEarned| star.0)
            .roll(&[East, East]);
        assert!(!clicker.redraw().shows(lang.solved()) && !clicker.shows(lang.perfect()));
        assert!(clicker.settle().shows(lang.perfect()));
        assert_eq!(clicker.player().take::<u8>(), [1, 2, 3]);

        clicker
            .click(lang.retry())
            .player()
            .roll(&[South, Heading::North, East, East]);
        assert!(clicker.settle().shows(&lang.over_par(
            &lang.count(4_u8, "roll", "번"),
            &lang.count(2_u8, "roll", "번")
        )));
        clicker.click_containing(&format!("{}  (", lang.next_puzzle()));
        assert_eq!(*source(clicker.player()), Source::Level("sevens".into()));
    }
}

#[test]
fn finishing_a_chapter_is_marked() {
    let chapter = &catalogue().chapters[0];
    let mut clicker = Player::in_mode(Mode::Puzzles).with_panels(Lang::En);
    for (place, _) in chapter.levels.iter().enumerate() {
        solve(clicker.player());
        assert_eq!(
            clicker.settle().shows("Chapter complete"),
            place + 1 == chapter.levels.len()
        );
        assert_eq!(
            clicker.shows("NEXT CHAPTER"),
            place + 1 == chapter.levels.len()
        );
        clicker.player().press([Enter]);
    }
    assert!(clicker.player().settings().previews);
}

#[test]
fn a_levels_first_hint_is_words_and_costs_no_star() {
    let level = catalogue()
        .main_path()
        .find(|level| level.hint.is_some())
        .unwrap();
    let idea = &level.hint.as_ref().unwrap().en;
    let mut clicker = playing(&level.id).with_panels(Lang::En);
    assert!(!clicker.settle().shows(idea));
    assert!(clicker.press(KeyH).shows(idea));
    assert_eq!(stars(solve(clicker.player()), &level.id), 3);
}

#[test]
fn a_goal_is_stated_only_in_the_chapter_that_introduces_its_rule() {
    for chapter in &catalogue().chapters {
        let player = playing(&chapter.levels[0].id);
        assert_eq!(player.get::<LoadedPuzzle>().goal, chapter.introduces);
    }
}

#[test]
fn f2_gives_the_puzzles_own_rules() {
    let mut clicker = Player::at(0).with_panels(Lang::En);
    clicker.player().paste(BRIDGE);
    assert!(
        clicker
            .press(KeyCode::F2)
            .settle()
            .shows(Lang::En.crumble_rule())
    );
    assert!(!clicker.shows("clockwise"));
}

#[test]
fn a_loss_that_cannot_be_seen_is_told_only_on_a_hint_and_costs_no_star() {
    let mut clicker = Player::at(0).with_panels(Lang::En);
    let level = catalogue()
        .main_path()
        .find(|it| it.puzzle.newest_rule() == crate::puzzle::Rule::Crumbling)
        .unwrap();
    let solution = level.puzzle.solve();
    let is_secretly_lost = |it: &crate::puzzle::Attempt| {
        !it.is_stranded() && solution.solved().unwrap().hint(it) == crate::puzzle::Hint::Lost
    };
    let mut rng = crate::generate::Rng::new(0);
    let rolls = std::iter::repeat_with(|| [(); 6].map(|()| rng.pick(&Heading::ALL)))
        .take(5000)
        .find(|ways| {
            let route = level.puzzle.replay(ways.map(PlayerMove::Roll));
            route.len() == 7 && is_secretly_lost(&route[6])
        });
    clicker
        .player()
        .act(Play::Puzzle(Source::Level(level.id.clone())))
        .roll(&rolls.unwrap());
    assert!(!clicker.settle().shows(Lang::En.cannot_be_won()));
    assert!(clicker.press(KeyH).settle().shows(Lang::En.cannot_be_won()));
    assert_eq!(stars(solve(clicker.player().press([KeyR])), &level.id), 3);
}

#[test]
fn a_win_that_is_left_before_par_is_found_gets_all_its_stars() {
    for leave in [Enter.into(), KeyR.into(), Key::Command(KeyCode::KeyQ)] {
        let mut player = Player::at(0);
        let text = catalogue().level("first-steps").unwrap().to_toml();
        player.act(Incoming::Text(text));
        assert_eq!(player.get::<ParSearch>().par(), None);
        let key = player.get::<LoadedPuzzle>().result_key.clone().unwrap();
        player.press([ArrowRight.into(), ArrowRight.into(), leave]);
        assert_eq!(stars(&player, &key), 3, "{leave}");
    }
}
