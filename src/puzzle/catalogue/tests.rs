//! `tests/levels.rs` proves each par.

use super::*;
use crate::generate::presets::drawn;
use crate::lang::Lang;
use crate::puzzle::{Puzzle, RollPuzzle};
use crate::solver::Cell;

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

fn is_steer(level: &Level) -> bool {
    matches!(level.puzzle, Puzzle::Steer(_))
}

#[test]
fn every_file_is_a_level_with_a_name_and_tip_in_both_languages() {
    for (id, text) in FILES {
        let level = Level::parse(id, text);
        let level = level.unwrap_or_else(|error| panic!("{}", error.report(Lang::En, id)));
        let tip = level.tip.unwrap();
        assert!(level.name.en != level.name.ko && tip.en != tip.ko, "{id}");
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

#[test]
fn holes_and_steer_come_early_and_start_gently() {
    let path: Vec<_> = catalogue().main_path().collect();
    assert!(path[..5].iter().any(|level| has_holes(level)));
    let first_steer = path.iter().position(|level| is_steer(level)).unwrap();
    assert!(first_steer < 10);
    assert!(path[..first_steer].iter().all(|level| level.par < Some(10)));
    let Puzzle::Steer(first) = &path[first_steer].puzzle else {
        panic!("not a Steer puzzle");
    };
    assert_eq!((first.loose().len(), first.gems().len()), (1, 1));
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
