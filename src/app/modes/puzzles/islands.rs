//! The tile styles and gems of each kind of puzzle, whether it is being played or edited.

use bevy::math::Vec2;

use crate::app::palette::{GEM, TEXT};
use crate::app::scene::{Gem, Mark, SceneSpec, Shape, TileStyle};
use crate::puzzle::{Attempt, RollAttempt, SteerPuzzle, SwingAttempt, Tile, is_floor};
use crate::solver::{Board, Cell};

const DOT_CELLS: f32 = 0.11;

/// `board` is the one on show, and `number` the move that the picture has reached.
pub fn dress(spec: &mut SceneSpec, attempt: &Attempt, board: &Board, number: u64) {
    match attempt {
        Attempt::Roll(rolling) => dress_rolling(spec, rolling),
        Attempt::Swing(swinging) => dress_swinging(spec, swinging, board),
        Attempt::Steer(steer) => dress_steering(spec, steer.puzzle(), steer.run().gems_by(number)),
    }
}

fn place_gems(spec: &mut SceneSpec, cells: &[Cell], are_taken: impl Iterator<Item = bool>) {
    let gems = cells.iter().zip(are_taken);
    spec.gems = gems
        .map(|(&cell, is_taken)| Gem { cell, is_taken })
        .collect();
    let waiting = spec.gems.iter().filter(|gem| !gem.is_taken);
    spec.marks
        .extend(waiting.map(|gem| Mark::new(gem.cell, Shape::Dashes, GEM)));
}

/// Pieces are read from `board`, not `attempt`, so that they stay put until a swing is over.
fn dress_swinging(spec: &mut SceneSpec, attempt: &SwingAttempt, board: &Board) {
    let puzzle = attempt.puzzle();
    let style = |cell| match is_floor(board.number(cell)) {
        false => TileStyle::Plain,
        true if puzzle.is_hole(cell) || !is_floor(puzzle.board().number(cell)) => TileStyle::Hole,
        true => TileStyle::Floor,
    };
    spec.tiles.styles = board.cells().map(style).collect();
    spec.tiles.are_bridges = true;
    if !attempt.is_won() {
        // Dots let the player count the gaps, and show where the board ends.
        mark_holes(spec, board, Shape::Dot, DOT_CELLS);
    }
    spec.tiles.is_won = attempt.is_won();
    place_gems(spec, puzzle.gems(), attempt.gems_taken());
}

pub fn mark_holes(spec: &mut SceneSpec, board: &Board, shape: Shape, width: f32) {
    const MOST_CELLS: usize = 400;
    let styles = board
        .cells()
        .zip(&spec.tiles.styles)
        .filter(|_| board.area() <= MOST_CELLS);
    let holes = styles.filter(|(_, style)| **style == TileStyle::Hole);
    let mark = |(cell, _)| Mark::new(cell, shape, TEXT).placed(Vec2::ZERO, width);
    spec.marks.extend(holes.map(mark));
}

fn dress_rolling(spec: &mut SceneSpec, attempt: &RollAttempt) {
    let is_won = attempt.is_won();
    let style = |cell| match attempt.tile(cell) {
        Tile::Hole => TileStyle::Hole,
        Tile::Floor => TileStyle::Floor,
        Tile::Target => TileStyle::Plain,
        // The finished picture is the reward, so at the win even the fallen pieces come back.
        Tile::Fallen if !is_won => TileStyle::Fallen,
        Tile::Claimed | Tile::Fallen => TileStyle::Claimed,
    };
    let tiles = &mut spec.tiles;
    tiles.styles = attempt.puzzle().board().cells().map(style).collect();
    tiles.are_cracked = attempt.puzzle().crumbles() && !is_won;
    tiles.is_won = is_won;
    let has_claimed = attempt.just_claimed().is_some() && !is_won;
    tiles.scoring = has_claimed.then(|| attempt.state().cell());
}

fn dress_steering(
    spec: &mut SceneSpec,
    puzzle: &SteerPuzzle,
    are_taken: impl Iterator<Item = bool>,
) {
    let style = |cell| match puzzle.loose().contains(&cell) {
        true => TileStyle::Loose,
        false => TileStyle::Muted,
    };
    spec.tiles.styles = puzzle.board().cells().map(style).collect();
    place_gems(spec, puzzle.gems(), are_taken);
    spec.tiles.are_apart = true;
}
