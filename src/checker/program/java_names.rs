//! Java ties a file's name to its public class and runs a class by name, so both are read from the source.

use super::problems::Warning;

const JUDGE_CLASS: &str = "Main";

#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    package: Option<String>,
    /// The class that has `main`, with `$` before a nested one.
    main: String,
    pub has_main: bool,
    pub file_stem: String,
}

impl JavaNames {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let (mut package, mut public, mut mains) = (None, None, Vec::new());
        // One entry for each open brace: the class that it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (index, &token) in tokens.iter().enumerate() {
            let next = tokens.get(index + 1).copied();
            match token {
                "package" => {
                    package = Some(
                        tokens[index + 1..]
                            .iter()
                            .copied()
                            .take_while(|&t| t != ";")
                            .collect(),
                    )
                }
                "public" if scopes.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record"
                    if next.is_some_and(|name| name.starts_with(is_name_char)) =>
                {
                    declared = next;
                    if std::mem::take(&mut is_public) {
                        public = next;
                    }
                }
                "{" => scopes.push(declared.take()),
                "}" => drop(scopes.pop()),
                "void" if next == Some("main") => mains.push(
                    scopes
                        .iter()
                        .flatten()
                        .copied()
                        .collect::<Vec<_>>()
                        .join("$"),
                ),
                _ => {}
            }
        }
        let named = |name: &str| mains.iter().find(|main| *main == name);
        let main = named(JUDGE_CLASS)
            .or(public.and_then(named))
            .or(mains.iter().find(|main| !main.is_empty()));
        Self {
            package,
            main: main
                .map_or(public.unwrap_or(JUDGE_CLASS), String::as_str)
                .to_owned(),
            has_main: !mains.is_empty(),
            file_stem: public.unwrap_or(JUDGE_CLASS).to_owned(),
        }
    }

    pub fn qualified_main(&self) -> String {
        self.package.as_ref().map_or(self.main.clone(), |package| {
            format!("{package}.{}", self.main)
        })
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let class = [&self.main, &self.file_stem]
            .into_iter()
            .find(|name| *name != JUDGE_CLASS)
            .cloned();
        class
            .map(Warning::JavaClassName)
            .into_iter()
            .chain(self.package.clone().map(Warning::JavaPackage))
            .collect()
    }
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and single marks, without comments, strings or characters.
fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let skipped = [
            ("//", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("\"", "\""),
            ("'", "'"),
        ];
        if let Some((open, close)) = skipped.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, first != '/');
        } else {
            let length = if is_name_char(first) {
                rest.find(|c| !is_name_char(c)).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            tokens.push(&rest[..length]);
            rest = &rest[length..];
        }
        rest = rest.trim_start();
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => drop(chars.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

#[test]
fn names_come_from_code_and_not_from_comments_or_strings() {
    let main =
        "public static void main(String[] a) { char c = '{'; String s = \"\\\" class Fake {\"; }";
    let names = JavaNames::of(&format!(
        "// public class No\npackage boj.삼성;\nclass Die {{}}\npublic final class 주사위 {{ {main} }}"
    ));
    assert_eq!(
        (names.qualified_main().as_str(), names.file_stem.as_str()),
        ("boj.삼성.주사위", "주사위")
    );
    assert_eq!(
        names.warnings(),
        [
            Warning::JavaClassName("주사위".into()),
            Warning::JavaPackage("boj.삼성".into())
        ]
    );

    let names = JavaNames::of(&format!(
        "/* package a; */ class Main {{ static class P {{}} {main} }}"
    ));
    assert_eq!(
        (names.qualified_main().as_str(), names.warnings()),
        ("Main", vec![])
    );
    assert_eq!(
        JavaNames::of(&format!("class A {{ static class B {{ {main} }} }}")).qualified_main(),
        "A$B"
    );
}
