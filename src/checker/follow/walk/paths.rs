//! Works out which variables and which entries of tables the text of a statement names.

use crate::checker::follow::Value;
use crate::checker::follow::trace::Entry;
use crate::checker::follow::words::is_name_char;

/// Brackets are read by recursion.
const MOST_DEPTH: usize = 16;

/// Whether `name` is `path`, or an element or a field of it.
pub fn is_within(name: &str, path: &str) -> bool {
    name.strip_prefix(path)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '.', '-']))
}

/// Each path in `code`, such as `dx[2]` for `dx[d]`. One whose index cannot be worked out from `entries`
/// ends in `[`.
pub fn find(code: &str, entries: &[Entry], is_python: bool) -> Vec<String> {
    let mut reader = Reader {
        rest: code,
        entries,
        is_python,
        may_be_skipped: false,
        depth: 0,
        paths: Vec::new(),
    };
    while !reader.rest.is_empty() {
        reader.up_to(' ');
    }
    reader.paths
}

struct Reader<'a> {
    rest: &'a str,
    entries: &'a [Entry],
    is_python: bool,
    /// After `and` or `or`, a negative index is one that the condition guards against.
    may_be_skipped: bool,
    depth: usize,
    paths: Vec<String>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, mark: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(mark);
        rest.map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let (word, rest) = text.split_at(text.find(|c| !is_name_char(c)).unwrap_or(text.len()));
        self.rest = rest;
        word
    }

    /// Reads past the next `closing`. The value is that of what came before, if that was one sum.
    fn up_to(&mut self, closing: char) -> Option<Value> {
        if self.depth == MOST_DEPTH {
            self.rest = "";
        }
        self.depth += 1;
        let mut value = self.sum();
        loop {
            let mut chars = self.rest.trim_start().chars();
            match chars.next() {
                Some(c) if is_name_char(c) || "([\"'".contains(c) => {}
                next => {
                    self.rest = chars.as_str();
                    if next.is_none_or(|c| c == closing) {
                        self.depth -= 1;
                        return value;
                    }
                }
            }
            self.sum();
            value = None;
        }
    }

    fn sum(&mut self) -> Option<Value> {
        let mut value = self.product();
        while let Some(sign) = [("+", 1), ("-", -1)]
            .iter()
            .find_map(|(mark, sign)| self.take(mark).then_some(*sign))
        {
            value = combine(value, self.product(), |a, b| {
                a.checked_add(b.checked_mul(sign)?)
            });
        }
        value
    }

    fn product(&mut self) -> Option<Value> {
        let mut value = self.operand();
        loop {
            let operation = match () {
                () if self.take("*") => i64::checked_mul,
                () if !self.take("%") => return value,
                () if self.is_python => i64::checked_rem_euclid,
                () => i64::checked_rem,
            };
            value = combine(value, self.operand(), operation);
        }
    }

    fn operand(&mut self) -> Option<Value> {
        if self.take("(") {
            return self.up_to(')');
        }
        if self.take("[") {
            return self.up_to(']').and(None);
        }
        if let Some(quote) = ["\"", "'"].into_iter().find(|it| self.take(it)) {
            let (text, rest) = self.rest.split_once(quote).unwrap_or((self.rest, ""));
            self.rest = rest;
            return Some(Value::Text(text.to_owned()));
        }
        let sign = if self.take("-") { -1 } else { 1 };
        match self.word() {
            "" => None,
            word if word.starts_with(|c: char| c.is_ascii_digit()) => {
                Some(Value::Number(word.parse::<i64>().ok()? * sign))
            }
            word if sign == 1 => self.path(word),
            word => combine(self.path(word), Some(Value::Number(sign)), i64::checked_mul),
        }
    }

    fn path(&mut self, root: &'a str) -> Option<Value> {
        self.may_be_skipped |= ["and", "or"].contains(&root);
        let is_member = root == "this" && (self.take(".") || self.take("->"));
        let mut path = if is_member { self.word() } else { root }.to_owned();
        let (place, mut is_known) = (self.paths.len(), true);
        loop {
            let before = self.rest;
            let longer = if let Some(closing) = [("[", ']'), (".get(", ')')]
                .iter()
                .find_map(|(mark, closing)| self.take(mark).then_some(*closing))
            {
                self.up_to(closing)
                    .and_then(|key| self.element(&path, &key))
            } else if let Some(mark) = [".", "->"].into_iter().find(|it| self.take(it)) {
                let field = self.word();
                if self.rest.starts_with('(') {
                    break;
                }
                Some(format!("{path}{mark}{field}"))
            } else {
                self.rest = before;
                break;
            };
            match longer.filter(|_| is_known) {
                Some(longer) => path = longer,
                None => is_known = false,
            }
        }
        let entry = self.entries.iter().find(|it| is_known && it.name == path);
        self.paths
            .insert(place, if is_known { path } else { path + "[" });
        entry.map(|it| it.value.clone())
    }

    /// The path of an element, written as the language's logger writes it.
    fn element(&self, container: &str, key: &Value) -> Option<String> {
        let exists = |path: &String| self.entries.iter().any(|it| is_within(&it.name, path));
        let at = |key: &dyn std::fmt::Display| format!("{container}[{key}]");
        match *key {
            Value::Number(index) if index < 0 && self.is_python && !exists(&at(key)) => {
                let length = (0..).take_while(|it| exists(&at(it))).count() as i64;
                Some(at(&(length + index))).filter(|it| exists(it) && !self.may_be_skipped)
            }
            _ => ["", "'", "\""]
                .map(|quote| at(&format!("{quote}{key}{quote}")))
                .into_iter()
                .find(exists),
        }
    }
}

fn combine(
    left: Option<Value>,
    right: Option<Value>,
    operation: impl Fn(i64, i64) -> Option<i64>,
) -> Option<Value> {
    operation(left?.number()?, right?.number()?).map(Value::Number)
}

#[test]
fn an_index_is_worked_out_where_the_values_allow() {
    let values = [
        ("d", 3),
        ("dx[0]", 7),
        ("dx[1]", 1),
        ("step[1][0]", 5),
        ("f['U']", 1),
        ("die.way", 0),
    ];
    let entries = values.map(|(name, value)| Entry {
        name: name.into(),
        value: Value::Number(value),
        is_global: true,
    });
    for (code, paths) in [
        ("x = dx[(d + 2) % 4] - 1", "x dx[1] d"),
        ("step[dx[-1]][die.way]", "step[1][0] dx[1] die.way"),
        ("d > 3 and dx[d - 4]", "d and dx[ d"),
        ("f['U'], \"d\", this.d, dx.get(0)", "f['U'] d dx[0]"),
        (
            "dx[d], dx[g(0)], dx[0:1], die.roll(d)",
            "dx[ d dx[ g dx[ die d",
        ),
    ] {
        assert_eq!(find(code, &entries, true).join(" "), paths, "{code}");
    }
    assert!(find(&"([".repeat(10_000), &entries, true).is_empty());
}
