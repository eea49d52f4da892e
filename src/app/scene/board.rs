//! The game in short: systems read [`Board`], lay it out as entities, and tween a die across them.
//!
//! ```text
//! Region        moving its transform moves everything below
//! ├── Tile      one for each cell of the region
//! └── Die       while the die stands on the region
//! ```

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pose;
use super::spec::{DiePose, SceneSpec};
use super::stage::SceneSet;
use crate::app::playback::{Board, Replacements};
use crate::solver::{self, Cell};

/// A board with more cells is one flat entity, which `flat.rs` paints.
const MOST_TILES: usize = 1100;
/// Keeps the die's bottom face clear of the tile and of the marks on it.
const HOVER_CELLS: f32 = 0.012;

/// Joined tiles with one number.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Region;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Tile {
    pub cell: Cell,
    /// How high the tile holds whatever rests on it.
    pub height: f32,
}

#[derive(Component)]
pub struct Die;

/// Finds the entity of a cell.
#[derive(Resource, Default)]
pub struct TileGrid {
    /// The board that the tiles were laid for, and whether it was an island.
    laid: Option<(solver::Board, bool)>,
    /// Row by row.
    tiles: Vec<Entity>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<TileGrid>()
        .add_systems(Update, lay_tiles.in_set(SceneSet::Spawn))
        .add_systems(Update, (tween_die, ride_region).in_set(SceneSet::Place));
}

pub fn has_tiles(board: &solver::Board) -> bool {
    board.area() <= MOST_TILES
}

fn lay_tiles(
    board: Res<Board>,
    spec: Res<SceneSpec>,
    regions: Query<Entity, With<Region>>,
    mut replacements: Replacements,
    mut grid: ResMut<TileGrid>,
    mut commands: Commands,
) {
    let is_replaced = replacements.any();
    let is_laid = spec.has_board && has_tiles(&board);
    let wanted = is_laid.then(|| ((**board).clone(), spec.sky.is_some()));
    if grid.laid == wanted {
        return;
    }
    for region in &regions {
        commands.entity(region).remove::<Children>().despawn();
    }
    // An edit keeps the tile entities, so that their animations go on. Another board gets new ones.
    let size = |laid: &Option<(solver::Board, bool)>| laid.as_ref().map(|it| pose::size_of(&it.0));
    if is_replaced || size(&grid.laid) != size(&wanted) {
        for tile in grid.tiles.drain(..) {
            commands.entity(tile).despawn();
        }
        let cells = board.cells().filter(|_| is_laid);
        let spawn = |cell| commands.spawn(Tile { cell, height: 0.0 }).id();
        grid.tiles = cells.map(spawn).collect();
    }
    grid.laid = wanted;

    let mut has_region = vec![false; grid.tiles.len()];
    for cell in board.cells().filter(|_| is_laid) {
        if !has_region[board.index(cell)] {
            let cells = board.flood(cell, &mut has_region);
            let tiles: Vec<_> = cells.into_iter().filter_map(|it| grid.of(it)).collect();
            commands.spawn(Region).add_children(&tiles);
        }
    }
}

/// The transform is a function of the solver's die and of how far it has tipped, so it cannot drift.
fn tween_die(spec: Res<SceneSpec>, ground: Ground, mut die: Single<&mut Transform, With<Die>>) {
    if let Some(pose) = &spec.die {
        die.set_if_neq(ground.place(pose));
    }
}

fn ride_region(
    spec: Res<SceneSpec>,
    grid: Res<TileGrid>,
    parents: Query<&ChildOf>,
    die: Single<Entity, With<Die>>,
    mut commands: Commands,
) {
    let tile = spec.die.and_then(|pose| grid.of(pose.cell));
    if let Some(region) = tile.and_then(|tile| parents.get(tile).ok())
        && parents.get(*die).ok() != Some(region)
    {
        commands.entity(*die).insert(region.clone());
    }
}

impl TileGrid {
    pub fn of(&self, cell: Cell) -> Option<Entity> {
        self.under(pose::centre(cell))
    }

    pub fn under(&self, point: Vec3) -> Option<Entity> {
        let (board, _) = self
            .laid
            .as_ref()
            .filter(|_| point.xz().min_element() >= 0.0)?;
        let cell = board.cell(point.z as usize, point.x as usize)?;
        Some(self.tiles[board.index(cell)])
    }
}

/// The heights of the tiles, for whatever rests on them.
#[derive(SystemParam)]
pub struct Ground<'w, 's> {
    grid: Res<'w, TileGrid>,
    tiles: Query<'w, 's, &'static Tile>,
}

impl Ground<'_, '_> {
    pub fn height(&self, cell: Cell) -> f32 {
        self.height_under(pose::centre(cell))
    }

    pub fn height_under(&self, point: Vec3) -> f32 {
        let tile = self
            .grid
            .under(point)
            .and_then(|it| self.tiles.get(it).ok());
        tile.map_or(0.0, |tile| tile.height)
    }

    /// Blends the heights of the tile that the die leaves and the tile that it reaches.
    pub fn height_under_die(&self, die: &DiePose) -> f32 {
        let centre = pose::centre(die.cell) + die.beyond.extend(0.0).xzy();
        let here = self.height_under(centre);
        die.tip.map_or(here, |(way, fraction)| {
            let next = self.height_under(centre + pose::direction(way));
            here.lerp(next, fraction * fraction)
        })
    }

    pub fn place(&self, die: &DiePose) -> Transform {
        let mut place = pose::world_from_die(die);
        place.translation.y += self.height_under_die(die) + HOVER_CELLS;
        place
    }
}
