//! Embeds `assets/levels`, so that adding a level is adding a file, and the icon for Windows.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    list_levels()?;
    embed_icon()
}

fn embed_icon() -> Result<(), Box<dyn Error>> {
    const ICON: &str = "assets/icon/dicewalk.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .compile()?;
    }
    Ok(())
}

/// Writes `levels.rs`: an array of each level's id and text.
fn list_levels() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/levels");
    let mut ids = Vec::new();
    for entry in fs::read_dir("assets/levels")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        ids.extend(name.strip_suffix(".toml").map(str::to_owned));
    }
    ids.sort();
    let mut list = String::new();
    for id in ids {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/{id}.toml")"#);
        writeln!(list, "({id:?}, include_str!({path})),")?;
    }
    let file = Path::new(&env::var("OUT_DIR")?).join("levels.rs");
    Ok(fs::write(file, format!("[{list}]"))?)
}
