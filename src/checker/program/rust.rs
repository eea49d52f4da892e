//! Builds Rust.

use std::process::Command;

use super::builder::{Builder, binary_name};
use super::launch::{COMPILED_LIMIT, Launch};
use super::problems::CheckError;
use super::tools;

pub fn build(builder: &Builder) -> Result<Launch, CheckError> {
    let name = builder.source.language.file_name();
    builder.write(name, &builder.source.text)?;
    let mut rustc = Command::new(tools::find(&["rustc"])?);
    rustc.args([name, "-o", &binary_name()]);
    rustc.args(["--edition", "2021", "-O", "-A", "warnings"]);
    builder.run_tool(rustc, name)?;
    Ok(Launch::new(builder.binary(), &[], COMPILED_LIMIT))
}
