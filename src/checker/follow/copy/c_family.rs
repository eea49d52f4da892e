//! The copy of a C or C++ program. In C++, the logger's templates find out what a value is. In C, that
//! is read from the declarations.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::declarators::{Declared, Parts, declared_by, inner_declarator};
use super::edits::{Edits, parse};
use super::statements::{Dialect, Function, Local};
use crate::checker::syntax::{children, fields};
use crate::source::Language;

/// Ordinary names in C, which the C++ grammar must not see.
const CPP_KEYWORDS: [&str; 6] = ["new", "delete", "this", "class", "template", "try"];

/// Goes after the program, where it is known whether `<iostream>` was included.
const FLUSH_STREAMS: &str = "static void dw_flush_streams(void) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM) || defined(_IOSTREAM_)
    std::cout.flush();
#endif
}
";

pub fn with_logging(source: &str, language: Language) -> Option<String> {
    let is_cpp = language == Language::Cpp;
    let source = &without_target_pragmas(source);
    let mut parsed = source.clone();
    for keyword in CPP_KEYWORDS.into_iter().filter(|_| !is_cpp) {
        parsed = parsed.replace(keyword, &keyword.to_uppercase());
    }
    let tree = parse(&parsed, &tree_sitter_cpp::LANGUAGE.into())?;
    let mut edits = Edits::new(source);
    let mut program = CFamily {
        is_cpp,
        types: HashMap::new(),
        methods: HashSet::new(),
        globals: String::new(),
    };
    program.rewrite_members(tree.root_node(), "", &mut edits);
    Some(format!(
        "{}{}\n\nstatic void dw_globals(void) {{ {} }}\n{FLUSH_STREAMS}",
        include_str!("logger.h"),
        edits.apply()?,
        program.globals
    ))
}

/// The logger comes before such a line, and its templates cannot inline a library that was compiled
/// for another target. The line becomes spaces, so that every position stays.
fn without_target_pragmas(source: &str) -> String {
    let blanked = |line: &str| {
        let squeezed: String = line.split_whitespace().collect();
        match squeezed.starts_with("#pragmaGCCtarget") {
            true => " ".repeat(line.len()),
            false => line.to_owned(),
        }
    };
    let lines: Vec<_> = source.split('\n').map(blanked).collect();
    lines.join("\n")
}

struct CFamily {
    is_cpp: bool,
    /// By the name of each struct and typedef.
    types: HashMap<String, Parts>,
    /// As `Class::name`, the members of classes that are not static.
    methods: HashSet<String>,
    /// The code that logs every global.
    globals: String,
}

impl CFamily {
    /// The members of the file, of a namespace or of a class.
    fn rewrite_members(&mut self, owner: Node, namespace: &str, edits: &mut Edits) {
        for member in children(owner) {
            let field = |name| member.child_by_field_name(name);
            if let Some(kind) = field("type") {
                self.rewrite_class(kind, edits);
            }
            match member.kind() {
                "function_definition" => self.rewrite_function(member, owner, edits),
                "namespace_definition" => {
                    let name = field("name").map(|it| format!("{}::", edits.text(it)));
                    let inner = format!("{namespace}{}", name.unwrap_or_default());
                    if let Some(body) = field("body") {
                        self.rewrite_members(body, &inner, edits);
                    }
                }
                "declaration" if owner.kind() != "field_declaration_list" => {
                    let globals = self.variables(member, Some(namespace), edits);
                    self.globals
                        .extend(globals.into_iter().map(|it| it.logging));
                }
                "type_definition" => {
                    let parts = self.parts(field("type"), edits);
                    for alias in declared_by(member, edits) {
                        let parts = alias.parts(&parts).collect();
                        self.types.insert(alias.name.to_owned(), parts);
                    }
                }
                _ => self.rewrite_class(member, edits),
            }
        }
    }

    /// A C++ class gets a method that logs its fields, which may be private.
    fn rewrite_class(&mut self, node: Node, edits: &mut Edits) {
        let is_class = matches!(node.kind(), "struct_specifier" | "class_specifier");
        let Some(body) = node.child_by_field_name("body").filter(|_| is_class) else {
            return;
        };
        if !self.is_cpp {
            self.parts(Some(node), edits);
            return;
        }
        self.rewrite_members(body, "", edits);
        let members = children(body).into_iter();
        let members = members.filter(|it| it.kind() == "field_declaration");
        let members = members.filter(|it| !edits.text(*it).starts_with("static const"));
        let class = node.child_by_field_name("name");
        let class = class.map_or("", |it| edits.text(it));
        let mut logging = String::new();
        for member in members {
            let is_static = edits.text(member).split(' ').any(|it| it == "static");
            for field in declared_by(member, edits) {
                let name = field.name;
                if field.may_be_followed {
                    logging += &format!("dw_pointee(dw_path, \"{name}->\", {name}, DwRank<1>());");
                } else if !field.is_pointer {
                    logging += &format!("dw_member(dw_path, \"{name}\", {name});");
                } else if !is_static {
                    self.methods.insert(format!("{class}::{name}"));
                }
            }
        }
        let method = format!(" public: void dw_fields(int dw_path) const {{ {logging} }} ");
        edits.insert(body.end_byte() - 1, method);
    }

    fn rewrite_function(&mut self, definition: Node, owner: Node, edits: &mut Edits) {
        let mut declarators = std::iter::successors(Some(definition), |it| inner_declarator(*it));
        let Some(signature) = declarators.find(|it| it.kind() == "function_declarator") else {
            return;
        };
        let name = signature.child_by_field_name("declarator");
        let (Some(name), Some(body)) = (name, definition.child_by_field_name("body")) else {
            return;
        };
        let heading = &edits.source[definition.start_byte()..name.start_byte()];
        if heading.contains("constexpr") || heading.contains("consteval") {
            return;
        }
        let is_method = match owner.kind() {
            "field_declaration_list" => !heading.contains("static") && !heading.contains("friend"),
            _ => self.methods.contains(edits.text(name)),
        };
        let this = is_method.then(|| Local {
            name: "this".to_owned(),
            logging: "dw_field(0, \"this->\", *this);".to_owned(),
        });
        let function = Function {
            dialect: self,
            name: edits.text(name),
            edits,
            locals: this.into_iter().collect(),
        };
        function.rewrite(
            definition,
            signature.child_by_field_name("parameters"),
            body,
        );
    }

    /// A lambda that a declaration names is traced as a function, without what it captures.
    fn rewrite_lambda(&mut self, declarator: Node, edits: &mut Edits) -> Option<()> {
        let lambda = declarator.child_by_field_name("value")?;
        let body = lambda.child_by_field_name("body")?;
        let heading = &edits.source[declarator.parent()?.start_byte()..body.start_byte()];
        if lambda.kind() != "lambda_expression" || heading.contains("constexpr") {
            return None;
        }
        let signature = lambda.child_by_field_name("declarator");
        let function = Function {
            dialect: self,
            name: edits.text(inner_declarator(declarator)?),
            edits,
            locals: Vec::new(),
        };
        let parameters = signature.and_then(|it| it.child_by_field_name("parameters"));
        function.rewrite(lambda, parameters, body);
        Some(())
    }

    fn parts(&mut self, kind: Option<Node>, edits: &Edits) -> Parts {
        let Some(kind) = kind else { return Vec::new() };
        let name = edits.text(kind.child_by_field_name("name").unwrap_or(kind));
        match (kind.kind(), kind.child_by_field_name("body")) {
            ("struct_specifier", Some(body)) => {
                let mut parts = Vec::new();
                for member in children(body) {
                    let inner = self.parts(member.child_by_field_name("type"), edits);
                    let is_bits = edits.text(member).contains(':');
                    for field in declared_by(member, edits).iter().filter(|_| !is_bits) {
                        let named = |(rest, depth)| (format!(".{}{rest}", field.name), depth);
                        parts.extend(field.parts(&inner).map(named));
                    }
                }
                self.types.insert(name.to_owned(), parts.clone());
                parts
            }
            _ if self.types.contains_key(name) => self.types[name].clone(),
            ("struct_specifier" | "union_specifier", _) => Vec::new(),
            _ if name.contains("float") || name.contains("double") => Vec::new(),
            _ => vec![(String::new(), 0)],
        }
    }

    /// Only globals have a namespace, which may be empty.
    fn variables(
        &mut self,
        declaration: Node,
        namespace: Option<&str>,
        edits: &Edits,
    ) -> Vec<Local> {
        let (is_global, namespace) = (namespace.is_some(), namespace.unwrap_or_default());
        let text = edits.text(declaration);
        let has_address = !(text.split(' ').take(3)).any(|it| matches!(it, "register" | "extern"));
        let is_parameter = declaration.kind().ends_with("parameter_declaration");
        let parts = self.parts(declaration.child_by_field_name("type"), edits);
        let local = |it: Declared| {
            let name = format!("{namespace}{}", it.name);
            let is_pointer = it.is_pointer || (is_parameter && it.dimensions > 0);
            // Without `::`, a global such as `count` may be taken for the standard library's.
            let scope = if is_global { "::" } else { "" };
            let logging = if !has_address || (is_pointer && !it.may_be_followed) {
                String::new()
            } else if is_pointer && self.is_cpp {
                format!("dw_pointee(0, \"{name}->\", {scope}{name}, DwRank<1>());")
            } else if is_pointer {
                let each = parts.iter().filter_map(|(rest, depth)| {
                    let path = format!("{name}->{}", rest.strip_prefix('.')?);
                    Some(format!("if ({name}) {}", log_numbers(&path, *depth)))
                });
                each.collect()
            } else if !self.is_cpp {
                let each = |(rest, depth)| log_numbers(&format!("{name}{rest}"), depth);
                it.parts(&parts).map(each).collect()
            } else if it.has_variable_length {
                let plain = it.parts(&parts).filter(|_| text.starts_with("int "));
                plain.map(|(_, depth)| log_numbers(&name, depth)).collect()
            } else {
                format!("dw_field(0, \"{name}\", {scope}{name});")
            };
            Local { name, logging }
        };
        let names = declared_by(declaration, edits);
        names.into_iter().map(local).collect()
    }
}

impl Dialect for CFamily {
    fn enter(&self) -> &'static str {
        "const int dw_frame = dw_enter();"
    }

    fn log(&self, site: &str, locals: &str) -> String {
        format!("{locals}dw_log(dw_frame, \"{site}\");")
    }

    fn declare(&mut self, node: Node, edits: &mut Edits) -> Vec<Local> {
        for declarator in fields(node, "declarator") {
            self.rewrite_lambda(declarator, edits);
        }
        self.variables(node, None, edits)
    }
}

fn log_numbers(path: &str, dimensions: usize) -> String {
    let element = |depth: usize| format!("sizeof({path}{})", "[0]".repeat(depth));
    let (whole, one) = (element(0), element(dimensions));
    let row = element(dimensions.saturating_sub(1));
    format!("dw_numbers(\"{path}\", &{path}, {dimensions}, {whole}, {row}, {one});")
}
