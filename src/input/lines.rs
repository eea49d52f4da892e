//! Keeps the lines of a text that list numbers. Empty lines and other comments leave no trace.

use super::line::{Comment, Line};
use super::words::{Word, starts_with_missing_value, words};

/// What opens and what closes a comment of several lines.
const BLOCK_MARKS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// Each line of `text` without its line end, and its number.
fn numbered(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().flat_map(|line| line.split('\r')).zip(1..)
}

/// The numbers of the lines `# rules: codetree`.
pub fn rules_lines(text: &str) -> impl Iterator<Item = usize> {
    numbered(text).filter_map(|(line, number)| {
        let letters = line.chars().filter(|c| c.is_alphanumeric());
        let letters = letters.flat_map(char::to_lowercase);
        let is_named = letters.eq("rulescodetree".chars());
        (is_named && (line.contains('#') || line.contains("//"))).then_some(number)
    })
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut place, mut open) = (Line::default(), Vec::new());
    numbered(text).flat_map(move |(text, number)| {
        let first_digit = text.find(|c: char| c.is_ascii_digit());
        let (before, rest) = text.split_at(first_digit.unwrap_or(text.len()));
        let start = text.trim_start_matches([' ', '\t', '[', '(']);
        let is_text = open.is_empty() && start.starts_with(char::is_alphanumeric);
        place.number = number;
        place.comment = pass_marks(before, number, &mut open);
        // Nearly all of a large file has no mark, which this search shows quickly.
        let has_mark = memchr::memchr3(b'/', b'"', b'\'', rest.as_bytes()).is_some();
        if has_mark && (place.comment != Comment::Line || !open.is_empty()) {
            pass_marks(rest, number, &mut open);
        }
        let (here, code) = (place.clone(), &text[..before.len() + comment_start(rest)]);
        let listed = groups(code).filter_map(move |group| here.clone().listing(group));
        let mut listed = listed.peekable();
        place.texts_above += usize::from(is_text && listed.peek().is_none());
        listed
    })
}

fn is_line_comment(text: &str) -> bool {
    text.starts_with("//") || (text.starts_with('#') && !starts_with_missing_value(text))
}

/// The comment that `text` ends in. `open` has each open block comment and its closing mark.
fn pass_marks(mut text: &str, number: usize, open: &mut Vec<(Comment, &str)>) -> Comment {
    let mut inner = None;
    while let Some(at) = text.find(['#', '/', '*', '"', '\'']) {
        text = &text[at..];
        let awaited = open.last().map(|(_, close)| *close);
        let opening = BLOCK_MARKS.iter().find(|(mark, _)| text.starts_with(mark));
        let opening = opening.filter(|(_, close)| awaited.is_none_or(|it| it == *close));
        if let Some(rest) = awaited.and_then(|close| text.strip_prefix(close)) {
            open.pop();
            text = rest;
        } else if let Some(&(mark, close)) = opening {
            open.push((Comment::Block(number), close));
            text = &text[mark.len()..];
        } else if awaited.is_none() && is_line_comment(text) {
            return Comment::Line;
        } else {
            inner = inner.or(is_line_comment(text).then_some(Comment::Line));
            text = &text[1..];
        }
    }
    inner.or(open.first().map(|it| it.0)).unwrap_or_default()
}

fn comment_start(text: &str) -> usize {
    memchr::memchr2_iter(b'#', b'/', text.as_bytes())
        .find(|&at| is_line_comment(&text[at..]) || text[at..].starts_with("/*"))
        .unwrap_or(text.len())
}

/// Splits after each bracket that closes several numbers and has another number behind it, so that
/// `[[1, 2], [3, 4]]` is two rows and `[1][2]` is one.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut last_close) = (0, 0);
    let closes = memchr::memchr3_iter(b']', b'}', b')', text.as_bytes());
    let ends = closes.filter(move |&close| {
        let from = std::mem::replace(&mut last_close, close);
        let open = text[from..close].rfind(['[', '{', '(']);
        let inside = words(text, open.map_or(close, |open| from + open)..close);
        let next = || words(text, close..text.len()).next();
        let is_number = |word: Word| word.text.as_bytes()[0].is_ascii_digit();
        inside.filter_map(|word| word.number).count() > 1 && next().is_some_and(is_number)
    });
    (ends.chain([text.len()])).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}
