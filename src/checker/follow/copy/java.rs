//! The copy of a Java program. Locals are passed to the logger, which reads fields by reflection.

use tree_sitter::Node;

use super::edits::{Edits, parse};
use super::statements::{Dialect, Function, Local};
use crate::checker::syntax::{children, fields, has_modifier};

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
        let (name, is_static) = (edits.text(name), has_modifier(member, "static"));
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
                    let others = [children(owner), children(body)].concat().into_iter();
                    let early: String = (others.filter(|it| has_only_literals(*it)))
                        .filter_map(|it| it.child_by_field_name("name"))
                        .map(|it| format!("DicewalkLogger.initialise({}.class);", edits.text(it)))
                        .collect();
                    let announce =
                        format!("static {{ DicewalkLogger.classes.add({name}.class); {early} }}");
                    edits.insert(body.start_byte() + 1, announce);
                }
                rewrite_members(body, edits);
            }
            _ => {}
        }
    }
}

/// Whether `node` is a class that can be initialised early, with nothing changed. A die in its static
/// fields would otherwise not exist before the first roll.
fn has_only_literals(node: Node) -> bool {
    fn is_literal(node: Node) -> bool {
        !matches!(node.kind(), "identifier" | "object_creation_expression")
            && children(node).into_iter().all(is_literal)
    }
    let is_harmless = |member: Node| match member.kind() {
        "static_initializer" => false,
        "field_declaration" if has_modifier(member, "static") => {
            let declarators = fields(member, "declarator").into_iter();
            declarators
                .flat_map(|it| fields(it, "value"))
                .all(is_literal)
        }
        _ => true,
    };
    let mut members = fields(node, "body").into_iter().flat_map(children);
    node.kind() == "class_declaration"
        && node.child_by_field_name("superclass").is_none()
        && members.all(is_harmless)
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
                // A final local with a value could not be assigned later, and a lambda could not use a
                // local that is assigned twice.
                let name = declarator
                    .child_by_field_name("name")
                    .map_or("", |it| edits.text(it));
                let is_captured = node
                    .parent()
                    .is_some_and(|it| captures(it, name, false, edits));
                if is_captured || has_modifier(node, "final") {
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
