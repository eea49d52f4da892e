//! [`Visual`], the component that gets an entity drawn, and the materials that it can hold.

use std::sync::Arc;

use bevy::camera::visibility::NoCpuCulling;
use bevy::prelude::*;
use bevy::render::render_resource::Face;
use bevy_egui::egui::Color32;

use super::model::{Model, SQUARE, Texels};
use super::spec::Shape;
use super::tile_paint::TilePaint;
use crate::app::palette;

#[derive(Component, Clone)]
#[require(Transform, Visibility, NoCpuCulling)]
pub struct Visual {
    pub model: Arc<Model>,
    pub material: Material,
}

impl Visual {
    pub fn new(model: &Arc<Model>, material: Material) -> Self {
        let model = model.clone();
        Self { model, material }
    }
}

/// A placeholder, for an entity whose `Visual` is set by a system before it is first drawn.
impl Default for Visual {
    fn default() -> Self {
        Self::new(&SQUARE, Material::Solid(Color32::WHITE))
    }
}

pub fn shown_if(is_shown: bool) -> Visibility {
    match is_shown {
        true => Visibility::Inherited,
        false => Visibility::Hidden,
    }
}

#[derive(Clone)]
pub enum Material {
    Solid(Color32),
    Tile {
        paint: TilePaint,
        /// How much higher each neighbour stands, from 0 to 1, from the north round to the west.
        steps_up: Vec4,
        /// The tile is sinking into the sky, or rising out of it.
        is_fading: bool,
    },
    /// A whole board, with a texel for each cell.
    Flat(Arc<Texels>),
    Tray,
    /// What holds an island's tile up, and what the tile breaks into.
    Stone {
        /// In linear light.
        colour: Vec3,
        /// How brightly the stone's windows are lit, if it has any.
        lamps: Option<f32>,
    },
    Felt,
    Sky,
    Landmark {
        /// How clearly the landmark stands out from the sky, from 0 to 1.
        presence: f32,
    },
    Cloud {
        opacity: f32,
        /// A near cloud may pass in front of the island's columns.
        is_near: bool,
    },
    Path {
        /// The line is hidden within this distance of the middle of each tile's label.
        label_half_width: f32,
    },
    Mark(Shape, Color32),
    Die {
        /// The pips of each face, in the order of `Side::ALL`. 0 is blank.
        faces: [u8; 6],
        is_ghost: bool,
        /// 1 when the die is see-through.
        clarity: f32,
        /// Draws the far faces in place of the near ones.
        is_inside: bool,
    },
    /// The edge of the pane that a table larger than the view is cut to.
    Border {
        strength: f32,
    },
}

/// Everything about a material that needs a pipeline of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Surface {
    /// The name of a file in `assets/shaders`.
    pub shader: &'static str,
    /// Symbols for the shader's `#ifdef`.
    pub defines: &'static [&'static str],
    pub cover: Blending,
    pub cull: Option<Face>,
    /// Lower layers are drawn first: opaque things from near to far, so that nothing hidden is
    /// shaded, then the background, and then what blends.
    pub layer: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blending {
    Opaque,
    /// Opaque, and writes no depth, since nothing is ever behind the background.
    Background,
    /// Blends and also writes depth, so that fading things hide one another.
    Fading,
    Blended,
}

impl Surface {
    const SOLID: Self = Self::new(0, "solid", Blending::Opaque);
    const TILE: Self = Self::new(1, "tile", Blending::Opaque);
    const PAVED_TILE: Self = Self::new(2, "tile", Blending::Opaque).defining(&["PAVED"]);
    const CRACKED_TILE: Self = Self::new(3, "tile", Blending::Opaque).defining(&["CRACKED"]);
    const FLAT: Self = Self::new(4, "flat", Blending::Opaque);
    const TRAY: Self = Self::new(5, "tray", Blending::Opaque);
    const FELT: Self = Self::new(6, "felt", Blending::Background);
    const SKY: Self = Self::new(7, "sky", Blending::Background).culling(None);
    const FAR_CLOUD: Self = Self::new(8, "cloud", Blending::Blended).culling(None);
    const LANDMARK: Self = Self::new(9, "landmark", Blending::Blended);
    const ANY_TILE: Self = Self::new(10, "tile", Blending::Fading).defining(&["PAVED", "CRACKED"]);
    const STONE: Self = Self::new(11, "stone", Blending::Fading);
    const NEAR_CLOUD: Self = Self::new(12, "cloud", Blending::Blended).culling(None);
    const PATH: Self = Self::new(13, "path", Blending::Blended).culling(None);
    const MARK: Self = Self::new(14, "mark", Blending::Blended);
    const DIE_INSIDE: Self = Self::new(15, "die", Blending::Blended)
        .defining(&["INSIDE"])
        .culling(Some(Face::Front));
    const DIE: Self = Self::new(16, "die", Blending::Blended);
    const BORDER: Self = Self::new(17, "border", Blending::Blended).culling(None);

    #[rustfmt::skip]
    pub const ALL: [Self; 18] = [
        Self::SOLID, Self::TILE, Self::PAVED_TILE, Self::CRACKED_TILE, Self::FLAT, Self::TRAY,
        Self::FELT, Self::SKY, Self::FAR_CLOUD, Self::LANDMARK, Self::ANY_TILE, Self::STONE,
        Self::NEAR_CLOUD, Self::PATH, Self::MARK, Self::DIE_INSIDE, Self::DIE, Self::BORDER,
    ];

    const fn new(layer: u8, shader: &'static str, cover: Blending) -> Self {
        Self {
            shader,
            defines: &[],
            cover,
            cull: Some(Face::Back),
            layer,
        }
    }

    const fn defining(mut self, symbols: &'static [&'static str]) -> Self {
        self.defines = symbols;
        self
    }

    const fn culling(mut self, face: Option<Face>) -> Self {
        self.cull = face;
        self
    }
}

/// `tags` and `amounts` of `Vertex` in `common.wgsl`. Each shader says what they mean to it.
#[derive(Default)]
pub struct Arguments {
    pub tags: UVec2,
    pub amounts: Vec4,
}

impl Material {
    pub fn surface(&self) -> Surface {
        match self {
            Self::Solid(_) => Surface::SOLID,
            // Each tile gets the cheapest shader that can draw it.
            Self::Tile {
                paint, is_fading, ..
            } => match (
                paint.number == 0 || paint.gilt > 0.0,
                paint.is_cracked,
                is_fading,
            ) {
                (false, false, false) => Surface::TILE,
                (true, false, false) => Surface::PAVED_TILE,
                (false, true, false) => Surface::CRACKED_TILE,
                _ => Surface::ANY_TILE,
            },
            Self::Flat(_) => Surface::FLAT,
            Self::Tray => Surface::TRAY,
            Self::Stone { .. } => Surface::STONE,
            Self::Felt => Surface::FELT,
            Self::Sky => Surface::SKY,
            Self::Landmark { .. } => Surface::LANDMARK,
            Self::Cloud { is_near: true, .. } => Surface::NEAR_CLOUD,
            Self::Cloud { .. } => Surface::FAR_CLOUD,
            Self::Path { .. } => Surface::PATH,
            Self::Mark(..) => Surface::MARK,
            Self::Die { is_inside, .. } if *is_inside => Surface::DIE_INSIDE,
            Self::Die { .. } => Surface::DIE,
            Self::Border { .. } => Surface::BORDER,
        }
    }

    /// A mark that must be read is drawn after those that only decorate a tile.
    pub fn is_on_top(&self) -> bool {
        use Shape::*;
        matches!(self, Self::Mark(Chevron(_) | Face(_) | Glint | Cross, _))
    }

    pub fn arguments(&self) -> Arguments {
        let (tags, amounts) = match *self {
            Self::Flat(_) | Self::Tray | Self::Felt | Self::Sky => return default(),
            Self::Solid(colour) => ([0, 0], linear(colour)),
            Self::Tile {
                paint, steps_up, ..
            } => (paint.words(), steps_up),
            Self::Stone { colour, lamps } => (
                [u32::from(lamps.is_some()), 0],
                colour.extend(lamps.unwrap_or(0.0)),
            ),
            Self::Path { label_half_width } => {
                ([0, 0], linear(palette::TEXT).with_w(label_half_width))
            }
            Self::Mark(shape, colour) => (mark_tags(shape), linear(colour)),
            Self::Die {
                faces,
                is_ghost,
                clarity,
                ..
            } => {
                const FACE_BITS: u32 = 3;
                let add_face = |tag: u32, &pips: &u8| tag << FACE_BITS | u32::from(pips);
                let faces = faces.iter().rev().fold(0, add_face);
                ([faces, u32::from(is_ghost)], Vec4::splat(clarity))
            }
            Self::Border { strength: amount }
            | Self::Landmark { presence: amount }
            | Self::Cloud {
                opacity: amount, ..
            } => ([0, 0], Vec4::splat(amount)),
        };
        let tags = tags.into();
        Arguments { tags, amounts }
    }
}

/// The shape's constant in `mark.wgsl`, and the digit on it.
fn mark_tags(shape: Shape) -> [u32; 2] {
    match shape {
        Shape::Frame => [0, 0],
        Shape::Dashes => [1, 0],
        Shape::Ring => [2, 0],
        Shape::Brackets => [3, 0],
        Shape::Chevron(_) => [4, 0],
        Shape::Face(pips) => [5, u32::from(pips)],
        Shape::Glow => [6, 0],
        Shape::Glint => [7, 0],
        Shape::Ghost => [8, 0],
        Shape::Cross => [9, 0],
        Shape::Wall(_) => [10, 0],
        Shape::Dot => [11, 0],
    }
}

pub fn linear(colour: Color32) -> Vec4 {
    let colour = Color::srgb_u8(colour.r(), colour.g(), colour.b());
    colour.to_linear().to_vec4()
}
