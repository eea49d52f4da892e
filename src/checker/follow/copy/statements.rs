//! Puts a logging call before each statement of a C, C++ or Java function. Their grammars name most
//! statements alike. Expressions and conditional compilation are left as they are.

use tree_sitter::Node;

use super::edits::Edits;
use crate::checker::syntax::{children, fields};

/// A variable in scope.
#[derive(Clone)]
pub struct Local {
    pub name: String,
    /// The code that logs it, which is empty for a type that is not logged.
    pub logging: String,
}

/// What differs between the languages.
pub trait Dialect {
    /// A statement that gives the call its number.
    fn enter(&self) -> &'static str;
    /// A statement that logs `locals` and then `site`.
    fn log(&self, site: &str, locals: &str) -> String;
    /// The variables that `node` declares, if it is a declaration, a parameter or a loop over items.
    fn declare(&mut self, node: Node, edits: &mut Edits) -> Vec<Local>;
}

pub struct Function<'a, 's> {
    pub dialect: &'a mut dyn Dialect,
    pub edits: &'a mut Edits<'s>,
    pub name: &'s str,
    pub locals: Vec<Local>,
}

const BLOCKS: [&str; 3] = ["compound_statement", "block", "constructor_body"];
const DECLARATIONS: [&str; 2] = ["declaration", "local_variable_declaration"];

impl Function<'_, '_> {
    pub fn rewrite(mut self, definition: Node, parameters: Option<Node>, body: Node) {
        if !BLOCKS.contains(&body.kind()) {
            return;
        }
        for parameter in parameters.map(children).unwrap_or_default() {
            self.declare(parameter);
        }
        // Java lets nothing come before a call of another constructor.
        let mut statements = children(body);
        let mut start = body.start_byte() + 1;
        if statements.first().map(Node::kind) == Some("explicit_constructor_invocation") {
            start = statements.remove(0).end_byte();
        }
        self.edits.insert(start, self.dialect.enter());
        if self.is_called_in(body) {
            let site = self.site('r', definition, definition.end_byte());
            self.log(start, &site);
        }
        self.sequence(&statements);
    }

    fn is_called_in(&self, node: Node) -> bool {
        let callee = match node.kind() {
            "call_expression" => node.child_by_field_name("function"),
            "method_invocation" => node.child_by_field_name("name"),
            _ => None,
        };
        let unqualified = self.name.rsplit("::").next();
        callee.is_some_and(|callee| Some(self.edits.text(callee)) == unqualified)
            || children(node).into_iter().any(|it| self.is_called_in(it))
    }

    fn sequence(&mut self, statements: &[Node]) {
        let (outer_locals, mut rest) = (self.locals.len(), statements);
        while let [first, after @ ..] = rest {
            // A macro such as `FOR(i, n)` reads as a statement without its semicolon.
            let heads = rest.iter().take_while(|it| lacks_semicolon(**it)).count();
            if let Some(body) = rest.get(heads).filter(|_| heads > 0) {
                self.log(first.start_byte(), &self.site('s', *first, body.end_byte()));
                let site = self.site('l', rest[heads - 1], body.end_byte());
                self.body(*body, Some(&site));
                rest = &rest[heads + 1..];
                continue;
            }
            self.statement(*first);
            // Only after these is the next place sure to be reachable, which Java demands.
            let is_simple =
                first.kind() == "expression_statement" || DECLARATIONS.contains(&first.kind());
            if after.is_empty() && is_simple && !first.has_error() {
                self.log(first.end_byte(), "");
            }
            rest = after;
        }
        self.locals.truncate(outer_locals);
    }

    fn statement(&mut self, node: Node) {
        let kind = node.kind();
        if kind.starts_with("preproc") || node.is_error() {
            return;
        }
        if !BLOCKS.contains(&kind) && kind != "case_statement" {
            self.log(node.start_byte(), &self.site('s', node, node.end_byte()));
        }
        self.inside(node);
    }

    fn inside(&mut self, node: Node) {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            kind if BLOCKS.contains(&kind) => self.sequence(&children(node)),
            kind if DECLARATIONS.contains(&kind) => self.declare(node),
            "if_statement" => {
                let otherwise = field("alternative").and_then(|it| match it.kind() {
                    "else_clause" => children(it).pop(),
                    _ => Some(it),
                });
                for branch in [field("consequence"), otherwise].into_iter().flatten() {
                    self.body(branch, None);
                }
            }
            // Inside a function, what reads as a definition is a macro for a loop.
            "for_statement"
            | "while_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "function_definition" => self.repetition(node),
            "case_statement" | "switch_block_statement_group" => {
                let is_label =
                    |it: &Node| it.kind() == "switch_label" || Some(*it) == field("value");
                let mut statements = children(node);
                statements.retain(|it| !is_label(it));
                self.sequence(&statements);
            }
            "switch_rule" => {
                if let Some(body) = children(node).pop() {
                    self.body(body, None);
                }
            }
            "labeled_statement"
            | "switch_statement"
            | "switch_expression"
            | "switch_block"
            | "try_statement"
            | "try_with_resources_statement"
            | "catch_clause"
            | "finally_clause" => {
                let outer_locals = self.locals.len();
                children(node).into_iter().for_each(|it| self.inside(it));
                self.locals.truncate(outer_locals);
            }
            _ => {}
        }
    }

    fn repetition(&mut self, node: Node) {
        let outer_locals = self.locals.len();
        let starts = [fields(node, "initializer"), fields(node, "init")].concat();
        starts.into_iter().for_each(|start| self.inside(start));
        if matches!(node.kind(), "for_range_loop" | "enhanced_for_statement") {
            self.declare(node);
        }
        if let Some(body) = node.child_by_field_name("body") {
            self.body(body, Some(&self.site('l', node, node.end_byte())));
        }
        self.locals.truncate(outer_locals);
    }

    /// The body of a branch or a loop, which gets braces if it has none.
    fn body(&mut self, node: Node, each_pass: Option<&str>) {
        let is_block = BLOCKS.contains(&node.kind());
        if !is_block && node.has_error() {
            return;
        }
        if !is_block {
            self.edits.insert(node.start_byte(), "{");
        }
        if let Some(site) = each_pass {
            self.log(node.start_byte() + usize::from(is_block), site);
        }
        if is_block {
            self.sequence(&children(node));
        } else {
            self.sequence(&[node]);
            self.edits.insert(node.end_byte(), "}");
        }
    }

    fn declare(&mut self, node: Node) {
        self.locals.extend(self.dialect.declare(node, self.edits));
    }

    fn site(&self, kind: char, node: Node, end: usize) -> String {
        let body = ["body", "consequence"].map(|name| node.child_by_field_name(name));
        let heading = body.into_iter().flatten().find_map(|it| it.prev_sibling());
        let first = node.start_position().row + 1;
        let last = match node.kind() {
            "labeled_statement" => first,
            _ => heading.unwrap_or(node).end_position().row + 1,
        };
        let function = self.name.replace(['"', '\\', '\n'], " ");
        format!(
            "{kind} {} {end} {first} {last} {function}",
            node.start_byte()
        )
    }

    fn log(&mut self, at: usize, site: &str) {
        if self.edits.is_too_long() {
            return;
        }
        let mut locals = String::new();
        for (index, local) in self.locals.iter().enumerate() {
            let later = &self.locals[index + 1..];
            if later.iter().all(|inner| inner.name != local.name) {
                locals += &local.logging;
            }
        }
        self.edits.insert(at, self.dialect.log(site, &locals));
    }
}

fn lacks_semicolon(node: Node) -> bool {
    let mut cursor = node.walk();
    let last = node.children(&mut cursor).last();
    let is_call = node
        .child(0)
        .is_some_and(|it| it.kind() == "call_expression");
    node.kind() == "expression_statement" && is_call && last.is_some_and(|it| it.is_missing())
}
