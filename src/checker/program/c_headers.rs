//! The headers that a C or C++ source needs beside it in the temporary folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::builder::{Builder, read_text};
use super::problems::CheckError;

/// Holds a `bits/stdc++.h` for the compilers that have none: Visual Studio's and Apple's.
pub const FALLBACK_FOLDER: &str = "fallback";

/// What `bits/stdc++.h` brings in. A compiler gets those that it has.
const STANDARD_HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat charconv chrono \
    cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring \
    ctime deque exception forward_list fstream functional initializer_list iomanip ios iostream \
    istream iterator limits list locale map memory numbers numeric optional ostream queue random \
    ranges regex set span sstream stack stdexcept string string_view tuple type_traits typeinfo \
    unordered_map unordered_set utility valarray variant vector";

pub fn write_fallback(builder: &Builder) -> Result<(), CheckError> {
    builder.write(
        &format!("{FALLBACK_FOLDER}/bits/stdc++.h"),
        &all_standard_headers(),
    )
}

pub fn all_standard_headers() -> String {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    STANDARD_HEADERS.split_whitespace().map(include).collect()
}

/// The source, after the user's own headers have been copied beside it under ASCII names.
pub fn with_own_headers(builder: &Builder) -> Result<String, CheckError> {
    match &builder.source.home {
        Some(home) => redirect_includes(builder, &builder.source.text, home, &mut Vec::new()),
        None => Ok(builder.source.text.clone()),
    }
}

/// Points each `#include "name"` that names a file in `folder` at a copy of it. `copied` lists the
/// files that have one.
fn redirect_includes(
    builder: &Builder,
    text: &str,
    folder: &Path,
    copied: &mut Vec<PathBuf>,
) -> Result<String, CheckError> {
    let mut redirected = String::new();
    for line in text.split_inclusive('\n') {
        let header = included_name(line).and_then(|name| {
            let path = fs::canonicalize(folder.join(name)).ok()?;
            Some((name, path))
        });
        match header {
            Some((name, path)) => {
                let copy = copy_header(builder, name, &path, copied)?;
                redirected += &line.replacen(&format!("\"{name}\""), &format!("\"{copy}\""), 1);
            }
            None => redirected += line,
        }
    }
    Ok(redirected)
}

/// Returns the name of the copy.
fn copy_header(
    builder: &Builder,
    name: &str,
    path: &Path,
    copied: &mut Vec<PathBuf>,
) -> Result<String, CheckError> {
    let copy_name = |index: usize| format!("header-{index}.h");
    if let Some(index) = copied.iter().position(|earlier| earlier == path) {
        return Ok(copy_name(index));
    }
    let copy = copy_name(copied.len());
    copied.push(path.to_owned());
    let text = read_text(path).map_err(|error| CheckError::Unreadable(name.into(), error))?;
    let text = redirect_includes(builder, &text, path.parent().unwrap_or(path), copied)?;
    // With this, the compiler's messages use the header's own name.
    let own_name = name.replace('\\', "/");
    builder.write(&copy, &format!("#line 1 \"{own_name}\"\n{text}"))?;
    Ok(copy)
}

fn included_name(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let quoted = directive.strip_prefix("include")?.trim_start();
    Some(quoted.strip_prefix('"')?.split_once('"')?.0)
}
