//! The programming languages that can be checked, and how to tell which one a source is in.

use std::path::Path;

/// Only the start of a text is searched for signs, so that a guess is quick whatever was pasted.
const GUESSED_LINES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

pub const SOURCE_EXTENSIONS: [&str; 9] = ["py", "c", "cpp", "cc", "cxx", "java", "js", "rs", "md"];

pub fn is_source(path: &Path) -> bool {
    Language::of_file(path).is_some() || is_markdown(path)
}

pub fn is_markdown(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("md"))
}

impl Language {
    pub const ALL: [Self; 6] = [
        Self::Python,
        Self::C,
        Self::Cpp,
        Self::Java,
        Self::JavaScript,
        Self::Rust,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// The name that a source gets when it has none of its own.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "solution.py",
            Self::C => "solution.c",
            Self::Cpp => "solution.cpp",
            Self::Java => "Main.java",
            Self::JavaScript => "solution.js",
            Self::Rust => "solution.rs",
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The language with the most signs in `text`, or `None` if it does not look like a program.
    pub fn guess(text: &str) -> Option<Self> {
        let code = without_line_comments(text);
        let signs_of = |language: Self| {
            let signs = language.signs().iter();
            signs.filter(|sign| code.contains(**sign)).count()
        };
        // C++ may use all of C, so C's signs count for it too once it shows one of its own.
        let score = |language: Self| match signs_of(language) {
            own if own > 0 && language == Self::Cpp => own + signs_of(Self::C),
            own => own,
        };
        let best = Self::ALL.into_iter().max_by_key(|&each| score(each))?;
        (score(best) > 0).then_some(best)
    }

    /// Pieces of code that are usual in this language and rare in the others.
    #[rustfmt::skip]
    fn signs(self) -> &'static [&'static str] {
        match self {
            Self::Python => &[
                "\ndef ", "\nelif ", "\nimport sys", "\nfrom collections ", " in range(", "map(int",
                "input().", "sys.stdin", "\nprint(", "open(0)",
            ],
            Self::C => &["\n#include", "\n#define", "int main(", "scanf(", "\nprintf("],
            Self::Cpp => &[
                "using namespace", "\ntemplate", "<iostream>", "<bits/", "<cstdio>", "<cstring>",
                "<vector>", "<queue>", "<algorithm>", "<utility>", "cin >>", "cin>>", "std::cout",
            ],
            Self::Java => &[
                "\nimport java", "static void main", "\npublic class ", "System.out", "System.in",
                "new int[",
            ],
            Self::JavaScript => &[
                "require(", "console.log", "readFileSync", "process.std", "\nfunction ", ".map(Number",
                " === ",
            ],
            Self::Rust => &["fn main(", "\nuse std::", "let mut ", "println!", ".unwrap()", "vec!["],
        }
    }
}

/// Each line trimmed and with a line end before it, so that a sign can ask for the start of a line.
fn without_line_comments(text: &str) -> String {
    let mut code = String::new();
    for line in text.lines().take(GUESSED_LINES).map(str::trim) {
        if !line.starts_with("//") && !line.starts_with("# ") {
            code.push('\n');
            code.push_str(line);
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_extension_and_default_name_has_its_language() {
        for extension in SOURCE_EXTENSIONS {
            let name = format!("a.{}", extension.to_uppercase());
            assert!(is_source(Path::new(&name)), "{name}");
        }
        for language in Language::ALL {
            let name = Path::new(language.file_name());
            assert_eq!(Language::of_file(name), Some(language));
        }
    }

    #[test]
    fn a_guess_goes_by_the_code_and_not_by_comments() {
        for (text, language) in [
            (
                "# like std::cout, <vector>\nprint(input())",
                Some(Language::Python),
            ),
            (
                "#include <stdio.h>\n// <vector>\nint main() {}",
                Some(Language::C),
            ),
            (
                "#include <stdio.h>\n#include <queue>\nint main() { scanf(s); }",
                Some(Language::Cpp),
            ),
            (
                "class Main { public static void main(String[] a) {} }",
                Some(Language::Java),
            ),
            (
                "const s = require('fs').readFileSync(0)",
                Some(Language::JavaScript),
            ),
            ("use std::io;\nfn main() {}", Some(Language::Rust)),
            ("2 3 9\n3 3 1\n4 3 9\n", None),
            ("The die rolls east.", None),
        ] {
            assert_eq!(Language::guess(text), language, "{text}");
        }
    }
}
