//! From a source file to something that runs. Only copies in a temporary folder are compiled.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::java::JavaNames;
use super::process::{self, Ending};
use super::{COMPILED_LIMIT, GENEROUS_LIMIT, Launch, output, tools};
use crate::checker::{CheckError, Monitor, Warning};
use crate::input::decode;

const COMPILE_LIMIT: Duration = Duration::from_secs(120);
const MAX_SOURCE_BYTES: u64 = 16 << 20;

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase()
}

pub fn build(
    source: &Path,
    folder: &Path,
    monitor: &Monitor,
) -> Result<(Launch, Vec<Warning>), CheckError> {
    let unreadable = |error| CheckError::Unreadable(source.to_owned(), error);
    let bytes = read(source).map_err(unreadable)?;
    let home = std::path::absolute(source)
        .map_err(unreadable)?
        .with_file_name("");
    let builder = Builder {
        source,
        bytes,
        home,
        folder,
        monitor,
    };
    let launch = match extension(source).as_str() {
        "java" => return builder.java(),
        "py" => builder.python(),
        "js" => builder.javascript(),
        "rs" => builder.rust(),
        "c" => builder.c_family("solution.c", &["gcc", "cc", "clang"], &["-std=gnu11"]),
        "cpp" | "cc" | "cxx" => builder.c_family(
            "solution.cpp",
            &["g++", "c++", "clang++"],
            &["-std=gnu++2a", "-std=gnu++17"],
        ),
        _ => Err(CheckError::UnknownLanguage(source.to_owned())),
    };
    Ok((launch?, Vec::new()))
}

fn read(source: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(source)?
        .take(MAX_SOURCE_BYTES)
        .read_to_end(&mut bytes)? as u64
    {
        MAX_SOURCE_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        _ => Ok(bytes),
    }
}

struct Builder<'a> {
    source: &'a Path,
    bytes: Vec<u8>,
    /// The source's own folder, where the headers that it includes are.
    home: PathBuf,
    folder: &'a Path,
    monitor: &'a Monitor,
}

impl Builder<'_> {
    fn copy(&self, name: &str, contents: &[u8]) -> Result<PathBuf, CheckError> {
        let path = self.folder.join(name);
        fs::write(&path, contents).map_err(CheckError::Scratch)?;
        Ok(path)
    }

    fn copy_as_utf_8(&self, name: &str) -> Result<PathBuf, CheckError> {
        self.copy(name, decode(&self.bytes).as_bytes())
    }

    /// Runs a tool on the copy called `name`, and returns what it printed.
    fn compile(&self, tool: &Path, args: &[&OsStr], name: &str) -> Result<Vec<u8>, CheckError> {
        let mut command = Command::new(tool);
        command
            .args(args)
            .current_dir(self.folder)
            .stdin(Stdio::null());
        match process::run(command, COMPILE_LIMIT, self.monitor)? {
            Ending::Exited { status, stdout, .. } if status.success() => Ok(stdout),
            Ending::Exited { stdout, stderr, .. } => {
                let own_name = self
                    .source
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy();
                Err(CheckError::Compile(
                    output::first_lines(&[stderr, stdout].concat()).replace(name, &own_name),
                ))
            }
            Ending::TimedOut => Err(CheckError::CannotStart(
                tool.display().to_string(),
                io::ErrorKind::TimedOut.into(),
            )),
        }
    }

    fn native(&self, tool: &Path, flags: &[&OsStr], name: &str) -> Result<Launch, CheckError> {
        self.copy_as_utf_8(name)?;
        let binary = format!("solution{}", std::env::consts::EXE_SUFFIX);
        self.compile(
            tool,
            &[&[name, "-o", &binary].map(OsStr::new), flags].concat(),
            name,
        )?;
        Ok(Launch::new(
            self.folder.join(binary),
            Vec::new(),
            COMPILED_LIMIT,
        ))
    }

    /// The judge offers several standards, so a program need only compile under one of them.
    fn c_family(
        &self,
        name: &str,
        tools: &[&str],
        standards: &[&str],
    ) -> Result<Launch, CheckError> {
        let (tool, mut result) = (tools::find(tools)?, Err(CheckError::Cancelled));
        for standard in standards {
            let flags = [
                standard,
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                "-DBOJ",
                "-lm",
                "-iquote",
            ]
            .map(OsStr::new);
            result = self.native(
                &tool,
                &[&flags[..], &[self.home.as_os_str()]].concat(),
                name,
            );
            if !matches!(result, Err(CheckError::Compile(_))) {
                break;
            }
        }
        result
    }

    fn rust(&self) -> Result<Launch, CheckError> {
        let flags = ["--edition", "2021", "-O", "-A", "warnings"].map(OsStr::new);
        self.native(&tools::find(&["rustc"])?, &flags, "solution.rs")
    }

    fn javascript(&self) -> Result<Launch, CheckError> {
        let (node, name) = (tools::find(&["node", "nodejs"])?, "solution.js");
        let script = self.copy_as_utf_8(name)?;
        self.compile(&node, &["--check", name].map(OsStr::new), name)?;
        Ok(Launch::new(node, vec![script.into()], GENEROUS_LIMIT))
    }

    fn python(&self) -> Result<Launch, CheckError> {
        let (python, name) = (self.python_interpreter()?, "solution.py");
        // A file that declares its encoding has to stay in it.
        let declares_encoding = decode(&self.bytes)
            .lines()
            .take(2)
            .any(|line| line.starts_with('#') && line.contains("coding"));
        let script = if declares_encoding {
            self.copy(name, &self.bytes)
        } else {
            self.copy_as_utf_8(name)
        }?;
        self.compile(&python, &["-m", "py_compile", name].map(OsStr::new), name)?;
        let mut launch = Launch::new(python, vec!["-B".into(), script.into()], GENEROUS_LIMIT);
        launch.env = vec![("PYTHONIOENCODING", "utf-8".into())];
        Ok(launch)
    }

    /// Asks each candidate for the real interpreter. That passes over stubs, and spares every run the
    /// start of a launcher or a version manager's shim.
    fn python_interpreter(&self) -> Result<PathBuf, CheckError> {
        let ask = [
            "-c",
            "import sys; sys.stdout.buffer.write(sys.executable.encode())",
        ]
        .map(OsStr::new);
        for candidate in tools::pythons() {
            match self.compile(&candidate, &ask, "python") {
                Ok(path) => return Ok(which::which(decode(&path).trim()).unwrap_or(candidate)),
                Err(CheckError::Cancelled) => return Err(CheckError::Cancelled),
                Err(_) => {}
            }
        }
        Err(tools::missing(&["python3", "python"]))
    }

    fn java(&self) -> Result<(Launch, Vec<Warning>), CheckError> {
        let (javac, java) = tools::java()?;
        let names = JavaNames::of(&decode(&self.bytes));
        let name = format!("{}.java", names.file_stem);
        self.copy_as_utf_8(&name)?;
        self.compile(
            &javac,
            &["-encoding", "UTF-8", "-nowarn", "-d", ".", &name].map(OsStr::new),
            &name,
        )?;
        // Room for a recursive fill, and the flags that start the virtual machine soonest.
        let flags = [
            "-Xss8m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
        ];
        let mut args: Vec<OsString> = flags.map(OsString::from).into();
        args.extend([self.folder.into(), names.qualified_main().into()]);
        Ok((Launch::new(java, args, GENEROUS_LIMIT), names.warnings()))
    }
}
