//! The scene's one small material. Each kind of surface has a shader of its own in `assets/shaders`.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, Face, RenderPipelineDescriptor, ShaderType,
    SpecializedMeshPipelineError, TextureDimension, TextureFormat,
};
use bevy::render::renderer::RenderAdapterInfo;
use bevy_egui::egui::Color32;

use super::glyphs;

macro_rules! shader {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../../assets/shaders/", $name, ".wgsl")),
        )
    };
}

const SHADERS: [(&str, &str); 10] = [
    shader!("common"),
    shader!("tile_paint"),
    shader!("table"),
    shader!("tray"),
    shader!("tile"),
    shader!("flat"),
    shader!("solid"),
    shader!("ribbon"),
    shader!("mark"),
    shader!("die"),
];

/// The blended ones come last, and are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Table,
    Tray,
    Tile,
    Flat,
    Solid,
    Ribbon,
    Mark,
    /// A mark with a digit, which no other may cover.
    Badge,
    DieInside,
    Die,
}

impl Surface {
    const ALL: [Self; 10] = [
        Self::Table,
        Self::Tray,
        Self::Tile,
        Self::Flat,
        Self::Solid,
        Self::Ribbon,
        Self::Mark,
        Self::Badge,
        Self::DieInside,
        Self::Die,
    ];

    fn shader_name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Tray => "tray",
            Self::Tile => "tile",
            Self::Flat => "flat",
            Self::Solid => "solid",
            Self::Ribbon => "ribbon",
            Self::Mark | Self::Badge => "mark",
            Self::DieInside | Self::Die => "die",
        }
    }
}

/// `common.wgsl` says what each field means.
#[derive(ShaderType, Clone, Default, PartialEq)]
pub struct Look {
    pub tiles: [Vec4; 10],
    pub digits: [Vec4; 10],
    pub pips: [Vec4; 10],
    pub felt: Vec4,
    pub gold: Vec4,
    pub heading: Vec4,
    pub ghost: Vec4,
    pub obstacles: [Vec4; 2],
    pub footprint: Vec4,
    pub knock: Vec3,
    pub spotlight: f32,
    pub size: Vec2,
    pub pool: Vec2,
    pub right: Vec2,
    pub gap: f32,
    pub rim: f32,
    pub origin: f32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub struct ToyMaterial {
    #[uniform(0)]
    pub look: Look,
    #[texture(1)]
    #[sampler(2)]
    glyphs: Handle<Image>,
    /// Only a flat board reads it.
    #[texture(3, sample_type = "u_int")]
    pub cells: Handle<Image>,
    variant: Variant,
}

/// What a pipeline is specialised by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variant {
    surface: Surface,
    shader: Handle<Shader>,
}

impl From<&ToyMaterial> for Variant {
    fn from(material: &ToyMaterial) -> Self {
        material.variant.clone()
    }
}

impl Material for ToyMaterial {
    fn alpha_mode(&self) -> AlphaMode {
        match self.variant.surface {
            // Masked surfaces are drawn after opaque ones, so no hidden felt is ever shaded.
            Surface::Table => AlphaMode::Mask(0.0),
            Surface::Tray | Surface::Tile | Surface::Flat | Surface::Solid => AlphaMode::Opaque,
            _ => AlphaMode::Blend,
        }
    }

    /// Blended things are sorted by distance plus this, so it outweighs any board's size.
    fn depth_bias(&self) -> f32 {
        1000.0 * f32::from(self.variant.surface as u8)
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { surface, shader } = key.bind_group_data;
        pipeline.vertex.shader = shader.clone();
        // Nothing is drawn under the table, so its depth is never needed.
        if let (Surface::Table, Some(depth)) = (surface, &mut pipeline.depth_stencil) {
            depth.depth_write_enabled = Some(false);
        }
        pipeline.primitive.cull_mode = match surface {
            Surface::DieInside => Some(Face::Front),
            Surface::Ribbon => None,
            _ => Some(Face::Back),
        };
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader = shader;
            if surface == Surface::DieInside {
                fragment.shader_defs.push("INSIDE".into());
            }
        }
        Ok(())
    }
}

/// One material for each surface. What differs between entities goes in their `MeshTag`.
#[derive(Resource)]
pub struct Materials {
    by_surface: [Handle<ToyMaterial>; Surface::ALL.len()],
    /// Shaders that are only imported would be unloaded without a handle.
    _shaders: [Handle<Shader>; SHADERS.len()],
}

impl Materials {
    pub fn of(&self, surface: Surface) -> MeshMaterial3d<ToyMaterial> {
        MeshMaterial3d(self.by_surface[surface as usize].clone())
    }

    pub fn all(&self) -> &[Handle<ToyMaterial>] {
        &self.by_surface
    }
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let shaders =
            SHADERS.map(|(name, source)| world.add_asset(Shader::from_wgsl(source, name)));
        let glyphs = world.add_asset(glyphs::atlas());
        let cells = world.add_asset(cell_image(UVec2::ONE, &[[0, 0]]));
        let by_surface = Surface::ALL.map(|surface| {
            let place = SHADERS
                .iter()
                .position(|(name, _)| *name == surface.shader_name());
            let shader = shaders[place.unwrap_or_default()].clone();
            world.add_asset(ToyMaterial {
                look: Look::default(),
                glyphs: glyphs.clone(),
                cells: cells.clone(),
                variant: Variant { surface, shader },
            })
        });
        Self {
            by_surface,
            _shaders: shaders,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<ToyMaterial>::default())
        .init_resource::<Materials>();
}

pub fn cell_image(size: UVec2, cells: &[[u32; 2]]) -> Image {
    let size = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let bytes = cells
        .as_flattened()
        .iter()
        .flat_map(|word| word.to_le_bytes());
    let usage = RenderAssetUsages::RENDER_WORLD;
    Image::new(
        size,
        TextureDimension::D2,
        bytes.collect(),
        TextureFormat::Rg32Uint,
        usage,
    )
}

/// A tag with the colour in its low 24 bits.
pub fn colour_tag(colour: Color32) -> MeshTag {
    MeshTag(u32::from_le_bytes([colour.r(), colour.g(), colour.b(), 0]))
}

#[derive(SystemParam)]
pub struct Adapter<'w>(Res<'w, RenderAdapterInfo>);

impl Adapter<'_> {
    /// Without a graphics card, every triangle and every sample counts.
    pub fn is_software(&self) -> bool {
        self.0.device_type == wgpu_types::DeviceType::Cpu
    }
}
