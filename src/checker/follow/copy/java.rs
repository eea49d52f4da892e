//! The copy of a Java program. Locals are passed to the logger, which reads fields by reflection.

use tree_sitter::Node;

use super::statements::{Dialect, Function, Local};
use super::{Edits, children, fields, parse};

pub fn with_logging(source: &str) -> Option<String> {
    let tree = parse(source, &tree_sitter_java::LANGUAGE.into())?;
    let mut edits = Edits::new(source);
    rewrite_members(tree.root_node(), &mut edits);
    Some(edits.apply()? + include_str!("Logger.java"))
}

fn rewrite_members(owner: Node, edits: &mut Edits) {
    for member in children(owner) {
        let field = |name| member.child_by_field_name(name);
        if member.kind() == "enum_body_declarations" {
            rewrite_members(member, edits);
        }
        let (Some(name), Some(body)) = (field("name"), field("body")) else {
            continue;
        };
        let (name, is_static) = (edits.text(name), has_modifier(member, "static", edits));
        match member.kind() {
            "method_declaration" | "constructor_declaration" => {
                let this = (!is_static).then(|| local("this"));
                let function = Function {
                    dialect: &mut Java,
                    edits,
                    name,
                    locals: this.into_iter().collect(),
                };
                function.rewrite(member, field("parameters"), body);
            }
            "class_declaration" | "enum_declaration" | "record_declaration" => {
                // A class announces itself, because reading its fields sooner would initialise it early.
                if member.kind() == "class_declaration" && (is_static || owner.kind() == "program")
                {
                    let announce =
                        format!("static {{ DicewalkLogger.classes.add({name}.class); }}");
                    edits.insert(body.start_byte() + 1, announce);
                }
                rewrite_members(body, edits);
            }
            _ => {}
        }
    }
}

fn has_modifier(node: Node, modifier: &str, edits: &Edits) -> bool {
    let lists = children(node).into_iter();
    let mut lists = lists.filter(|it| it.kind() == "modifiers");
    lists.any(|it| {
        edits
            .text(it)
            .split_whitespace()
            .any(|word| word == modifier)
    })
}

/// Whether a lambda or a class in `node` uses `name`.
fn captures(node: Node, name: &str, is_inside: bool, edits: &Edits) -> bool {
    let is_inside = is_inside || matches!(node.kind(), "lambda_expression" | "class_body");
    (is_inside && edits.text(node) == name)
        || (children(node).into_iter()).any(|it| captures(it, name, is_inside, edits))
}

fn local(name: &str) -> Local {
    Local {
        name: name.to_owned(),
        logging: format!(", \"{name}\", {name}"),
    }
}

struct Java;

impl Dialect for Java {
    fn enter(&self) -> &'static str {
        "final int dicewalkFrame = DicewalkLogger.enter();"
    }

    fn log(&self, site: &str, locals: &str) -> String {
        format!("DicewalkLogger.log(dicewalkFrame, \"{site}\"{locals});")
    }

    fn declare(&mut self, node: Node, edits: &mut Edits) -> Vec<Local> {
        let mut names: Vec<_> = node.child_by_field_name("name").into_iter().collect();
        for declarator in fields(node, "declarator") {
            // Reading a local that may not be assigned does not compile, so each gets a value.
            if declarator.child_by_field_name("value").is_none() {
                // With a value, a final one could not be assigned, and a lambda could not use one that is.
                let name = declarator
                    .child_by_field_name("name")
                    .map_or("", |it| edits.text(it));
                let is_captured = node
                    .parent()
                    .is_some_and(|it| captures(it, name, false, edits));
                if is_captured || has_modifier(node, "final", edits) {
                    continue;
                }
                let is_array = declarator.child_by_field_name("dimensions").is_some();
                let value = match node.child_by_field_name("type").map(|it| it.kind()) {
                    Some("integral_type" | "floating_point_type") if !is_array => " = 0",
                    Some("boolean_type") if !is_array => " = false",
                    _ => " = null",
                };
                edits.insert(declarator.end_byte(), value);
            }
            names.extend(declarator.child_by_field_name("name"));
        }
        let names = names.into_iter().map(|name| edits.text(name));
        names.filter(|name| *name != "_").map(local).collect()
    }
}
