//! Reads the source as text, so that the window is covered without being built. No files may import one another in a
//! circle, and the tables of layers in docs/architecture.md must hold.

#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// A path such as `solver::board`. The crate's root is the empty path.
type Names = Vec<String>;

/// What one file defines and mentions, outside its tests.
#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// The path behind each name that a `use` brings in.
    used: BTreeMap<String, Names>,
    /// This crate's modules that are brought in whole, with `*`.
    globs: Vec<Names>,
    /// The paths in the code and in private `use` lines. To re-export an item is not to mention it.
    mentioned: BTreeSet<Names>,
}

impl Module {
    fn add_use(&mut self, mut path: Names, tree: &UseTree, is_private: bool) {
        let (item, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_private);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_use(path.clone(), tree, is_private));
            }
            UseTree::Glob(_) => {
                let is_own = matches!(path[0].as_str(), "crate" | "super" | "self");
                return self.globs.extend(is_own.then_some(path));
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if item != "self" {
            path.push(item.to_string());
        }
        if is_private {
            self.mentioned.insert(path.clone());
        }
        self.used
            .insert(alias.unwrap_or_else(|| path.last().unwrap().clone()), path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let is_cfg_test = attribute
            .meta
            .require_list()
            .is_ok_and(|list| list.tokens.to_string() == "test");
        is_cfg_test || attribute.path().is_ident("test")
    })
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Mod(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => return,
        };
        if !is_for_tests(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(
            Names::new(),
            &item.tree,
            matches!(item.vis, Visibility::Inherited),
        );
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }
}

/// What a path leads to.
enum Target {
    Module(Names),
    ItemIn(Names),
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read() -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![PathBuf::from("src")];
        while let Some(file) = unread.pop() {
            if file.ends_with("tests") || file.ends_with("tests.rs") || file.ends_with("main.rs") {
                continue;
            }
            if file.is_dir() {
                unread.extend(
                    fs::read_dir(file)
                        .unwrap()
                        .map(|entry| entry.unwrap().path()),
                );
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                let mut module = Module {
                    file: file.clone(),
                    ..Module::default()
                };
                module.visit_file(&syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap());
                modules.insert(module_of(&file), module);
            }
        }
        Self(modules)
    }

    /// Follows `path`, as written in the module `from`, through re-exports. `None` is another crate or a local name.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Target> {
        let Some((first, rest)) = path.split_first() else {
            return Some(Target::Module(from.to_vec()));
        };
        let module = self.0.get(from)?;
        let child = [from, std::slice::from_ref(first)].concat();
        let used = module.used.get(first);
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(from, rest),
            "super" => self.resolve(from.split_last()?.1, rest),
            // A child and a function may share a name. Only the child can have a path go on from it.
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.resolve(&child, rest),
            _ if module.defined.contains(first) => Some(Target::ItemIn(from.to_vec())),
            // `use serde::de;` and `use which::which;` name other crates.
            _ if used.is_some_and(|used| used[0] != *first || self.0.contains_key(&child)) => {
                self.resolve(from, &[used?, rest].concat())
            }
            _ if self.0.contains_key(&child) => Some(Target::Module(child)),
            _ => module.globs.iter().find_map(|glob| {
                let Target::Module(source) = self.resolve(from, glob)? else {
                    return None;
                };
                self.resolve(&source, path)
            }),
        }
    }

    /// The modules whose items `from` mentions, each with one path by which it does.
    fn imports(&self, from: &Names) -> BTreeMap<Names, String> {
        let mut imports = BTreeMap::new();
        for path in &self.0[from].mentioned {
            if let Some(Target::ItemIn(to)) = self.resolve(from, path) {
                let adds_a_child = to.starts_with(from) && path.last().unwrap() == "plugin";
                if to != *from && !adds_a_child {
                    imports.insert(to, path.join("::"));
                }
            }
        }
        imports
    }
}

fn module_of(file: &Path) -> Names {
    let stem = file.with_extension("");
    let names = stem
        .iter()
        .skip(1)
        .map(|name| name.to_str().unwrap().to_owned());
    names
        .filter(|name| name != "mod" && name != "lib")
        .collect()
}

/// The shortest chain of imports from `start` back to itself, without the repeated `start`.
fn circle_through<'a>(
    start: &'a Names,
    imports: &'a BTreeMap<&Names, BTreeMap<Names, String>>,
) -> Option<Vec<&'a Names>> {
    let mut seen = BTreeSet::new();
    let mut chains = VecDeque::from([vec![start]]);
    while let Some(chain) = chains.pop_front() {
        for next in imports[chain.last()?].keys() {
            if next == start {
                return Some(chain);
            }
            if seen.insert(next) {
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
    None
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let source = Crate::read();
    let imports: BTreeMap<_, _> = source
        .0
        .keys()
        .map(|from| (from, source.imports(from)))
        .collect();
    let (walk, die) = (
        module_of(Path::new("src/solver/walk.rs")),
        module_of(Path::new("src/solver/die.rs")),
    );
    assert!(
        imports[&walk].contains_key(&die),
        "imports are not followed through re-exports"
    );

    let mut circles = BTreeSet::new();
    for circle in source
        .0
        .keys()
        .filter_map(|start| circle_through(start, &imports))
    {
        let steps = circle.iter().zip(circle.iter().cycle().skip(1));
        let mut lines: Vec<_> = steps
            .map(|(from, to)| {
                let (file, other) = (source.0[*from].file.display(), source.0[*to].file.display());
                format!("{file} takes {} from {other}\n", imports[from][*to])
            })
            .collect();
        lines.sort();
        circles.insert(lines.concat());
    }
    assert!(
        circles.is_empty(),
        "\n{}",
        Vec::from_iter(circles).join("\n")
    );
}

/// The row of each name in the first column of the table whose header starts with `header`.
fn rows_of_table(header: &str) -> BTreeMap<String, usize> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with(header))
        .take_while(|line| line.starts_with('|'));
    let mut rows = BTreeMap::new();
    for (row, line) in table.skip(2).enumerate() {
        let names = line
            .split('|')
            .nth(1)
            .unwrap()
            .split('`')
            .skip(1)
            .step_by(2);
        rows.extend(names.map(|name| (name.trim_end_matches(".rs").to_owned(), row)));
    }
    assert!(
        !rows.is_empty(),
        "docs/architecture.md has no table that starts with {header}"
    );
    rows
}

/// Holds the children of `parent` to a table: each imports only from its own row and those above. A row that names
/// `parent` stands for the files directly in it that have no row. The parent's own file puts the rest together.
fn assert_layers(parent: &[&str], header: &str) {
    let source = Crate::read();
    let rows = rows_of_table(header);
    let row_of = |module: &Names| {
        let child = module
            .get(parent.len())
            .filter(|_| module[..parent.len()] == *parent)?;
        let is_folder = Path::new("src").join(parent.join("/")).join(child).is_dir();
        let row = rows
            .get(child)
            .or_else(|| rows.get(*parent.last().filter(|_| !is_folder)?));
        Some(*row.unwrap_or_else(|| panic!("docs/architecture.md has no row for {child}")))
    };

    let mut breaches = String::new();
    for (from, module) in &source.0 {
        let Some(own_row) = row_of(from) else {
            continue;
        };
        for (to, path) in source.imports(from) {
            if row_of(&to).is_some_and(|row| row > own_row) {
                breaches += &format!(
                    "{} takes {path} from {}\n",
                    module.file.display(),
                    source.0[&to].file.display()
                );
            }
        }
    }
    assert!(breaches.is_empty(), "\n{breaches}");
}

#[test]
fn a_module_imports_only_from_the_rows_above_its_own() {
    assert_layers(&[], "| Module");
}

#[test]
fn a_folder_of_the_window_imports_only_from_the_rows_above_its_own() {
    assert_layers(&["app"], "| Folder");
}
