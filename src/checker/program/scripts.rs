//! Prepares Python and JavaScript, which are only checked for syntax before they run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use super::builder::Builder;
use super::launch::{Launch, SCRIPT_LIMIT, Script};
use super::problems::CheckError;
use super::scratch::{self, Scratch};
use super::tools;
use crate::checker::threads::lock;

const NODE_PRELUDE: &str = include_str!("as_judge.cjs");
/// Python looks for a declaration of the file's encoding in the comments on this many lines.
const DECLARATION_LINES: usize = 2;
/// Several times as deep as any fill or walk of this problem, and quick to reach.
const SHALLOW_STACK: &str = "import sys
set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_limit(min(depth, 10_000))
";

pub fn javascript(builder: &Builder) -> Result<Launch, CheckError> {
    let node = tools::find(&["node", "nodejs"])?;
    let script = checked_script(builder, builder.source.text.clone(), &node, &["--check"])?;
    builder.write("as_judge.cjs", NODE_PRELUDE)?;
    let args = ["--require", "../as_judge.cjs", script.copy_name];
    Ok(Launch {
        script: Some(script),
        ..Launch::new(node, &args, SCRIPT_LIMIT)
    })
}

pub fn python(builder: &Builder) -> Result<Launch, CheckError> {
    let python = python_interpreter(builder)?;
    let text = without_encoding_declaration(&builder.source.text);
    let script = checked_script(builder, text, &python, &["-X", "utf8", "-m", "py_compile"])?;
    builder.write("shared_runner.py", include_str!("shared_runner.py"))?;
    let args = ["-X", "utf8", "-B", script.copy_name];
    let runner_args = ["-X", "utf8", "-B", "../shared_runner.py", script.copy_name];
    Ok(Launch {
        runner_args: runner_args.map(Into::into).into(),
        script: Some(script),
        env: vec![("PYTHONIOENCODING", "utf-8")],
        ..Launch::new(python, &args, SCRIPT_LIMIT)
    })
}

/// `None` unless `launch` is of a Python program that raises its own limit on recursion.
pub fn with_shallow_stack(
    launch: &Launch,
    scratch: &Scratch,
) -> Result<Option<Launch>, CheckError> {
    if !(launch.script.as_ref()).is_some_and(|it| it.text.contains("setrecursionlimit")) {
        return Ok(None);
    }
    // Python imports a module of this name before it runs the program.
    scratch::write(scratch.path(), "shallow/sitecustomize.py", SHALLOW_STACK)?;
    let mut launch = launch.clone();
    launch.env.push(("PYTHONPATH", "../shallow"));
    Ok(Some(launch))
}

fn checked_script(
    builder: &Builder,
    text: String,
    interpreter: &Path,
    check_flags: &[&str],
) -> Result<Script, CheckError> {
    let copy_name = builder.source.language.file_name();
    builder.write(copy_name, &text)?;
    let mut check = Command::new(interpreter);
    check.args(check_flags).arg(copy_name);
    builder.run_tool(check, copy_name)?;
    Ok(Script {
        copy_name,
        own_name: builder.source.name.clone(),
        text,
    })
}

/// The copy is in UTF-8 whatever the file was in, so its first comments are emptied.
fn without_encoding_declaration(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<&str> = text.split('\n').collect();
    for line in lines.iter_mut().take(DECLARATION_LINES) {
        if line.trim_start().starts_with('#') {
            *line = "#";
        }
    }
    lines.join("\n")
}

/// The answer is kept, because asking delays the first run after every save.
fn python_interpreter(builder: &Builder) -> Result<PathBuf, CheckError> {
    static FOUND: Mutex<Option<PathBuf>> = Mutex::new(None);
    let mut found = lock(&FOUND);
    let path = match found.take().filter(|path| path.exists()) {
        Some(path) => path,
        None => find_python(builder)?,
    };
    Ok(found.insert(path).clone())
}

/// Asks each candidate for the real interpreter. That passes over stubs, and spares every run the
/// start of a launcher or a version manager's shim.
fn find_python(builder: &Builder) -> Result<PathBuf, CheckError> {
    const PRINT_OWN_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    for candidate in tools::pythons() {
        let mut ask = Command::new(&candidate);
        ask.args(["-c", PRINT_OWN_PATH]);
        match builder.run_tool(ask, builder.source.language.file_name()) {
            Ok(path) => {
                let path = String::from_utf8_lossy(&path);
                return Ok(which::which(path.trim()).unwrap_or(candidate));
            }
            Err(CheckError::Cancelled) => return Err(CheckError::Cancelled),
            Err(_) => {}
        }
    }
    Err(tools::missing(&["python3", "python"]))
}
