//! Parses C, C++ and Java with tree-sitter.

use tree_sitter::{Language, Node, Parser, Tree};

pub fn parse(text: &str, grammar: &Language) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(grammar).ok()?;
    parser.parse(text, None)
}

/// Without punctuation and comments.
pub fn children(node: Node) -> Vec<Node> {
    let mut cursor = node.walk();
    let named = node.named_children(&mut cursor);
    named.filter(|it| !it.kind().ends_with("comment")).collect()
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk())
        .collect()
}

/// `modifier` is a Java keyword, such as `static`.
pub fn has_modifier(declaration: Node, modifier: &str) -> bool {
    let list = declaration.child(0).filter(|it| it.kind() == "modifiers");
    list.is_some_and(|list| {
        list.children(&mut list.walk())
            .any(|it| it.kind() == modifier)
    })
}
