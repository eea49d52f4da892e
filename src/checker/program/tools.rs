//! Finds compilers and interpreters.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::problems::CheckError;

pub fn on_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let mut path = std::env::var_os("PATH");
    if cfg!(target_os = "macos") {
        path = with_users_folders(&path.unwrap_or_default(), std::env::home_dir());
    }
    which::which_in(name, path, std::env::current_dir().unwrap_or_default()).ok()
}

/// An app that Finder starts has only the system's folders on its PATH, with Apple's old Python and
/// no Node. Any other PATH is the user's own choice.
pub fn with_users_folders(path: &OsStr, home: Option<PathBuf>) -> Option<OsString> {
    let system = ["/usr/bin", "/bin", "/usr/sbin", "/sbin"].map(PathBuf::from);
    if !std::env::split_paths(path).all(|folder| system.contains(&folder)) {
        return Some(path.to_owned());
    }
    let installed = ["/opt/homebrew/bin", "/usr/local/bin"].map(PathBuf::from);
    let cargo = home.map(|home| home.join(".cargo/bin"));
    std::env::join_paths(installed.into_iter().chain(cargo).chain(system)).ok()
}

/// The first of `names` that is on PATH.
pub fn find(names: &[&str]) -> Result<PathBuf, CheckError> {
    names.iter().find_map(on_path).ok_or_else(|| missing(names))
}

pub fn missing(names: &[&str]) -> CheckError {
    CheckError::MissingTool(names.join(" / "))
}

/// `javac`, and the `java` of the same kit: an older one elsewhere on PATH cannot run its classes.
pub fn java() -> Result<(PathBuf, PathBuf), CheckError> {
    let within = |folder: &Path, name| which::which(folder.join(name)).ok();
    let in_java_home = || {
        within(
            &Path::new(&std::env::var_os("JAVA_HOME")?).join("bin"),
            "javac",
        )
    };
    let javac = find(&["javac"]).or_else(|error| in_java_home().ok_or(error))?;
    let java = javac
        .parent()
        .and_then(|folder| within(folder, "java"))
        .map_or_else(|| find(&["java"]), Ok)?;
    Ok((javac, java))
}

/// On Windows, `python` and `python3` may be stubs that only offer to install it, so the launcher
/// goes first, and is also looked for where its installers put it.
pub fn pythons() -> Vec<PathBuf> {
    let mut candidates: Vec<PathBuf> = Vec::new();
    if cfg!(windows) {
        let under = |variable, path| Some(Path::new(&std::env::var_os(variable)?).join(path));
        candidates.push("py".into());
        candidates.extend(under("SystemRoot", "py.exe"));
        candidates.extend(under("LOCALAPPDATA", r"Programs\Python\Launcher\py.exe"));
    }
    candidates.extend(["python3", "python", "pypy3"].map(PathBuf::from));
    candidates.iter().filter_map(on_path).collect()
}
