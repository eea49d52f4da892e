//! What can be wrong with a program, apart from its answers.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// Something that some judges reject, although the statement allows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    JavaClassName(String),
    JavaPackage(String),
    /// The source compiles as C++14 and as nothing later.
    OnlyCpp14,
}

/// The warnings that come up while a program is built and run, on whichever thread.
#[derive(Default)]
pub struct Warnings(Mutex<Vec<Warning>>);

impl Warnings {
    pub fn add(&self, warning: Warning) {
        let mut warnings = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        warnings.push(warning);
    }
}

impl IntoIterator for Warnings {
    type Item = Warning;
    type IntoIter = std::vec::IntoIter<Warning>;

    fn into_iter(self) -> Self::IntoIter {
        let warnings = self.0.into_inner();
        warnings.unwrap_or_else(PoisonError::into_inner).into_iter()
    }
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
