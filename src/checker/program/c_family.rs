//! Builds C and C++, with GCC, Clang or Visual Studio's compiler.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::builder::{Builder, binary_name};
use super::c_headers::{self, FALLBACK_FOLDER};
use super::launch::{COMPILED_LIMIT, Launch};
use super::problems::{CheckError, Warning};
use super::tools;
use crate::source::Language;

/// Windows gives a program 1 MiB unless it asks for more, which is far less than judges do.
const WINDOWS_STACK_BYTES: usize = 256 << 20;
const NO_CRASH_DIALOG: &str = "no_crash_dialog.h";
/// Functions outside the standard that Clang knows without a header, and then refuses as variables.
const UNWANTED_BUILTINS: [&str; 8] = ["index", "rindex", "j0", "j1", "jn", "y0", "y1", "yn"];
/// What judges' compilers only warn of, and newer ones refuse. GCC passes over a `-Wno-` that it
/// does not know, but not a `-Wno-error=`.
const LENIENT_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    C11,
    Cpp14,
    Cpp17,
    Cpp20,
}

/// Which flags a compiler takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolchain {
    /// GCC or Clang, linking statically as Baekjoon did.
    Static,
    /// The same where there are no static libraries, as on macOS.
    Dynamic,
    /// The same on Windows.
    MinGw,
    #[cfg_attr(
        not(windows),
        allow(dead_code, reason = "only tests name it elsewhere")
    )]
    VisualStudio,
}

struct Compiler {
    path: PathBuf,
    env: Vec<(OsString, OsString)>,
    toolchain: Toolchain,
}

pub fn build(builder: &Builder) -> Result<Launch, CheckError> {
    let language = builder.source.language;
    let mut compiler = Compiler::find(language)?;
    builder.write(language.file_name(), &c_headers::with_own_headers(builder)?)?;
    c_headers::write_fallback(builder)?;
    builder.write(NO_CRASH_DIALOG, include_str!("no_crash_dialog.h"))?;

    // Judges offer several standards, so a program need only compile under one of them.
    let standards = match language {
        Language::C => &[Standard::C11][..],
        _ => &[Standard::Cpp17, Standard::Cpp20, Standard::Cpp14],
    };
    let (mut source_errors, mut flag_error) = (None, String::new());
    for &standard in standards {
        match compiler.compile(builder, standard) {
            Ok(()) => {
                let mut launch = Launch::new(builder.binary(), &[], COMPILED_LIMIT);
                if standard == Standard::Cpp14 && source_errors.is_some() {
                    launch.warnings.push(Warning::OnlyCpp14);
                }
                return Ok(launch);
            }
            Err(CheckError::Compile(errors)) if is_unknown_standard(&errors) => flag_error = errors,
            Err(CheckError::Compile(errors)) => source_errors = source_errors.or(Some(errors)),
            Err(error) => return Err(error),
        }
    }
    let error = CheckError::Compile(source_errors.unwrap_or(flag_error));
    Err(match compiler.toolchain {
        Toolchain::VisualStudio => error,
        _ => builder.unless_stub(error, &compiler.path, "--version"),
    })
}

/// An old compiler refuses the flag itself, which says nothing about the source.
fn is_unknown_standard(errors: &str) -> bool {
    errors
        .lines()
        .next()
        .is_some_and(|line| line.contains("-std="))
}

/// Some Linux systems leave the static C and C++ libraries out.
fn lacks_static_library(errors: &str) -> bool {
    let libraries = ["-lc", "-lm", "-lstdc++", "-lc++"];
    let mut lines = errors.lines().filter(|line| line.contains("ld"));
    lines.any(|line| line.split([' ', ':']).any(|word| libraries.contains(&word)))
}

impl Compiler {
    fn find(language: Language) -> Result<Self, CheckError> {
        let names = match language {
            Language::C => ["gcc", "cc", "clang"],
            _ => ["g++", "c++", "clang++"],
        };
        let toolchain = match std::env::consts::OS {
            "windows" => Toolchain::MinGw,
            "linux" => Toolchain::Static,
            _ => Toolchain::Dynamic,
        };
        let on_path = |names| {
            tools::find(names).map(|path| Self {
                path,
                env: Vec::new(),
                toolchain,
            })
        };
        // Clang on Windows is usually a front for Visual Studio's libraries, so it comes after that.
        on_path(&names[..1]).or_else(|_| Self::visual_studio().map_or_else(|| on_path(&names), Ok))
    }

    #[cfg(windows)]
    fn visual_studio() -> Option<Self> {
        let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
        Some(Self {
            path: tool.path().to_owned(),
            env: tool.env().into_iter().cloned().collect(),
            toolchain: Toolchain::VisualStudio,
        })
    }

    #[cfg(not(windows))]
    fn visual_studio() -> Option<Self> {
        None
    }

    /// GCC on Windows names its own temporary files by their full path, and fails if that is outside
    /// the system's code page, as a user's name in Hangul may be. Every user may write to these folders.
    fn spare_temporary_folder(&self, builder: &Builder) -> Option<TempDir> {
        if self.toolchain != Toolchain::MinGw || builder.scratch.path().as_os_str().is_ascii() {
            return None;
        }
        let mut shared_folders = ["ProgramData", "PUBLIC"]
            .into_iter()
            .filter_map(std::env::var_os);
        shared_folders.find_map(|folder| TempDir::with_prefix_in("dicewalk-", folder).ok())
    }

    fn compile(&mut self, builder: &Builder, standard: Standard) -> Result<(), CheckError> {
        let name = builder.source.language.file_name();
        let mut command = Command::new(&self.path);
        let text = &builder.source.text;
        let args = arguments(self.toolchain, standard, name, &binary_name(), text);
        command.args(args).envs(self.env.iter().cloned());
        let spare_folder = self.spare_temporary_folder(builder);
        let temporary = spare_folder
            .as_ref()
            .map_or(builder.scratch.path(), TempDir::path);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
        match builder.run_tool(command, name) {
            Err(CheckError::Compile(errors))
                if self.toolchain == Toolchain::Static && lacks_static_library(&errors) =>
            {
                self.toolchain = Toolchain::Dynamic;
                self.compile(builder, standard)
            }
            result => result.map(drop),
        }
    }
}

pub fn arguments(
    toolchain: Toolchain,
    standard: Standard,
    source: &str,
    binary: &str,
    source_text: &str,
) -> Vec<String> {
    let (gnu_standard, microsoft_standard) = match standard {
        Standard::C11 => ("gnu11", "c11"),
        Standard::Cpp14 => ("gnu++14", "c++14"),
        Standard::Cpp17 => ("gnu++17", "c++17"),
        Standard::Cpp20 => ("gnu++2a", "c++20"),
    };
    let mut gnu = format!(
        "{source} -o {binary} -std={gnu_standard} -O2 -w -DONLINE_JUDGE -DBOJ -idirafter {FALLBACK_FOLDER}"
    );
    gnu.extend(UNWANTED_BUILTINS.map(|name| format!(" -fno-builtin-{name}")));
    if standard == Standard::C11 {
        gnu = format!("{gnu} {LENIENT_C}");
    }
    // `bits/stdc++.h` includes `<filesystem>`, which does not compile in MinGW-w64 8.1.
    if toolchain == Toolchain::MinGw && !source_text.contains("filesystem") {
        gnu += " -D_GLIBCXX_FILESYSTEM";
    }
    let line = match toolchain {
        Toolchain::Static => format!("{gnu} -lm -static"),
        Toolchain::Dynamic => format!("{gnu} -lm"),
        Toolchain::MinGw => {
            format!("{gnu} -include {NO_CRASH_DIALOG} -static -Wl,--stack,{WINDOWS_STACK_BYTES}")
        }
        Toolchain::VisualStudio => format!(
            "/nologo {source} /Fe{binary} /std:{microsoft_standard} /O2 /w /DONLINE_JUDGE /DBOJ \
             /I{FALLBACK_FOLDER} /FI{NO_CRASH_DIALOG} /utf-8 /EHsc /MT /link /STACK:{WINDOWS_STACK_BYTES}"
        ),
    };
    line.split(' ').map(str::to_owned).collect()
}
