//! Quotes that a chat program or a word processor has curled.

use std::borrow::Cow;

use toml::de::DeTable;

pub const CURLED_DOUBLE: [char; 3] = ['“', '”', '„'];
const CURLED_SINGLE: [char; 2] = ['‘', '’'];

/// Curled quotes can be part of a name, so a file or a line that is valid with them keeps them.
pub fn straightened(text: &str) -> Cow<'_, str> {
    if !has_curls(text) || is_toml(text) {
        return text.into();
    }
    let lines = text.split_inclusive('\n').map(straightened_line);
    String::from_iter(lines).into()
}

fn straightened_line(line: &str) -> Cow<'_, str> {
    if !has_curls(line) || is_toml(line) {
        return line.into();
    }
    let all = line.replace(CURLED_DOUBLE, "\"");
    let all = all.replace(CURLED_SINGLE, "'");
    // A line that opens or closes a long string is not valid alone.
    if is_toml(&all) || all.contains(r#"""""#) {
        return all.into();
    }
    let outer = outer_pair_straightened(line).filter(|line| is_toml(line));
    outer.unwrap_or(all).into()
}

/// For `name = “The “best” one”`.
fn outer_pair_straightened(line: &str) -> Option<String> {
    let (before, rest) = line.split_once(CURLED_DOUBLE)?;
    let (inside, after) = rest.rsplit_once(CURLED_DOUBLE)?;
    Some(format!("{before}\"{inside}\"{after}"))
}

fn has_curls(text: &str) -> bool {
    text.contains(CURLED_DOUBLE) || text.contains(CURLED_SINGLE)
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}
