//! The text of the statements in a trace.

use super::paths;
use crate::checker::crash::{Listing, SourceLine};
use crate::checker::follow::trace::{Entry, Site, Trace};
use crate::checker::follow::words;
use crate::source::Language;

/// Python's positions are this many times the line, plus the column.
const LINE_POSITIONS: u64 = 10_000;
/// A line that gives a table its entries has at least this many, unless they follow on later lines.
const FEWEST_ENTRIES: usize = 3;
const MOST_TABLE_LINES: usize = 12;

pub struct Code<'a> {
    listing: &'a Listing,
    trace: &'a Trace,
    /// The offset of each line from the first, and then the end.
    line_starts: Vec<usize>,
}

impl<'a> Code<'a> {
    pub fn new(listing: &'a Listing, trace: &'a Trace) -> Self {
        let later_lines = listing.text.match_indices('\n').map(|(at, _)| at + 1);
        let mut line_starts = vec![0];
        line_starts.extend(later_lines.chain([listing.text.len()]));
        Self {
            listing,
            trace,
            line_starts,
        }
    }

    fn is_python(&self) -> bool {
        self.listing.language == Language::Python
    }

    fn offset(&self, position: u64) -> Option<usize> {
        if !self.is_python() {
            return Some(position as usize);
        }
        let line = ((position / LINE_POSITIONS) as usize).checked_sub(1)?;
        Some(self.line_starts.get(line)? + (position % LINE_POSITIONS) as usize)
    }

    /// The statement alone, without a comment or the others on its line.
    pub fn text(&self, site: &Site) -> String {
        let starts = self.trace.sites.iter().map(|it| it.span.start);
        let next = starts.filter(|it| *it > site.span.start).min();
        let ends = [
            next.and_then(|it| self.offset(it)),
            self.line_starts.get(*site.lines.end()).copied(),
            (!self.is_python()).then_some(site.span.end as usize),
        ];
        let span = (self.offset(site.span.start)).zip(ends.into_iter().flatten().min());
        let text = span.and_then(|(start, end)| self.listing.text.get(start..end));
        let comment = if self.is_python() { "#" } else { "//" };
        let lines = text.unwrap_or_default().lines();
        Vec::from_iter(lines.filter_map(|it| it.split(comment).next())).join(" ")
    }

    /// What the statement names, when the variables are `entries`.
    pub fn paths(&self, site: &Site, entries: &[Entry]) -> Vec<String> {
        let text = self.text(site);
        // A comprehension's own variable may hide one that is logged.
        let mut visible = entries.to_vec();
        for (counters, _) in (text.split(" for ").skip(1)).filter_map(|it| it.split_once(" in ")) {
            visible.retain(|it| !words::mentions(counters, &it.name));
        }
        paths::find(&text, &visible, self.is_python())
    }

    pub fn line(&self, site: &Site) -> Option<SourceLine> {
        self.listing.lines(site.lines.clone())
    }

    /// The first line that assigns to `name`, with the lines that its brackets run on to.
    pub fn definition(&self, name: &str) -> Option<SourceLine> {
        let lines = || self.listing.text.lines();
        let first = 1 + lines().position(|it| words::assigns(it, name))?;
        let mut open = 0;
        let is_closed = |line: &str| {
            open += line.matches(['(', '[', '{']).count() as isize;
            open -= line.matches([')', ']', '}']).count() as isize;
            open <= 0
        };
        let mut rest = lines().skip(first - 1).take(MOST_TABLE_LINES);
        let last = first + rest.position(is_closed).unwrap_or_default();
        self.listing.lines(first..=last)
    }

    /// The definition of `name`, if that lists its entries.
    pub fn table(&self, name: &str) -> Option<SourceLine> {
        self.definition(name).filter(|line| {
            let entries = line.text.split_once('=').unwrap_or_default().1;
            entries.split(',').count() >= FEWEST_ENTRIES && !words::mentions(entries, "for")
        })
    }
}
