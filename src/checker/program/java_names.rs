//! Java ties a file's name to its public class and runs a class by name, so both are read from the source.

use std::collections::VecDeque;

use tree_sitter::Node;

use super::problems::Warning;
use crate::checker::syntax::{children, has_modifier, parse};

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
        let tree = parse(source, &tree_sitter_java::LANGUAGE.into());
        let outermost = tree
            .as_ref()
            .map(|it| children(it.root_node()))
            .unwrap_or_default();
        let package = (outermost.iter())
            .find(|node| node.kind() == "package_declaration")
            .and_then(|&node| children(node).pop())
            .map(|name| text(name, source).split_whitespace().collect());
        let public = (outermost.iter())
            .find(|&&node| has_modifier(node, "public"))
            .and_then(|&node| name(node, source));
        let mains = classes_with_main(outermost, source);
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

fn text<'a>(node: Node, source: &'a str) -> &'a str {
    source.get(node.byte_range()).unwrap_or_default()
}

fn name<'a>(declaration: Node, source: &'a str) -> Option<&'a str> {
    Some(text(declaration.child_by_field_name("name")?, source))
}

/// Outer classes come first. A `main` outside any class gives an empty name.
fn classes_with_main(outermost: Vec<Node>, source: &str) -> Vec<String> {
    let mut mains = Vec::new();
    let mut waiting = VecDeque::from([(String::new(), outermost)]);
    while let Some((class, members)) = waiting.pop_front() {
        for member in members {
            let body = member.child_by_field_name("body");
            match (member.kind(), name(member, source), body) {
                ("method_declaration", Some("main"), _) => mains.push(class.clone()),
                ("method_declaration" | "constructor_declaration", ..) => {}
                (_, Some(name), Some(body)) if class.is_empty() => {
                    waiting.push_back((name.to_owned(), children(body)));
                }
                (_, Some(name), Some(body)) => {
                    waiting.push_back((format!("{class}${name}"), children(body)));
                }
                // The members of an enum, and whatever surrounds syntax that the grammar lacks.
                ("enum_body_declarations" | "ERROR", ..) => {
                    waiting.push_back((class.clone(), children(member)));
                }
                _ => {}
            }
        }
    }
    mains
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
    let names = JavaNames::of(&format!("@Deprecated public enum A {{ X; {main} }}"));
    assert!(names.has_main && names.file_stem == "A" && names.qualified_main() == "A");
}
