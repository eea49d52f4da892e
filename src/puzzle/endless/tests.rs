use super::*;
use crate::generate::presets;

fn puzzle(code: &str) -> Puzzle {
    code.parse::<Endless>().unwrap().puzzle()
}

/// Everything that a seed decides.
fn numbers_of(puzzle: &Puzzle) -> Vec<usize> {
    let board = puzzle.board();
    let holes = board.cells().filter(|&cell| puzzle.is_hole(cell));
    let marked: Vec<_> = match puzzle {
        Puzzle::Roll(_) => holes.collect(),
        Puzzle::Steer(steer) => [steer.gems(), steer.loose()].concat(),
        Puzzle::Swing(_) => panic!("no endless puzzle swings"),
    };
    let numbers = board.numbers().iter().map(|&number| number.into());
    numbers
        .chain(marked.into_iter().map(|cell| board.index(cell)))
        .collect()
}

#[test]
fn a_shared_code_always_gives_the_same_puzzle() {
    assert_eq!(
        *puzzle("hard-1").board(),
        presets::drawn(&["7836785", "2237818", "7838713", "6785813", "6878443"])
    );
}

#[test]
fn the_first_forty_codes_of_each_kind_keep_their_boards() {
    let fingerprints = EndlessKind::ALL.map(|kind| {
        let numbers = (0..40).flat_map(|seed| numbers_of(&Endless { kind, seed }.puzzle()));
        numbers.fold(0_u64, |sum, number| {
            sum.wrapping_mul(31).wrapping_add(number as u64)
        })
    });
    let pinned = [
        0x756e_401c_86e3_707d,
        0xed7e_7684_8f98_e38a,
        0xdaf2_423d_7826_0bed,
        0x1f2a_49cf_ae59_5159,
        0x262f_b5e1_679b_8771,
    ];
    assert_eq!(fingerprints, pinned);
}

#[test]
fn codes_read_back() {
    for kind in EndlessKind::ALL {
        let endless = Endless { kind, seed: 48213 };
        assert_eq!(endless.to_string().parse(), Ok(endless));
    }
    assert_eq!(
        " Steer 7\n".parse::<Endless>().unwrap().to_string(),
        "steer-7"
    );
    assert_eq!("gentle-7".parse::<Endless>(), Err(()));
}

#[test]
fn a_hard_puzzle_defeats_taking_the_nearest_claim() {
    for seed in 0..10 {
        let Puzzle::Roll(hard) = puzzle(&format!("hard-{seed}")) else {
            panic!("not a rolling puzzle");
        };
        assert_eq!(hard.region_count(), 9);
        assert!(hard.solve().solved().unwrap().defeats_greed());
    }
}

#[test]
fn crumbling_and_steer_puzzles_have_a_par_in_their_range() {
    for seed in 100..120 {
        let Puzzle::Roll(crumbling) = puzzle(&format!("crumble-{seed}")) else {
            panic!("not a rolling puzzle");
        };
        assert!(crumbling.crumbles());
        assert!(CRUMBLE_PAR.contains(&crumbling.solve().solved().unwrap().par()));
        let Puzzle::Steer(steer) = puzzle(&format!("steer-{seed}")) else {
            panic!("not a Steer puzzle");
        };
        assert!(STEER_PAR.contains(&steer.solve().solved().unwrap().par()));
    }
}
