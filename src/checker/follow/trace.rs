//! What a copy of a program writes as it runs. Every language writes these records, each as the
//! character U+001E and one line:
//!
//! | Record | Meaning |
//! |---|---|
//! | `g`, then a tab and `name=value` for each | All the globals, when any has changed |
//! | `l FRAME`, then the same | All the locals in scope in that call, when any has changed |
//! | `s FRAME KIND START END FIRST LAST FUNCTION` | A statement begins: see [`Site`] |
//! | `e TEXT` | The program wrote this to standard error. U+001F stands for a line end |
//! | `cut` | The copy has run its most statements, and stops |
//!
//! Calls are numbered in the order in which they begin. A name is a path, such as `die.face[2]`. A
//! value is a whole number, or `'` and a text. What lies between records is the program's standard output.

use std::collections::{HashMap, HashSet};
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::Value;
use crate::input::printable;

/// In the run's working folder.
pub const TRACE_FILE: &str = "dicewalk.trace";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Written `s`.
    Statement,
    /// The start of one pass through a loop, written `l`.
    Pass,
    /// The start of a function that calls itself, written `r`.
    Recursion,
}

/// A place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub kind: Kind,
    /// Positions that grow through the source. A loop's span holds those of its statements.
    pub span: Range<u64>,
    /// From 1. For a statement that holds others, only its heading.
    pub lines: RangeInclusive<usize>,
    pub function: String,
}

/// The variables at one moment. They are left as text, because few are ever read.
#[derive(Clone, Default, PartialEq)]
pub struct Scope {
    locals: Arc<str>,
    globals: Arc<str>,
}

/// One statement that ran.
#[derive(Clone)]
pub struct TraceStep {
    pub site: Arc<Site>,
    /// The number of the call that the statement ran in.
    pub frame: u64,
    pub before: Scope,
    /// When the next statement begins, which may be in a function that this one calls.
    pub after: Scope,
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    pub value: Value,
    pub is_global: bool,
}

#[derive(Clone, Default)]
pub struct Trace {
    pub steps: Vec<TraceStep>,
    pub was_cut: bool,
    pub stdout: String,
    /// Each piece of standard output or error, with the index of the step that wrote it.
    pub printed: Vec<(usize, String)>,
    /// In the order in which each first ran.
    pub sites: Vec<Arc<Site>>,
    /// The latest locals of each call, and the latest globals.
    locals: HashMap<u64, Arc<str>>,
    globals: Arc<str>,
}

impl Trace {
    /// Reads as far as the text makes sense. A crash can end it anywhere.
    pub fn parse(text: &str) -> Self {
        let (mut trace, mut known_sites) = (Self::default(), HashMap::new());
        for (index, piece) in text.split('\u{1e}').enumerate() {
            let printed = match piece.split_once('\n') {
                _ if index == 0 => piece,
                Some((record, rest)) if trace.read_record(record, &mut known_sites).is_some() => {
                    rest
                }
                _ => break,
            };
            trace.stdout += printed;
            trace.note_printed(printed);
        }
        trace.end_step();
        trace
    }

    fn read_record<'a>(
        &mut self,
        line: &'a str,
        known: &mut HashMap<&'a str, usize>,
    ) -> Option<()> {
        if let Some(rest) = line.strip_prefix("s ") {
            let (frame, site) = rest.split_once(' ')?;
            let frame = frame.parse().ok()?;
            if !known.contains_key(site) {
                self.sites.push(Arc::new(parse_site(site)?));
                known.insert(site, self.sites.len() - 1);
            }
            self.end_step();

            self.steps.push(TraceStep {
                site: self.sites[known[site]].clone(),
                frame,
                before: self.latest(frame),
                after: Scope::default(),
            });
        } else if let Some(text) = line.strip_prefix("e ") {
            self.note_printed(&text.replace('\u{1f}', "\n"));
        } else if line == "cut" {
            self.was_cut = true;
        } else {
            let (owner, list) = line.split_once('\t').unwrap_or((line, ""));
            match owner.strip_prefix("l ") {
                Some(frame) => _ = self.locals.insert(frame.parse().ok()?, list.into()),
                None => self.globals = (owner == "g").then_some(list)?.into(),
            }
        }
        Some(())
    }

    fn note_printed(&mut self, text: &str) {
        if !text.is_empty() {
            let step = self.steps.len().saturating_sub(1);
            self.printed.push((step, text.to_owned()));
        }
    }

    fn end_step(&mut self) {
        if let Some(last) = self.steps.len().checked_sub(1) {
            self.steps[last].after = self.latest(self.steps[last].frame);
        }
    }

    fn latest(&self, frame: u64) -> Scope {
        Scope {
            locals: self.locals.get(&frame).cloned().unwrap_or_default(),
            globals: self.globals.clone(),
        }
    }

    /// The variables of the call that runs step `index`, when step `next` begins or the trace ends.
    pub fn scope_at(&self, index: usize, next: usize) -> Scope {
        let frame = self.steps[index].frame;
        match self.steps.get(next) {
            Some(step) if step.frame == frame => step.before.clone(),
            _ => Scope {
                globals: self.steps[next - 1].after.globals.clone(),
                ..self.latest(frame)
            },
        }
    }

    /// The first step after `start` that is neither within `span` nor in a function called from there.
    pub fn exit(&self, start: usize, span: &Range<u64>) -> Option<usize> {
        let frame = self.steps[start].frame;
        (start + 1..self.steps.len()).find(|&index| {
            let step = &self.steps[index];
            step.frame < frame || (step.frame == frame && !span.contains(&step.site.span.start))
        })
    }
}

impl Scope {
    /// The locals, and then the globals that they do not hide.
    pub fn entries(&self) -> Vec<Entry> {
        let read = |list: &str, is_global| -> Vec<_> {
            let pairs = list.split('\t');
            pairs.filter_map(|it| parse_entry(it, is_global)).collect()
        };
        let (mut entries, mut globals) = (read(&self.locals, false), read(&self.globals, true));
        name_members_plainly(&mut entries);
        let hidden: HashSet<_> = entries.iter().map(|it| root(&it.name)).collect();
        globals.retain(|it| !hidden.contains(root(&it.name)));
        entries.extend(globals);
        entries
    }
}

/// A method calls `this.total` just `total`, unless a local has that name.
fn name_members_plainly(locals: &mut [Entry]) {
    let roots: Vec<_> = locals.iter().map(|it| root(&it.name).to_owned()).collect();
    for entry in locals {
        let member = (entry.name.strip_prefix("this.")).or(entry.name.strip_prefix("this->"));
        if let Some(member) = member.filter(|it| !roots.iter().any(|local| local == root(it))) {
            entry.name = member.to_owned();
        }
    }
}

/// The variable that a path starts from.
pub fn root(path: &str) -> &str {
    path.split(['[', '.', '-']).next().unwrap_or(path)
}

fn parse_site(text: &str) -> Option<Site> {
    let words: Vec<_> = text.splitn(6, ' ').collect();
    let [kind, start, end, first, last, function] = words[..] else {
        return None;
    };
    Some(Site {
        kind: match kind {
            "l" => Kind::Pass,
            "r" => Kind::Recursion,
            _ => Kind::Statement,
        },
        span: start.parse().ok()?..end.parse().ok()?,
        lines: first.parse().ok()?..=last.parse().ok()?,
        function: printable(function),
    })
}

fn parse_entry(pair: &str, is_global: bool) -> Option<Entry> {
    let (name, value) = pair.split_once('=')?;
    let value = match value.parse() {
        Ok(number) => Value::Number(number),
        Err(_) => Value::Text(printable(value.strip_prefix('\'').unwrap_or(value))),
    };
    Some(Entry {
        name: printable(name),
        value,
        is_global,
    })
}
