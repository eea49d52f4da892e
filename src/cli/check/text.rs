//! A report as text.

use std::io::{self, Write};

use crate::checker::{Options, Report};
use crate::lang::Lang;
use crate::text::{MoveTable, ToldCase};

/// The command line counts rows and columns as the problem does.
const ORIGIN: usize = 1;

pub fn write(report: &Report, options: &Options, lang: Lang) -> io::Result<()> {
    let out = &mut io::stdout().lock();
    let verdict = lang.verdict(report.verdict());
    let Some(failure) = &report.failure else {
        writeln!(out, "{verdict}. {}", lang.accepted_detail(report.cases_run))?;
        for &(kind, count) in &report.coverage {
            writeln!(out, "{count:6}  {}", lang.case_kind(kind))?;
        }
        return writeln!(out, "{}", lang.usage(report.usage));
    };
    let story = lang.story(failure, ORIGIN);
    if failure.advice.is_none() {
        write!(out, "{verdict}. ")?;
    }
    writeln!(out, "{}", story.lead.headline)?;
    if !story.lead.detail.is_empty() {
        writeln!(out, "{}", story.lead.detail)?;
    }
    if let Some(advised) = failure.advice.and_then(|advice| advice.followed(*options)) {
        writeln!(
            out,
            "{}",
            lang.check_again_with(&added_flags(options, &advised))
        )?;
    }
    if let Some(measured) = &story.measured {
        writeln!(out, "\n{}\n{}", measured.headline, measured.detail)?;
    }
    if let Some(mistake) = &story.mistake {
        writeln!(
            out,
            "\n{}: {}\n{}",
            lang.mistake_label(),
            mistake.headline,
            mistake.detail
        )?;
    }
    write_case(out, &story.case)?;
    if let Some(moves) = &story.moves {
        write_table(out, moves)?;
    }
    if let Some(ran) = &story.lines {
        writeln!(out, "\n{}", ran.caption)?;
        for (number, line) in &ran.lines {
            writeln!(out, "{number:5} | {line}")?;
        }
    }
    story.smallest.map_or(Ok(()), |it| write_case(out, &it))
}

fn added_flags(options: &Options, advised: &Options) -> String {
    let rules = (advised.rules != options.rules).then_some("--rules codetree");
    let count = (advised.case_count != options.case_count).then_some("--case-count");
    let flags: Vec<_> = rules.into_iter().chain(count).collect();
    flags.join(" ")
}

fn write_case(out: &mut impl Write, told: &ToldCase) -> io::Result<()> {
    writeln!(out, "\n{}\n\n{}\n{}", told.caption, told.case, told.result)?;
    (told.stderr.lines()).try_for_each(|line| writeln!(out, "  | {line}"))
}

fn write_table(out: &mut impl Write, table: &MoveTable) -> io::Result<()> {
    let mut lines = vec![table.headings.clone()];
    lines.extend((table.rows.iter()).map(|(_, cells)| cells.iter().map(String::as_str).collect()));
    writeln!(out, "\n{}", table.caption)?;
    for cells in &lines {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let widest = lines.iter().map(|other| width(other[column])).max();
            line += cell;
            line += &" ".repeat(widest.unwrap_or_default() + 2 - width(cell));
        }
        writeln!(out, "  {}", line.trim_end())?;
    }
    Ok(())
}

/// A terminal gives each Hangul syllable two columns.
fn width(text: &str) -> usize {
    text.chars().count() + text.matches(|c| ('가'..='힣').contains(&c)).count()
}
