//! Builds Rust.

use std::process::Command;

use super::builder::{Builder, binary_name};
use super::launch::{COMPILED_LIMIT, Launch};
use super::problems::CheckError;
use super::tools;

pub fn build(builder: &Builder) -> Result<Launch, CheckError> {
    let name = builder.source.language.file_name();
    builder.write(name, &builder.source.text)?;
    let path = tools::find(&["rustc"])?;
    let mut rustc = Command::new(&path);
    rustc.args([name, "-o", &binary_name()]);
    rustc.args(["--edition", "2021", "-O", "-A", "warnings"]);
    let built = builder.run_tool(rustc, name);
    built.map_err(|error| builder.unless_stub(error, &path, "--version"))?;
    Ok(Launch::new(builder.binary(), &[], COMPILED_LIMIT))
}
