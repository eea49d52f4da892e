//! How each kind of puzzle dresses its island, whether it is being played or edited.

use crate::app::palette::GEM;
use crate::app::scene::{Gem, Mark, SceneSpec, Shape, TileStyle};
use crate::puzzle::{RollAttempt, SteerPuzzle, Tile};

pub fn dress_rolling(spec: &mut SceneSpec, attempt: &RollAttempt) {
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
    tiles.are_lit = is_won;
    let has_claimed = attempt.just_claimed().is_some() && !is_won;
    tiles.scoring = has_claimed.then(|| attempt.state().cell());
}

pub fn dress_steering(
    spec: &mut SceneSpec,
    puzzle: &SteerPuzzle,
    are_taken: impl Iterator<Item = bool>,
) {
    let style = |cell| match puzzle.loose().contains(&cell) {
        true => TileStyle::Loose,
        false => TileStyle::Muted,
    };
    let gems = puzzle.gems().iter().zip(are_taken);
    spec.gems = gems
        .map(|(&cell, is_taken)| Gem { cell, is_taken })
        .collect();
    spec.tiles.styles = puzzle.board().cells().map(style).collect();
    let waiting = spec.gems.iter().filter(|gem| !gem.is_taken);
    spec.marks
        .extend(waiting.map(|gem| Mark::new(gem.cell, Shape::Dashes, GEM)));
    spec.tiles.are_apart = true;
}
