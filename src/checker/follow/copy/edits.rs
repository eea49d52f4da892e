//! Puts text into a source, at places that its syntax tree gives.

use tree_sitter::{Language, Node, Tree};

use crate::checker::syntax::{self, children};

/// The logging grows as statements times locals, and a compiler takes seconds over this much.
const MOST_LOGGING_BYTES: usize = 256 << 10;
/// The syntax tree is walked by recursion.
const MOST_DEPTH: usize = 200;

/// `None` if the tree is too deep to walk.
pub fn parse(text: &str, grammar: &Language) -> Option<Tree> {
    let tree = syntax::parse(text, grammar)?;
    let mut level = vec![tree.root_node()];
    for _ in 0..MOST_DEPTH {
        level = level.into_iter().flat_map(children).collect();
    }
    level.is_empty().then_some(tree)
}

/// A source, and the text to be put into it. No insertion holds a line end, so lines keep their numbers.
pub struct Edits<'a> {
    pub source: &'a str,
    insertions: Vec<(usize, String)>,
    inserted_bytes: usize,
}

impl<'a> Edits<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            insertions: Vec::new(),
            inserted_bytes: 0,
        }
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// Insertions at one place keep their order.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        let text = text.into();
        self.inserted_bytes += text.len();
        self.insertions.push((at, text));
    }

    pub fn is_too_long(&self) -> bool {
        self.inserted_bytes > MOST_LOGGING_BYTES
    }

    pub fn apply(mut self) -> Option<String> {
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
