//! Makes a copy of a source that writes a trace as it runs, and otherwise does what the source does.

mod c_family;
mod declarators;
mod java;
mod statements;

use tree_sitter::{Node, Parser, Tree};

use crate::source::Language;

/// A solution is a few thousand bytes.
const MOST_SOURCE_BYTES: usize = 64 << 10;
/// The logging grows as statements times locals, and a compiler takes seconds over this much.
const MOST_LOGGING_BYTES: usize = 256 << 10;
/// The syntax tree is walked by recursion.
const MOST_DEPTH: usize = 200;

/// `None` for a language or a source that cannot be followed.
pub fn with_logging(source: &str, language: Language) -> Option<String> {
    if source.len() > MOST_SOURCE_BYTES {
        return None;
    }
    match language {
        Language::Python => {
            let as_comments = source.replace('\n', "\n#");
            Some(format!("{}#{as_comments}", include_str!("python.py")))
        }
        Language::C | Language::Cpp => c_family::with_logging(source, language),
        Language::Java => java::with_logging(source),
        Language::JavaScript | Language::Rust => None,
    }
}

fn parse(text: &str, grammar: &tree_sitter::Language) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(grammar).ok()?;
    let tree = parser.parse(text, None)?;
    let mut level = vec![tree.root_node()];
    for _ in 0..MOST_DEPTH {
        level = level.into_iter().flat_map(children).collect();
    }
    level.is_empty().then_some(tree)
}

/// Without punctuation and comments.
fn children(node: Node) -> Vec<Node> {
    let mut cursor = node.walk();
    let named = node.named_children(&mut cursor);
    named.filter(|it| !it.kind().ends_with("comment")).collect()
}

fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk())
        .collect()
}

/// A source, and the text to be put into it. None of that holds a line end, so lines keep their numbers.
struct Edits<'a> {
    source: &'a str,
    insertions: Vec<(usize, String)>,
    inserted_bytes: usize,
}

impl<'a> Edits<'a> {
    fn new(source: &'a str) -> Self {
        Self {
            source,
            insertions: Vec::new(),
            inserted_bytes: 0,
        }
    }

    fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// Insertions at one place keep their order.
    fn insert(&mut self, at: usize, text: impl Into<String>) {
        let text = text.into();
        self.inserted_bytes += text.len();
        self.insertions.push((at, text));
    }

    fn is_too_long(&self) -> bool {
        self.inserted_bytes > MOST_LOGGING_BYTES
    }

    fn apply(mut self) -> Option<String> {
        if self.is_too_long() {
            return None;
        }
        self.insertions.sort_by_key(|(at, _)| *at);
        let (mut copy, mut done) = (String::new(), 0);
        for (at, text) in &self.insertions {
            copy += self.source.get(done..*at)?;
            copy += text;
            done = *at;
        }
        Some(copy + self.source.get(done..)?)
    }
}
