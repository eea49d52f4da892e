//! Everything that a frame draws. The scene's systems fill it afresh, and `render` draws it.

use std::sync::{Arc, OnceLock};

use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::render_resource::{Buffer, TextureFormat, TextureView};
use bevy_egui::egui::Color32;

use super::look::Look;

/// Each has a shader in `assets/shaders`. They are drawn in this order: the opaque ones from near
/// to far, so that nothing hidden is shaded, and then the blended ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Surface {
    Solid,
    Tile,
    /// A tile of an island that has a gold border, or is fading into the sky.
    Cap,
    Flat,
    Tray,
    /// What holds a cap up, and what it breaks into.
    Stone,
    Felt,
    Sky,
    Crack,
    Path,
    Mark,
    /// A mark with a digit, which no other may cover.
    Badge,
    DieInside,
    Die,
    /// The edge of the pane that a table larger than the view is cut to.
    Border,
}

/// A position, a normal and two numbers for the shader.
pub type Vertex = [f32; 8];

/// A mesh. It goes to the graphics card when it is first drawn, and leaves when it is dropped.
pub struct Model {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub uploaded: OnceLock<[Buffer; 2]>,
}

/// An image that lives as a [`Model`] does.
pub struct Texels {
    pub size: UVec2,
    pub format: TextureFormat,
    pub bytes: Vec<u8>,
    pub uploaded: OnceLock<TextureView>,
}

impl Texels {
    pub fn new(size: UVec2, format: TextureFormat, bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self {
            size,
            format,
            bytes,
            uploaded: OnceLock::new(),
        })
    }
}

/// One copy of a model. Its surface's shader says what `tags` and `amounts` mean.
#[derive(Clone)]
pub struct Thing {
    pub surface: Surface,
    pub model: Arc<Model>,
    pub world_from_model: Affine3A,
    pub tags: UVec4,
    pub amounts: Vec4,
}

impl Thing {
    pub fn tags(&mut self, tags: [u32; 4]) -> &mut Self {
        self.tags = tags.into();
        self
    }

    pub fn amounts(&mut self, amounts: Vec4) -> &mut Self {
        self.amounts = amounts;
        self
    }

    pub fn colour(&mut self, colour: Color32) -> &mut Self {
        self.amounts(linear(colour))
    }
}

#[derive(Resource, Clone, Default)]
pub struct DrawList {
    pub look: Look,
    pub things: Vec<Thing>,
    /// Only a flat board has them.
    pub cells: Option<Arc<Texels>>,
    /// In logical pixels. Nothing is drawn outside it.
    pub clip: Option<Rect>,
}

impl DrawList {
    pub fn add(&mut self, surface: Surface, model: &Arc<Model>, place: Transform) -> &mut Thing {
        self.things.push_mut(Thing {
            surface,
            model: model.clone(),
            world_from_model: place.compute_affine(),
            tags: UVec4::ZERO,
            amounts: Vec4::ZERO,
        })
    }
}

pub fn linear(colour: Color32) -> Vec4 {
    let colour = Color::srgb_u8(colour.r(), colour.g(), colour.b());
    colour.to_linear().to_vec4()
}
