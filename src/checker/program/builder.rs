//! What every language's build needs: the source, a temporary folder, and a way to run a tool there.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::footprint::Stop;
use super::launch::{CASE_FILE, Opens, STDIN_FILE};
use super::problems::CheckError;
use super::process::{self, Ending};
use super::scratch::{self, Scratch};
use super::{markdown, output, tools};
use crate::checker::Monitor;
use crate::input;
use crate::source::{Language, is_markdown};

const COMPILE_LIMIT: Duration = Duration::from_secs(120);
const QUOTES: [char; 3] = ['"', '\'', '`'];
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
    /// `text` before `/dev/stdin` was changed.
    pub as_written: String,
    pub language: Language,
    /// What messages call the source.
    pub name: String,
    /// The folder of its file, if it has one.
    pub home: Option<PathBuf>,
}

impl Source {
    pub fn new(text: &str, language: Language, name: String) -> Self {
        let as_written = text.trim_start_matches('\u{feff}');
        Self {
            text: redirect_stdin(as_written),
            as_written: as_written.to_owned(),
            language,
            name,
            home: None,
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

    pub fn opens(&self) -> Opens {
        let (quoted, mentions) = (|| self.text.split(QUOTES), |word| self.text.contains(word));
        // Only C and C++ carry on without a file. The others stop with a message that names it.
        let opens_in_c = ["fopen", "freopen", "ifstream"].into_iter().any(mentions);
        Opens {
            stdin_file: mentions(STDIN_FILE),
            case_file: quoted().any(|it| it.strip_prefix("./").unwrap_or(it) == CASE_FILE),
            own_file: opens_in_c || quoted().any(is_local_file),
        }
    }
}

/// Whether `text` is the whole path of a file. A network path is not looked up, which could hang.
fn is_local_file(text: &str) -> bool {
    let (path, start) = (Path::new(text), text.bytes().take(2));
    let is_on_network = start.filter(|it| b"/\\".contains(it)).count() == 2;
    path.is_absolute() && !is_on_network && path.is_file()
}

/// Windows has no `/dev/stdin`, so on every system that path leads to a file in the working folder.
fn redirect_stdin(text: &str) -> String {
    QUOTES.iter().fold(text.to_owned(), |text, quote| {
        text.replace(
            &format!("{quote}/{STDIN_FILE}"),
            &format!("{quote}./{STDIN_FILE}"),
        )
    })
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
        match process::run(tool, COMPILE_LIMIT, None, self.scratch, self.monitor)? {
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
            Ending::Stopped(stop) => {
                let cause = match stop {
                    Stop::Time => io::ErrorKind::TimedOut,
                    _ => io::ErrorKind::FileTooLarge,
                };
                Err(CheckError::CannotStart(tool_name, cause.into()))
            }
        }
    }

    /// `error`, unless the `compiler` that gave it cannot even tell its version. Until the real tools
    /// are installed, macOS has stubs under their names, which fail on any source.
    pub fn unless_stub(
        &self,
        error: CheckError,
        compiler: &Path,
        version_flag: &str,
    ) -> CheckError {
        let CheckError::Compile(_) = error else {
            return error;
        };
        let name = compiler.file_stem().unwrap_or_default().to_string_lossy();
        let mut ask = Command::new(compiler);
        ask.arg(version_flag);
        match self.run_tool(ask, &self.source.name) {
            Err(CheckError::Compile(_)) => tools::missing(&[&name]),
            _ => error,
        }
    }
}

pub fn binary_name() -> String {
    format!("solution{}", std::env::consts::EXE_SUFFIX)
}
