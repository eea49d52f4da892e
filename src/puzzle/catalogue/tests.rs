//! `tests/levels.rs` proves each par.

use std::collections::HashSet;

use super::*;
use crate::generate::presets::drawn;
use crate::lang::Lang;
use crate::puzzle::{Change, HIGHEST_FACE, Kind, Puzzle, RollPuzzle, SteerAttempt};
use crate::solver::{Cell, Die, Heading, Rules};

/// Saved progress holds these ids, so each keeps its board and par.
const RELEASED: [(&str, u64, &str); 24] = [
    ("first-steps", 2, "781 878"),
    ("sevens", 3, "7374 8384"),
    ("passenger", 4, "7878 8785 7878"),
    ("two-roads", 4, "787 838 782"),
    ("detour", 3, "767 878"),
    ("wide-shores", 6, "7866 8786 1878 1117"),
    ("roundabout", 4, "387 878 787"),
    ("stairs", 5, "7378 8757 7876 8787"),
    ("corners", 11, "7874 8787 7878 5782"),
    ("tricolour", 9, "747573 848583 747573"),
    ("compass", 14, "78287 87878 18784 87878 78387"),
    ("pinwheel", 10, "7178 8144 2258 8757"),
    ("quincunx", 14, "78787 83848 78687 81828 78787"),
    ("smile", 17, "7878787 8727378 7878787 8187868 7844487"),
    ("bridge", 15, "7878787 1114222 7678757 8687858"),
    ("key", 18, "7678787 2733333 7178485 8787475"),
    ("heart", 15, "7668117 6665111 7255547 8733378 7873787"),
    ("house", 16, "7873787 8733378 7661227 8587848 7578747"),
    ("flower", 21, "78187 82658 78387 47472 74447"),
    ("crown", 19, "7274757 8183868 7113667 8555558"),
    ("rocket", 23, "78587 83338 72627 82228 18485 17275"),
    ("ring", 25, "782278 818757 687873 848757 784478"),
    ("invader", 28, "7378727 8711178 7565457 8555558 3848185"),
    ("lattice", 31, "74717 37276 75767 47375 72717"),
];

fn has_holes(level: &Level) -> bool {
    let mut cells = level.puzzle.board().cells();
    cells.any(|cell| level.puzzle.is_hole(cell))
}

#[test]
fn every_file_is_a_level_with_a_short_name_and_a_tip_or_hint_in_both_languages() {
    for (id, text) in FILES {
        let level = Level::parse(id, text);
        let level = level.unwrap_or_else(|error| panic!("{}", error.report(Lang::En, id)));
        assert!(level.name.en.chars().count() <= 16, "{id}");
        assert!(level.tip.is_some() || level.hint.is_some(), "{id}");
        let has_both = level.tip.is_some() && level.hint.is_some();
        assert!(has_both || level.puzzle.kind() != Kind::Swing, "{id}");
        let phrases = [Some(level.name), level.tip, level.hint];
        for phrase in phrases.into_iter().flatten() {
            assert_ne!(phrase.en, phrase.ko, "{id}");
        }
    }
    assert_eq!(catalogue().levels().count(), FILES.len());
}

#[test]
fn every_level_has_its_own_place_in_a_chapter_or_the_extras() {
    let Catalogue { chapters, extras } = catalogue();
    for extra in extras {
        assert_eq!(extra.chapter, None, "{} names no real chapter", extra.id);
    }
    for levels in chapters
        .iter()
        .map(|chapter| &chapter.levels)
        .chain([extras])
    {
        assert!(levels[0].order.is_some());
        assert!(levels.is_sorted_by(|a, b| a.order < b.order));
    }
}

#[test]
fn the_released_levels_keep_their_ids_boards_and_pars() {
    for (id, par, rows) in RELEASED {
        let level = catalogue().level(id).unwrap();
        let rows: Vec<_> = rows.split(' ').collect();
        assert_eq!(*level.puzzle.board(), drawn(&rows), "{id}");
        let starts_in_corner = |roll: &RollPuzzle| roll.start().cell() == Cell::default();
        assert!(
            matches!(&level.puzzle, Puzzle::Roll(roll) if starts_in_corner(roll)),
            "{id}"
        );
        assert_eq!(level.par, Some(par), "{id}");
    }
}

fn main_rule(level: &Level) -> Rule {
    match level.puzzle.newest_rule() {
        Rule::Holes => Rule::Claiming,
        rule => rule,
    }
}

#[test]
fn a_rule_is_introduced_once_by_the_chapter_that_first_needs_it() {
    let mut known = Vec::new();
    for chapter in &catalogue().chapters {
        assert!(chapter.levels.len() <= 6);
        if let Some(rule) = chapter.introduces {
            assert!(!known.contains(&rule) && main_rule(&chapter.levels[0]) == rule);
            known.push(rule);
        }
        for level in &chapter.levels {
            assert!(known.contains(&main_rule(level)), "{}", level.id);
        }
    }
}

#[test]
fn a_move_is_taught_before_a_level_demands_it() {
    let place = |id| catalogue().main_path().position(|level| level.id == id);
    assert_eq!([place("first-steps"), place("sevens")], [Some(0), Some(1)]);
    for (lesson, demand) in [
        ("roundabout", "turning-room"),
        ("turning-room", "raft"),
        ("crank", "turntable"),
        ("weld", "gangway"),
        ("turntable", "keep-apart"),
        ("scaffold", "stilts"),
        ("stilts", "sky-walk"),
        ("u-turn", "rebound"),
        ("second-visit", "boomerang"),
    ] {
        assert!(place(lesson).unwrap() < place(demand).unwrap(), "{demand}");
    }
}

#[test]
fn the_main_path_is_short_and_comes_to_its_best_rules_early() {
    let rules = Vec::from_iter(catalogue().main_path().map(main_rule));
    let first = |rule| rules.iter().position(|&it| it == rule).unwrap() + 1;
    let count = |rule| rules.iter().filter(|&&it| it == rule).count();
    assert!(rules.len() <= 53);
    assert!(first(Rule::Swinging) <= 7 && first(Rule::Crumbling) <= 13);
    assert!(count(Rule::Swinging) >= 18 && (9..=11).contains(&count(Rule::Steering)));
    for counting in "stairs pinwheel two-notes cat heart toadstool snail relay".split(' ') {
        assert!(catalogue().extras.iter().any(|level| level.id == counting));
    }
}

#[test]
fn no_tip_or_hint_names_a_compass_direction() {
    for level in catalogue().levels() {
        for Phrase { en, ko } in level.tip.iter().chain(&level.hint) {
            let text = format!(" {} {ko}", en.to_lowercase());
            for word in [
                " north", " south", " east", " west", "북쪽", "남쪽", "동쪽", "서쪽",
            ] {
                assert!(!text.contains(word), "{}", level.id);
            }
        }
    }
}

#[test]
fn the_tip_of_stairs_holds_for_every_zigzag() {
    for first in Heading::ALL {
        for second in [first.rotated(1), first.rotated(3)] {
            let mut die = Die::new(Rules::Boj);
            let bottoms = [first, second].repeat(3).into_iter().map(|way| {
                die = die.rolled(way);
                die.bottom()
            });
            assert_eq!(HashSet::<_>::from_iter(bottoms).len(), 6);
        }
    }
}

/// Whether at most `spare` changes win, if each must put more gems on the path.
fn greed_wins(attempt: &SteerAttempt, spare: u64) -> bool {
    let gems = |attempt: &SteerAttempt| attempt.run().collected_on.iter().flatten().count();
    let numbered = |&cell| (1..=HIGHEST_FACE).map(move |number| Change { cell, number });
    let changes = attempt.puzzle().loose().iter().flat_map(numbered);
    let mut better = changes
        .filter_map(|change| attempt.renumber(change))
        .filter(|next| gems(next) > gems(attempt));
    attempt.run().is_won() || (spare > 0 && better.any(|next| greed_wins(&next, spare - 1)))
}

#[test]
fn past_its_first_chapter_steer_is_not_won_at_par_by_adding_one_gem_at_a_time() {
    for chapter in &catalogue().chapters {
        let is_lesson = chapter.introduces == Some(Rule::Steering);
        for level in &chapter.levels {
            if let Puzzle::Steer(puzzle) = &level.puzzle {
                let wins = greed_wins(&puzzle.attempt(), level.par.unwrap());
                assert_eq!(wins, is_lesson, "{}", level.id);
            }
        }
    }
}

#[test]
fn a_steer_level_needs_a_few_changes_and_one_path_reaches_par() {
    for level in catalogue().levels() {
        if let Puzzle::Steer(puzzle) = &level.puzzle {
            let solution = puzzle.solve();
            let plans = solution.solved().unwrap();
            assert!((1..=3).contains(&plans.par()), "{}", level.id);
            assert_eq!(plans.path_count(), 1, "{}", level.id);
        }
    }
}

#[test]
fn a_long_level_with_holes_defeats_taking_the_nearest_claim() {
    for level in catalogue().levels().filter(|level| has_holes(level)) {
        if let Puzzle::Roll(puzzle) = &level.puzzle {
            let solution = puzzle.solve();
            let routes = solution.solved().unwrap();
            assert!(routes.par() <= 15, "{}", level.id);
            assert!(routes.par() <= 7 || routes.defeats_greed(), "{}", level.id);
        }
    }
}
