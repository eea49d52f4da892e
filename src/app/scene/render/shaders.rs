//! The shaders, which are built into the program.

use std::collections::HashMap;

use bevy::prelude::*;

macro_rules! sources {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../assets/shaders/", $name, ".wgsl")))),*]
    };
}

/// Each comes after those that it imports.
const LIBRARIES: &[(&str, &str)] = sources!["common", "tile_paint", "sky_colour"];
const PROGRAMS: &[(&str, &str)] = sources![
    "landmark", "solid", "tile", "flat", "tray", "stone", "felt", "sky", "cloud", "path", "mark",
    "die", "border"
];

#[derive(Resource)]
pub struct Shaders(HashMap<&'static str, Handle<Shader>>);

impl FromWorld for Shaders {
    fn from_world(world: &mut World) -> Self {
        let add = |&(name, source)| (name, world.add_asset(Shader::from_wgsl(source, name)));
        Self(LIBRARIES.iter().chain(PROGRAMS).map(add).collect())
    }
}

impl Shaders {
    pub fn named(&self, name: &str) -> Handle<Shader> {
        self.0.get(name).cloned().unwrap_or_default()
    }
}

#[test]
fn every_shader_compiles() {
    use naga_oil::compose::*;

    use super::super::material::Surface;
    let mut composer = Composer::default();
    for &(file_path, source) in LIBRARIES {
        let library = ComposableModuleDescriptor {
            source,
            file_path,
            ..default()
        };
        if let Err(error) = composer.add_composable_module(library) {
            panic!("{}", error.emit_to_string(&composer));
        }
    }
    for Surface {
        shader: name,
        defines,
        ..
    } in Surface::ALL
    {
        let &(file_path, source) = PROGRAMS.iter().find(|it| it.0 == name).unwrap();
        let defined = defines
            .iter()
            .map(|&symbol| (symbol.to_owned(), ShaderDefValue::Bool(true)));
        let program = NagaModuleDescriptor {
            source,
            file_path,
            shader_defs: defined.collect(),
            ..default()
        };
        match composer.make_naga_module(program) {
            Ok(module) => assert_eq!(module.entry_points.len(), 2, "{name}"),
            Err(error) => panic!("{}", error.emit_to_string(&composer)),
        }
    }
}
