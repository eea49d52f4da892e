//! Undoes what chat programs, web pages and word processors do to a level's text.

use toml_edit::Document;

use crate::input::plain_form;

pub const CURLED_DOUBLE: [char; 3] = ['“', '”', '„'];
const CURLED_SINGLE: [char; 2] = ['‘', '’'];
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// The joiner is invisible, but holds an emoji together.
const JOINER: char = '\u{200d}';
const HTML_ESCAPES: [(&str, &str); 8] = [
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];

/// The repairs stop once the text is valid TOML, since a name may hold any character that they
/// change. Every line keeps its number, so that an error points at the right one.
pub fn repaired(text: &str) -> String {
    let repairs: [fn(&str) -> String; 5] = [
        with_plain_line_ends,
        without_quote_marks,
        without_fences,
        without_html_escapes,
        with_plain_characters,
    ];
    let mut text = text.to_owned();
    for repair in repairs {
        if Document::parse(&text).is_ok_and(|file| file.contains_key("kind")) {
            break;
        }
        text = repair(&text);
    }
    text
}

/// Whether some line sets `kind`, however the text was treated.
pub fn sets_kind(text: &str) -> bool {
    let is_kind = |key: &str| {
        let key = without_html_escapes(key);
        let is_noise = |c: char| !c.is_ascii_graphic() || ">`~\"'".contains(c);
        key.trim_matches(is_noise) == "kind"
    };
    let settings = text.split(LINE_ENDS);
    settings
        .filter_map(|line| line.split_once(['=', '＝']))
        .any(|(key, _)| key.contains("kind") && is_kind(key))
}

pub fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}

fn with_plain_line_ends(text: &str) -> String {
    let parts = text.split("\r\n").map(|part| part.replace(LINE_ENDS, "\n"));
    Vec::from_iter(parts).join("\r\n")
}

/// A reply or a Markdown quotation starts each line with `>`.
fn without_quote_marks(text: &str) -> String {
    let is_mark = |c| c == '>' || (c != '\n' && c != '\r' && char::is_whitespace(c));
    let unmarked = |line| match str::trim_start(line).starts_with('>') {
        true => str::trim_start_matches(line, is_mark),
        false => line,
    };
    text.split_inclusive('\n').map(unmarked).collect()
}

/// What is written round a fenced level becomes comments, so that an edit does not lose it.
fn without_fences(text: &str) -> String {
    // Chat programs allow backticks anywhere. Tildes after a word are ordinary in Korean.
    let is_fence_at = |at: usize| {
        let starts_line = || {
            let before = text[..at].trim_end_matches([' ', '\t']);
            before.is_empty() || before.ends_with('\n')
        };
        text[at..].starts_with("```") || (text[at..].starts_with("~~~") && starts_line())
    };
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, mark) in text.match_indices(['`', '~']) {
        if at >= start && is_fence_at(at) {
            parts.push(&text[start..at]);
            start = text.len() - text[at..].trim_start_matches(mark).len();
        }
    }
    parts.push(&text[start..]);
    let is_level = |place: usize| place % 2 == 1 && sets_kind(parts[place]);
    if !(0..parts.len()).any(is_level) {
        return text.to_owned();
    }
    let unfenced = |place: usize| match is_level(place) {
        true => without_label(parts[place]).to_owned(),
        false => parts[place].split_inclusive('\n').map(comment).collect(),
    };
    (0..parts.len()).map(unfenced).collect()
}

/// A fence's first line names a language, except in chat programs, where the text may start there.
fn without_label(block: &str) -> &str {
    let (label, rest) = block.split_at(block.find(['\r', '\n']).unwrap_or(0));
    if label.contains(['=', '＝', '#']) && !label.trim_start().starts_with("toml") {
        block
    } else {
        rest
    }
}

fn comment(line: &str) -> String {
    let mark = if line.trim().is_empty() { "" } else { "# " };
    format!("{mark}{line}")
}

fn without_html_escapes(text: &str) -> String {
    let unescape = |text: String, &(escape, plain): &(&str, &str)| text.replace(escape, plain);
    HTML_ESCAPES.iter().fold(text.to_owned(), unescape)
}

fn with_plain_characters(text: &str) -> String {
    text.split_inclusive('\n').map(plain_line).collect()
}

/// Makes the line's blanks plain, then its quotes, then all its characters, until it is valid TOML.
fn plain_line(line: &str) -> String {
    if line.is_ascii() || is_toml(line) {
        return line.to_owned();
    }
    let plain_if_blank = |c| match plain_form(c) {
        blank @ (None | Some(' ')) if c != JOINER => blank,
        _ => Some(c),
    };
    let spaced: String = line.chars().filter_map(plain_if_blank).collect();
    let straight = spaced.replace(CURLED_DOUBLE, "\"");
    let straight = straight.replace(CURLED_SINGLE, "'");
    let plain = straight.chars().filter_map(plain_form).collect();
    // A line that opens or closes a long string is not valid alone.
    if straight.contains(r#"""""#) {
        return plain;
    }
    let outer = outer_pair_straightened(&spaced);
    let mut candidates = [Some(spaced), Some(straight), outer].into_iter().flatten();
    candidates.find(|line| is_toml(line)).unwrap_or(plain)
}

/// For `name = “The “best” one”`.
fn outer_pair_straightened(line: &str) -> Option<String> {
    let (before, rest) = line.split_once(CURLED_DOUBLE)?;
    let (inside, after) = rest.rsplit_once(CURLED_DOUBLE)?;
    Some(format!("{before}\"{inside}\"{after}"))
}

/// `text` as one line that any font can show.
pub fn one_line(text: &str) -> String {
    let is_shown = |&c: &char| {
        c == JOINER || (plain_form(c).is_some() && !matches!(c, '\u{2066}'..='\u{2069}'))
    };
    let shown: String = text.chars().filter(is_shown).collect();
    let parts = shown.split(|c: char| c.is_control() || LINE_ENDS.contains(&c));
    let parts = parts.map(str::trim).filter(|part| !part.is_empty());
    Vec::from_iter(parts).join(" ")
}
