//! What a C or C++ declaration declares.

use tree_sitter::Node;

use super::edits::Edits;
use crate::checker::syntax::{children, fields};

const STARTING_WORDS: &str =
    "int long char bool auto const static vector pair std if for while return";

/// The whole numbers in a value of a C type: for each, the rest of its path and its array dimensions.
pub type Parts = Vec<(String, usize)>;

/// One name in a declaration.
pub struct Declared<'a> {
    pub name: &'a str,
    pub dimensions: usize,
    /// Functions count as pointers.
    pub is_pointer: bool,
    /// A single pointer that has been given a value, and that the source never frees by this name.
    pub may_be_followed: bool,
    /// In C++, an array's length may be known only at run time, and then no template takes it.
    pub has_variable_length: bool,
}

impl Declared<'_> {
    /// The variable's parts, given the parts of its type. Arrays of structs and of three dimensions have none.
    pub fn parts(&self, of_type: &Parts) -> impl Iterator<Item = (String, usize)> {
        let parts = of_type.iter().filter(|_| !self.is_pointer);
        let parts = parts.filter(|(rest, _)| rest.is_empty() || self.dimensions == 0);
        let parts = parts.map(|(rest, depth)| (rest.clone(), depth + self.dimensions));
        parts.filter(|(_, depth)| *depth <= 2)
    }
}

pub fn inner_declarator(node: Node) -> Option<Node> {
    match node.kind() {
        "reference_declarator" | "parenthesized_declarator" => children(node).pop(),
        _ => node.child_by_field_name("declarator"),
    }
}

pub fn declared_by<'a>(declaration: Node, edits: &Edits<'a>) -> Vec<Declared<'a>> {
    let is_local = (declaration.parent()).is_some_and(|it| it.kind() == "compound_statement");
    let mut declared = Vec::new();
    for outermost in fields(declaration, "declarator") {
        let layers: Vec<_> =
            std::iter::successors(Some(outermost), |it| inner_declarator(*it)).collect();
        let count = |kind| layers.iter().filter(|it| it.kind() == kind).count();
        // Among locals, `vector<int> die(SIDES)` reads as a function.
        let is_function = count("function_declarator") > 0 && !is_local;
        let lengths = layers
            .iter()
            .filter_map(|it| it.child_by_field_name("size"));
        let mut lengths = lengths.map(|it| it.kind());
        let has_variable_length = is_local && lengths.any(|kind| kind != "number_literal");
        let innermost = layers[layers.len() - 1];
        let names = match innermost.kind() {
            "structured_binding_declarator" => children(innermost),
            "identifier" | "field_identifier" | "type_identifier" => vec![innermost],
            _ => Vec::new(),
        };
        let has_value = match declaration.kind() {
            "field_declaration" => (outermost.next_named_sibling())
                .is_some_and(|next| fields(declaration, "default_value").contains(&next)),
            "declaration" => outermost.kind() == "init_declarator" || is_global(declaration),
            kind => kind.ends_with("parameter_declaration"),
        };
        let is_single = count("pointer_declarator") == 1
            && count("array_declarator") + count("function_declarator") == 0;
        declared.extend(names.into_iter().map(|name| Declared {
            name: edits.text(name),
            dimensions: count("array_declarator"),
            is_pointer: is_function || count("pointer_declarator") > 0,
            may_be_followed: is_single && has_value && !is_freed(edits.text(name), edits.source),
            has_variable_length,
        }));
    }
    // After a macro without a semicolon, the word that starts the next statement reads as a name.
    declared
        .retain(|it| !it.name.is_empty() && !STARTING_WORDS.split(' ').any(|word| word == it.name));
    declared
}

fn is_global(declaration: Node) -> bool {
    (declaration.parent()).is_some_and(|it| it.kind() == "translation_unit")
}

fn is_freed(name: &str, source: &str) -> bool {
    let words = source.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
    (words.windows(2)).any(|pair| matches!(pair[0], "free" | "delete") && pair[1] == name)
}
