//! The board: one quad and one draw call at any size.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;

use super::cells::Cells;
use super::{Drawing, Rig, embed_shader, glyphs, linear, pose};
use crate::app::game::{Board, Figure, Game, Labels, Paint, Show};
use crate::app::palette;

/// The slab's margin around the tiles, which carries the row and column labels.
pub const RIM_CELLS: f32 = 0.42;
/// The quad reaches this far past the slab, for its side and its shadow.
const SKIRT_CELLS: f32 = 0.5;
/// Where the light throws the shadow of a point one unit up.
const SHADOW_SLANT: Vec2 = Vec2::new(0.26, -0.1);
const NOWHERE: Vec2 = Vec2::splat(-1000.0);
const SHADER: Handle<Shader> = uuid_handle!("6f1d3c52-8a47-4b0e-9d35-2c7e5a91b604");

/// `board.wgsl` says what each field means.
#[derive(ShaderType, Clone, Default, PartialEq)]
struct Look {
    backdrop: Vec4,
    slab: Vec4,
    ink: Vec4,
    accent: Vec4,
    claimed: Vec4,
    shadow: Vec4,
    ghost_shadow: Vec4,
    size: Vec2,
    drop: Vec2,
    right: Vec2,
    hidden: Vec2,
    reach: f32,
    crest: f32,
    glow: f32,
    outline: f32,
    cheer: f32,
    rim: f32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
struct BoardMaterial {
    #[uniform(0)]
    look: Look,
    #[texture(1, sample_type = "u_int")]
    cells: Handle<Image>,
    #[texture(2)]
    #[sampler(3)]
    glyphs: Handle<Image>,
}

impl Material for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

/// What the cell texture holds now, so that it is rebuilt only when that changes.
#[derive(Component)]
struct Painted {
    paint: Paint,
    cells: Cells,
    image: Handle<Image>,
}

pub fn plugin(app: &mut App) {
    embed_shader(
        app,
        &SHADER,
        "board.wgsl",
        include_str!("../../../assets/shaders/board.wgsl"),
    );
    app.add_plugins(MaterialPlugin::<BoardMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (resize.run_if(resource_changed::<Board>), repaint, relight)
                .chain()
                .in_set(Drawing::Things),
        );
}

fn spawn(
    mut commands: Commands,
    board: Res<Board>,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let (paint, cells) = (Paint::default(), Cells::new(&board, &Labels::Numbers));
    let image = images.add(cells.image(&board, &paint));
    let material = BoardMaterial {
        look: default(),
        cells: image.clone(),
        glyphs: images.add(glyphs::atlas()),
    };
    let quad = meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(0.5)));
    commands.spawn((
        Mesh3d(quad),
        MeshMaterial3d(materials.add(material)),
        Painted {
            paint,
            cells,
            image,
        },
    ));
}

fn size(board: &Board) -> Vec2 {
    Vec2::new(board.cols() as f32, board.rows() as f32)
}

fn resize(board: Res<Board>, mut quad: Single<&mut Transform, With<Painted>>) {
    let (centre, extent) = (
        size(&board) / 2.0,
        size(&board) + 2.0 * (RIM_CELLS + SKIRT_CELLS),
    );
    **quad =
        Transform::from_xyz(centre.x, 0.0, centre.y).with_scale(Vec3::new(extent.x, 1.0, extent.y));
}

fn repaint(
    board: Res<Board>,
    show: Res<Show>,
    mut painted: Single<&mut Painted>,
    mut images: ResMut<Assets<Image>>,
) {
    if board.is_changed() || painted.paint.labels != show.paint.labels {
        painted.cells = Cells::new(&board, &show.paint.labels);
    }
    if board.is_changed() || painted.paint != show.paint {
        painted.paint = show.paint.clone();
        painted.image = images.add(painted.cells.image(&board, &show.paint));
    }
}

fn shadow(figure: Option<Figure>, darkness: f32) -> Vec4 {
    figure.map_or(Vec4::ZERO, |figure| {
        let die = pose::world_from_die(&figure);
        (die.translation.xz() + SHADOW_SLANT * die.translation.y)
            .extend(die.scale.x / 2.0 + 0.04)
            .extend(darkness)
    })
}

fn relight(
    (game, board, show, rig): (Res<Game>, Res<Board>, Res<Show>, Res<Rig>),
    quad: Single<(&Painted, &MeshMaterial3d<BoardMaterial>)>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let (painted, handle) = *quad;
    let back = rig.lens.rotation * Vec3::Z;
    let lit_cells = show
        .paint
        .lit
        .map_or(0.0, |cell| board.region_size(cell) as f32);
    let crest = (lit_cells / 6.0).max(1.0);
    let top_of = |die: Figure| {
        let die = pose::world_from_die(&die);
        rig.lens.behind(die.translation.with_y(die.scale.y)).xz()
    };
    let look = Look {
        backdrop: linear(palette::BACKDROP),
        slab: linear(palette::SLAB),
        ink: linear(palette::INK),
        accent: linear(palette::ACCENT),
        claimed: linear(palette::CLAIMED),
        shadow: shadow(show.die, 0.62),
        ghost_shadow: shadow(show.ghost, 0.35),
        size: size(&board),
        drop: (back.xz() / back.y).clamp_length_max(1.0),
        right: Vec2::from_angle(-game.camera().quarter_turns() * std::f32::consts::FRAC_PI_2),
        hidden: show
            .die
            .filter(|_| show.ghost.is_none())
            .map_or(NOWHERE, top_of),
        // The wave runs on past the last cell, so that its crest leaves the region.
        reach: show.wave * lit_cells + if show.wave < 1.0 { 0.0 } else { 2.0 * crest },
        crest,
        glow: show.glow,
        outline: if show.wave < 1.0 { 0.0 } else { show.glow },
        cheer: show.cheer.map_or(-1.0, |fraction| 3.0 * fraction - 0.4),
        rim: RIM_CELLS,
    };
    let is_current = materials
        .get(handle)
        .is_some_and(|material| material.look == look && material.cells == painted.image);
    if !is_current && let Some(mut material) = materials.get_mut(handle) {
        (material.look, material.cells) = (look, painted.image.clone());
    }
}
