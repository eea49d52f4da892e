//! What can be wrong with a program, apart from its answers.

use std::io;
use std::path::PathBuf;

/// Something that the judge rejects even when every answer is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    ExtraOutput,
    JavaClassName(String),
    JavaPackage(String),
}

/// Why a check could not run.
#[derive(Debug)]
pub enum CheckError {
    Unreadable(PathBuf, io::Error),
    UnknownLanguage(PathBuf),
    MissingTool(String),
    Compile(String),
    CannotStart(String, io::Error),
    Scratch(io::Error),
    Cancelled,
}
