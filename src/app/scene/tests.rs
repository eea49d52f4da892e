//! The scene's entities, with no display.

use KeyCode::*;
use bevy::prelude::*;

use super::board::{Region, Tile, TileGrid};
use crate::app::playback::Board;
use crate::app::tests::Player;

fn count<C: Component>(player: &mut Player) -> usize {
    let world = player.app.world_mut();
    world.query::<&C>().iter(world).count()
}

fn tile(player: &Player, row: usize, col: usize) -> Entity {
    let cell = player.get::<Board>().cell(row, col).unwrap();
    player.get::<TileGrid>().of(cell).unwrap()
}

#[test]
fn the_die_is_seen_between_the_tiles_however_long_the_frames_round_a_pause_are() {
    use bevy::time::TimeUpdateStrategy::ManualDuration;
    let mut player = Player::at(0);
    player
        .settle()
        .app
        .insert_resource(ManualDuration(std::time::Duration::from_secs(5)));
    assert_eq!(player.press([ArrowRight]).die().translation.x, 0.5);
    player.app.update();
    assert!((0.51..1.0).contains(&player.die().translation.x));
    assert!((player.settle().die().translation.x - 1.5).abs() < 1e-4);
}

#[test]
fn an_edit_keeps_the_tiles_and_regroups_them() {
    let mut player = Player::at(0);
    assert_eq!(
        (count::<Tile>(&mut player), count::<Region>(&mut player)),
        (20, 10)
    );
    let first = tile(&player, 0, 0);
    player.press([KeyE, Digit1]);
    assert_eq!(
        (tile(&player, 0, 0), count::<Region>(&mut player)),
        (first, 9)
    );
}

#[test]
fn turning_a_region_carries_its_tiles_and_the_die() {
    let mut player = Player::at(1);
    let (tile, before) = (tile(player.settle(), 2, 2), player.die().translation);
    let turn = Transform::from_rotation(Quat::from_rotation_y(0.7));
    let world = player.app.world_mut();
    let region = world.get::<ChildOf>(tile).unwrap().parent();
    world.entity_mut(region).insert(turn);
    assert!(
        player
            .settle()
            .die()
            .translation
            .abs_diff_eq(turn * before, 1e-4)
    );
    let at = player
        .app
        .world()
        .get::<GlobalTransform>(tile)
        .unwrap()
        .translation();
    assert!(
        at.xz()
            .abs_diff_eq((turn * Vec3::new(2.5, 0.0, 2.5)).xz(), 1e-4)
    );
}

#[test]
fn a_large_board_has_no_tiles_and_keeps_its_die() {
    let mut player = Player::at(0);
    player.paste(&format!(
        "40 40 9\n{}",
        format!("{}\n", "1 ".repeat(40)).repeat(40)
    ));
    assert_eq!(
        (count::<Tile>(&mut player), count::<Region>(&mut player)),
        (0, 0)
    );
    player.press([Period]).settle().assert_die_matches_solver();
}
