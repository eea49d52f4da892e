//! What every language's build needs: the source, a temporary folder, and a way to run a tool there.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::launch::{CASE_FILE, STDIN_FILE};
use super::problems::{CheckError, Warnings};
use super::process::{self, Ending};
use super::scratch::{self, Scratch};
use super::{input_paths, markdown, output};
use crate::checker::Monitor;
use crate::input;
use crate::source::{Language, is_markdown};

const COMPILE_LIMIT: Duration = Duration::from_secs(120);
const MAX_SOURCE_BYTES: u64 = 16 << 20;
/// What the linkers of GCC, MinGW, Apple, LLVM and Visual Studio say, and then `rustc`.
const MISSING_MAIN: [&str; 6] = [
    "reference to `main'",
    "`WinMain",
    "\"_main\", referenced",
    "undefined symbol: main\n",
    "LNK1561",
    "[E0601]",
];

pub struct Source {
    pub text: String,
    /// `text` before its paths were changed.
    pub as_written: String,
    pub language: Language,
    /// What messages call it.
    pub name: String,
    /// The folder that it is in, if it is a file.
    pub home: Option<PathBuf>,
    /// The file that it read its case from, before `text` was pointed at [`CASE_FILE`].
    pub input_path: Option<String>,
}

impl Source {
    pub fn new(text: &str, language: Language, name: String) -> Self {
        let as_written = text.trim_start_matches('\u{feff}');
        let text = input_paths::redirect_stdin(as_written);
        let (text, input_path) = input_paths::redirect_files(&text, language);
        Self {
            text,
            as_written: as_written.to_owned(),
            language,
            name,
            home: None,
            input_path,
        }
    }

    pub fn read(path: &Path, name: String) -> Result<Self, CheckError> {
        let text =
            read_text(path).map_err(|error| CheckError::Unreadable(path.to_owned(), error))?;
        let (text, language) = match Language::of_file(path) {
            Some(language) => (text, language),
            None if is_markdown(path) => {
                let mut programs = markdown::programs(&text);
                match (programs.next(), programs.next()) {
                    (Some(program), None) => program,
                    (Some(_), Some(_)) => return Err(CheckError::SeveralPrograms(name)),
                    (None, _) => return Err(CheckError::NoProgram(name)),
                }
            }
            None => return Err(CheckError::UnknownLanguage(path.to_owned())),
        };
        Ok(Self {
            home: path.parent().map(Path::to_owned),
            ..Self::new(&text, language, name)
        })
    }

    pub fn opens_stdin_by_path(&self) -> bool {
        self.text.contains(STDIN_FILE)
    }

    /// Only C and C++ need this. The other languages stop with a message that names the file.
    pub fn opens_own_file(&self) -> bool {
        let mentions = |word: &str| self.text.contains(word);
        ["fopen", "freopen", "ifstream"].into_iter().any(mentions) && !mentions(CASE_FILE)
    }
}

pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    input::open(path)?
        .take(MAX_SOURCE_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(input::decode(&bytes).replace('\0', ""))
}

/// Only copies are compiled, and tools get only relative paths: on Windows, many cannot read a path
/// that is outside the system's code page.
pub struct Builder<'a> {
    pub source: Source,
    pub scratch: &'a Scratch,
    pub warnings: &'a Warnings,
    pub monitor: &'a Monitor,
}

impl Builder<'_> {
    pub fn write(&self, name: &str, text: &str) -> Result<(), CheckError> {
        scratch::write(self.scratch.path(), name, text)
    }

    /// Where a compiler puts the program.
    pub fn binary(&self) -> PathBuf {
        self.scratch.path().join(binary_name())
    }

    /// Runs a tool on the copy of the source called `copy_name`, and returns what it printed.
    pub fn run_tool(&self, mut tool: Command, copy_name: &str) -> Result<Vec<u8>, CheckError> {
        let tool_name = tool.get_program().to_string_lossy().into_owned();
        tool.current_dir(self.scratch.path()).stdin(Stdio::null());
        match process::run(tool, COMPILE_LIMIT, self.scratch, self.monitor)? {
            Ending::Exited { status, stdout, .. } if status.success() => Ok(stdout),
            Ending::Exited { stdout, stderr, .. } => {
                let complaints = output::decode_stream(&[stderr, stdout].concat());
                if complaints.contains("No space left on device") {
                    return Err(CheckError::Scratch(io::ErrorKind::StorageFull.into()));
                }
                if MISSING_MAIN.iter().any(|words| complaints.contains(words)) {
                    return Err(CheckError::NoMain);
                }
                let complaints = output::with_own_name(
                    &complaints,
                    self.scratch.path(),
                    copy_name,
                    &self.source.name,
                );
                Err(CheckError::Compile(output::first_lines(&complaints)))
            }
            Ending::TimedOut => Err(CheckError::CannotStart(
                tool_name,
                io::ErrorKind::TimedOut.into(),
            )),
        }
    }
}

pub fn binary_name() -> String {
    format!("solution{}", std::env::consts::EXE_SUFFIX)
}
