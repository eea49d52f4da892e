//! Writes a starter to a new file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::code::{MadeIn, starter};
use crate::input::printable;
use crate::lang::{Lang, messages};
use crate::solver::Rules;
use crate::source::Language;

messages! {
    starter_language_unknown => "a starter is in Python, C++ or Java, so end the name with .py, .cpp or .java",
        "시작 코드는 Python, C++, Java로 만들 수 있습니다. 파일 이름을 .py, .cpp, .java 중 하나로 끝내세요";
    starter_file_exists => "this file already exists, so nothing was written; choose another name",
        "이미 있는 파일이라 그대로 두었습니다. 다른 이름을 쓰세요";
    starter_folder_missing => "its folder does not exist", "폴더가 없습니다";
}

/// Why no starter was written.
#[derive(Debug)]
pub struct StarterError {
    path: PathBuf,
    /// `None` if the name is of no language that has a starter.
    cause: Option<io::Error>,
}

impl StarterError {
    /// The file's name and the cause.
    pub fn message(&self, lang: Lang) -> String {
        let cause = match &self.cause {
            None => lang.starter_language_unknown().into(),
            Some(error) => match error.kind() {
                ErrorKind::AlreadyExists => lang.starter_file_exists().into(),
                ErrorKind::NotFound => lang.starter_folder_missing().into(),
                _ => lang.io_error(error),
            },
        };
        format!("{}: {cause}", printable(&self.path.to_string_lossy()))
    }
}

/// Writes a starter in the language of the path's extension. It never replaces a file.
pub fn write_starter(
    path: &Path,
    rules: Rules,
    lang: Lang,
    made_in: MadeIn,
) -> Result<(), StarterError> {
    let error = |cause| StarterError {
        path: path.to_owned(),
        cause,
    };
    let language = Language::of_file(path).ok_or(error(None))?;
    let mut code = starter(language, rules, lang, made_in).ok_or(error(None))?;
    if language == Language::Cpp && !code.is_ascii() {
        // Without this mark, Visual Studio reads the comments in the system's code page.
        code.insert(0, '\u{feff}');
    }
    write_new(path, &code).map_err(|cause| error(Some(cause)))
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        // Half a starter would stand in the way of the next try.
        let _ = fs::remove_file(path);
    }
    written
}
