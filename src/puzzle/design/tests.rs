use super::*;
use crate::generate::Rng;
use crate::lang::Lang;
use crate::puzzle::Level;

fn at(row: usize, col: usize) -> Cell {
    Board::from_fn(30, 30, |_, _| 1).cell(row, col).unwrap()
}

fn blank_steer() -> Design {
    Design::blank().with_kind(Kind::Steer).unwrap()
}

fn random_edit(design: &Design, rng: &mut Rng) -> Result<Design, Refused> {
    let cell = at(rng.below(6), rng.below(6));
    let is_on = rng.below(2) == 0;
    match rng.below(24) {
        0 => design.with_kind(rng.pick(&[Kind::Roll, Kind::Swing, Kind::Steer])),
        1 => design.resized(rng.below(8), rng.below(8)),
        2 => design.with_crumbling(is_on),
        3 => design.with_moves(rng.below(12)),
        _ => {
            let brushes = [
                Brush::Number(rng.below(11) as u8),
                Brush::Floor,
                Brush::Hole,
                Brush::Start,
                Brush::Gem(is_on),
                Brush::Loose(is_on),
            ];
            design.painted(&[cell], rng.pick(&brushes))
        }
    }
}

#[test]
fn each_blank_design_can_be_won() {
    for design in [
        Design::blank(),
        Design::blank_swing(),
        Design::blank_steer(),
    ] {
        assert!(design.puzzle().solve().solved().is_some());
    }
}

#[test]
fn a_swing_level_keeps_floor_under_its_start_and_gems() -> Result<(), Refused> {
    let swing = Design::blank_swing()
        .painted(&[at(0, 3)], Brush::Gem(true))?
        .resized(2, 4)?
        .painted(&[at(0, 1)], Brush::Start)?
        .painted(&[at(0, 0), at(0, 1), at(0, 3)], Brush::Number(4))?
        .resized(3, 4)?;
    assert_eq!(
        swing.puzzle().fingerprint(),
        "swing 1,2 gems 1,4 4717/..../...."
    );
    for brush in [Brush::Hole, Brush::Number(2)] {
        assert_eq!(
            swing.painted(&[at(0, 3)], brush),
            refuse(Lang::refused_needs_floor)
        );
    }
    Ok(())
}

#[test]
fn a_swing_level_of_one_row_keeps_its_edge_until_a_tile_is_laid_beside_it() -> Result<(), Refused> {
    let level = Level::parse("a", "kind = 'swing'\ngems = [[1, 4]]\nboard = '7117'").unwrap();
    let design = Design::of(&level.puzzle, "a");
    assert_eq!(design.puzzle(), level.puzzle);
    let painted = design.painted(&[at(0, 1)], Brush::Number(2))?;
    assert!(
        level
            .with_puzzle(&painted.puzzle())
            .to_toml()
            .ends_with("'7217'")
    );
    let widened = painted
        .painted(&[at(1, 1)], Brush::Floor)?
        .painted(&[at(1, 1)], Brush::Hole)?;
    assert_eq!(level.with_puzzle(&widened.puzzle()).puzzle.size(), (2, 4));
    Ok(())
}

#[test]
fn any_series_of_edits_leaves_a_level_that_reads_back_the_same() {
    let mut rng = Rng::new(22);
    let mut design = Design::blank().named("mine");
    let fresh = |design: &Design| Level::new(&design.name, design.puzzle()).to_toml();
    let annotated = fresh(&design).replace("\nstart", " # a\n# b\nstart") + "# c";
    let mut file = Level::parse("file", &annotated.replace('\n', "\r\n")).unwrap();
    let (mut changed, mut steer) = (0, 0);
    for _ in 0..3000 {
        let Ok(next) = random_edit(&design, &mut rng) else {
            continue;
        };
        file = file.with_puzzle(&next.puzzle());
        let text = file.to_toml();
        assert_eq!(Design::of(&file.puzzle, "mine"), next);
        assert_eq!(text.matches('#').count(), 3, "{text}");
        assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
        let level = Level::parse("file", &fresh(&next)).unwrap();
        assert_eq!(Design::of(&level.puzzle, level.name.ko), next);
        changed += usize::from(next != design);
        steer += usize::from(next.kind() == Kind::Steer);
        design = next;
    }
    assert!(changed > 500 && steer > 200, "{changed} {steer}");
}

#[test]
fn each_edit_does_what_it_says() -> Result<(), Refused> {
    let roll = Design::blank()
        .resized(2, 3)?
        .painted(&[at(0, 1)], Brush::Number(4))?
        .painted(&[at(1, 1)], Brush::Hole)?
        .painted(&[at(1, 2)], Brush::Hole)?
        .painted(&[at(1, 2)], Brush::Start)?
        .painted(&[at(0, 0)], Brush::Hole)?
        .painted(&[at(1, 0)], Brush::Hole)?
        .painted(&[at(1, 0)], Brush::Floor)?
        .with_crumbling(true)?
        .resized(2, 4)?;
    let told = "roll boj crumble 2,3 .477/7.77";
    assert_eq!(roll.puzzle().fingerprint(), told);
    let steer = roll
        .with_kind(Kind::Steer)?
        .with_moves(3)?
        .painted(&[at(1, 0)], Brush::Gem(true))?
        .painted(&[at(1, 1)], Brush::Loose(true))?
        .painted(&[at(0, 1)], Brush::Loose(false))?
        .resized(2, 3)?;
    let told = "steer 3 gems 2,1 loose 2,2 747/777";
    assert_eq!(steer.puzzle().fingerprint(), told);
    Ok(())
}

#[test]
fn an_edit_that_would_spoil_the_level_is_refused_with_its_reason() {
    let (roll, steer) = (Design::blank(), blank_steer());
    let far_start = roll.painted(&[at(3, 4)], Brush::Start).unwrap();
    let nine_by_nine = steer.resized(9, 9);
    let all_gems = (0..81).fold(nine_by_nine, |design, i| {
        design?.painted(&[at(i / 9, i % 9)], Brush::Gem(true))
    });
    let mirrored = RollPuzzle::open(roll.puzzle().board(), Die::new(Rules::Codetree));
    let mirrored = Design::of(&Puzzle::Roll(mirrored), "");
    for (edit, refusal) in [
        (
            roll.painted(&[at(4, 0)], Brush::Floor),
            refuse(Lang::refused_off_board),
        ),
        (
            roll.painted(&[at(0, 0)], Brush::Number(0)),
            refuse(Lang::refused_not_a_number),
        ),
        (
            roll.painted(&[at(0, 0)], Brush::Hole),
            refuse(Lang::refused_hole_under_start),
        ),
        (far_start.resized(3, 5), refuse(Lang::refused_start_cut_off)),
        (
            steer.painted(&[at(3, 4)], Brush::Gem(false)),
            refuse(Lang::refused_last_gem),
        ),
        (steer.resized(4, 4), refuse(Lang::refused_last_gem)),
        (all_gems, refuse(Lang::refused_too_many_gems)),
        (
            roll.resized(1, 5),
            refuse(|lang| lang.refused_side_out_of_range(2, 20)),
        ),
        (
            roll.resized(4, 21),
            refuse(|lang| lang.refused_side_out_of_range(2, 20)),
        ),
        (
            steer.with_moves(0),
            refuse(|lang| lang.refused_moves_out_of_range(1, 1000)),
        ),
        (
            steer.painted(&[at(1, 1)], Brush::Hole),
            refuse(Lang::refused_not_in_steer),
        ),
        (
            steer.with_crumbling(true),
            refuse(Lang::refused_only_in_roll),
        ),
        (
            roll.painted(&[at(1, 1)], Brush::Gem(true)),
            refuse(Lang::refused_not_in_roll),
        ),
        (roll.with_moves(5), refuse(Lang::refused_only_in_steer)),
        (
            mirrored.with_kind(Kind::Steer),
            refuse(Lang::refused_mirrored_die),
        ),
    ] {
        assert_eq!(edit, refusal);
        let reason = edit.unwrap_err();
        assert_ne!(reason.message(Lang::En), reason.message(Lang::Ko));
    }
}

#[test]
fn a_large_board_keeps_as_much_as_a_level_file_holds() {
    let board = Board::from_fn(30, 300, |_, _| 1);
    let puzzle = Puzzle::Roll(RollPuzzle::open(&board, Die::new(Rules::Boj)));
    let design = Design::of(&puzzle, "wide");
    let level = Level::parse("wide", &Level::new(&design.name, design.puzzle()).to_toml()).unwrap();
    let board = level.puzzle.board();
    assert_eq!((board.rows(), board.cols()), (30, 256));
    assert!(design.resized(29, 256).is_ok());
    assert_eq!(
        design.resized(31, 256),
        refuse(|lang| lang.refused_side_out_of_range(2, 20))
    );
}

#[test]
fn a_fill_stops_at_holes_and_spares_the_start() {
    let moat = [at(0, 2), at(1, 1), at(1, 0)];
    let design = Design::blank().painted(&moat, Brush::Hole).unwrap();
    let island = design.region(at(0, 1));
    assert_eq!(island, [at(0, 1), at(0, 0)]);
    let sunk = design.painted(&island, Brush::Hole).unwrap().puzzle();
    assert!(sunk.is_hole(at(0, 1)) && !sunk.is_hole(at(0, 0)));
}
