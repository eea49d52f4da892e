//! Points the copy of a source at the files that each run is given, in place of those that it names.

use super::launch::{CASE_FILE, STDIN_FILE};
use crate::source::Language;

const QUOTES: [char; 3] = ['"', '\'', '`'];
const INPUT_EXTENSIONS: [&str; 4] = [".txt", ".in", ".inp", ".dat"];
/// A text that follows one of these is a path, whatever it ends in.
const OPENERS: [&str; 4] = ["open(", "FileInputStream(", "FileReader(", "readFileSync("];
/// A line with one of these, in lower case and with double quotes, names a file to write.
const WRITERS: [&str; 9] = [
    "\"w",
    "\"a\"",
    "\"a+",
    "stdout",
    "output",
    "ofstream",
    "write",
    "printstream",
    "create(",
];
/// Each costs a pass over the source.
const MOST_PATHS: usize = 16;

/// Windows has no `/dev/stdin`, so on every system that path leads to a file in the working folder.
pub fn redirect_stdin(text: &str) -> String {
    QUOTES.iter().fold(text.to_owned(), |text, quote| {
        text.replace(
            &format!("{quote}/{STDIN_FILE}"),
            &format!("{quote}./{STDIN_FILE}"),
        )
    })
}

/// The source with [`CASE_FILE`] for each file that it reads by name, and the first such name.
pub fn redirect_files(text: &str, language: Language) -> (String, Option<String>) {
    let comment = if language == Language::Python {
        "#"
    } else {
        "//"
    };
    let code = text
        .lines()
        .map(|line| line.split(comment).next().unwrap_or(line));
    let mut paths: Vec<_> = code.flat_map(paths_read).collect();
    paths.dedup();
    let mut redirected = text.to_owned();
    for &(quote, path) in paths.iter().take(MOST_PATHS) {
        redirected = redirected.replace(
            &format!("{quote}{path}{quote}"),
            &format!("{quote}{CASE_FILE}{quote}"),
        );
    }
    (redirected, paths.first().map(|(_, path)| path.to_string()))
}

/// The whole paths in quotes on `line`, unless it writes to them.
fn paths_read(line: &str) -> Vec<(char, &str)> {
    let mut paths = Vec::new();
    let (mut rest, mut around) = (line, String::new());
    while let Some(start) = rest.find(QUOTES) {
        let (before, quote) = (rest[..start].trim_end(), char::from(rest.as_bytes()[start]));
        let Some((text, after)) = rest[start + 1..].split_once(quote) else {
            break;
        };
        let is_path = INPUT_EXTENSIONS.iter().any(|it| text.ends_with(it))
            || OPENERS.iter().any(|it| before.ends_with(it));
        let is_part =
            before.ends_with('+') || after.trim_start().starts_with('+') || text.contains('{');
        around += before;
        if !is_path {
            around += &format!("\"{text}\"");
        } else if !is_part && !text.is_empty() && !text.ends_with(STDIN_FILE) {
            paths.push((quote, text));
        }
        rest = after;
    }
    let around = (around + rest).to_lowercase();
    if WRITERS.iter().any(|sign| around.contains(sign)) {
        paths.clear();
    }
    paths
}

#[test]
fn only_a_whole_path_that_is_read_is_redirected() {
    for (line, path) in [
        ("sys.stdin = open('cases/work.txt')", Some("cases/work.txt")),
        (
            r#"freopen("C:\\내 풀이\\23288", "r", stdin);"#,
            Some(r"C:\\내 풀이\\23288"),
        ),
        (r#"String path = "src/input.txt";"#, Some("src/input.txt")),
        (r#"freopen("answer.txt", "w", stdout);"#, None),
        ("log = open('log.txt', 'w')", None),
        (r#"ofstream out("b.txt");"#, None),
        ("readFileSync(__dirname + '/input.txt')", None),
        ("readFileSync('./dev/stdin')", None),
        (r#"// freopen("a.txt", "r", stdin);"#, None),
    ] {
        let expected = path.map_or(line.to_owned(), |path| line.replace(path, CASE_FILE));
        assert_eq!(
            redirect_files(line, Language::C),
            (expected, path.map(str::to_owned))
        );
    }
}
