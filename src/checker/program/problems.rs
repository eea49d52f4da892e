//! What can be wrong with a program, apart from its answers.

use std::io;
use std::path::PathBuf;

/// Something that some judges reject, although the statement allows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    JavaClassName(String),
    JavaPackage(String),
    /// The source compiles as C++14 and as nothing later.
    OnlyCpp14,
}

/// Why a check could not run.
#[derive(Debug)]
pub enum CheckError {
    Unreadable(PathBuf, io::Error),
    UnknownLanguage(PathBuf),
    /// The Markdown file of this name has no fenced program.
    NoProgram(String),
    SeveralPrograms(String),
    NoMain,
    MissingTool(String),
    Compile(String),
    CannotStart(String, io::Error),
    Scratch(io::Error),
    Cancelled,
}
