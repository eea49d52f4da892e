//! A report as text.

use std::io::{self, Write};

use crate::checker::{Advice, Options, Part, PartState, Report, Story, Topic, TracedMove};
use crate::cli::common::columns;
use crate::lang::Lang;
use crate::text::{Explanation, MoveTable, Told};

/// The command line counts rows and columns as the problem does.
const ORIGIN: usize = 1;

pub fn write(report: &Report, options: &Options, lang: Lang) -> io::Result<()> {
    let out = &mut io::stdout().lock();
    let verdict = lang.verdict(report.shown_verdict());
    let (Some(failure), Some((lead, others))) = (&report.failure, report.stories.split_first())
    else {
        writeln!(out, "{verdict}. {}", lang.accepted_detail(report.cases_run))?;
        for &(kind, count) in &report.coverage {
            writeln!(out, "{count:6}  {}", lang.case_kind(kind))?;
        }
        writeln!(out, "{}", lang.usage(report.usage))?;
        return write_parts(out, report, lang);
    };
    if failure.advice.is_none() {
        write!(out, "{verdict}. ")?;
    }
    let told = lang.tell(report, lead, ORIGIN);
    write_fact(out, &told, lang)?;
    if let Some(change) = change_of_flags(failure.advice, options, lang) {
        writeln!(out, "{change}")?;
    }
    write_parts(out, report, lang)?;
    write_evidence(out, lead, &told, lang)?;
    for story in others {
        let told = lang.tell(report, story, ORIGIN);
        let part = story.part().map_or("", |part| lang.part(part));
        writeln!(out, "\n--- {part} ---")?;
        write_fact(out, &told, lang)?;
        write_evidence(out, story, &told, lang)?;
    }
    let is_told =
        |story: &Story| story.case == failure.case || matches!(story.topic, Topic::WriteNext(_));
    if failure.is_diagnosed() && !report.stories.iter().any(is_told) {
        let result = lang.result(failure.expected, &failure.outcome);
        let caption = lang.smallest_case();
        writeln!(out, "\n{caption}\n\n{}\n{result}", failure.case)?;
    }
    Ok(())
}

fn change_of_flags(advice: Option<Advice>, options: &Options, lang: Lang) -> Option<String> {
    const CODETREE: &str = "--rules codetree";
    if advice == Some(Advice::RulesBoj) {
        return Some(lang.check_again_without(CODETREE));
    }
    let advised = advice?.followed(*options)?;
    let rules = (advised.rules != options.rules).then_some(CODETREE);
    let count = (advised.case_count != options.case_count).then_some("--case-count");
    let flags: Vec<_> = rules.into_iter().chain(count).collect();
    Some(lang.check_again_with(&flags.join(" ")))
}

fn write_fact(out: &mut impl Write, told: &Told, lang: Lang) -> io::Result<()> {
    writeln!(out, "{}", told.headline)?;
    if !told.detail.is_empty() {
        writeln!(out, "{}", told.detail)?;
    }
    if let Some(Explanation { headline, detail }) = &told.mistake {
        writeln!(out, "\n{}: {headline}\n{detail}", lang.mistake_label())?;
    }
    Ok(())
}

fn write_parts(out: &mut impl Write, report: &Report, lang: Lang) -> io::Result<()> {
    let Some(parts) = &report.parts else {
        return Ok(());
    };
    let row = |part| {
        let mark = match parts.state(part) {
            PartState::Right => '✓',
            PartState::Wrong => '✗',
            PartState::Missing => '○',
            PartState::Unseen => '?',
        };
        let state = lang.part_state(parts.state(part));
        let note = lang.part_note(parts, part).map(|it| format!(" ({it})"));
        vec![
            format!("{mark} {}", lang.part(part)),
            format!("{state}{}", note.unwrap_or_default()),
        ]
    };
    writeln!(out)?;
    write_columns(out, &Part::ALL.map(row))
}

/// The story's case, a table of its moves, and what the wrong move did.
fn write_evidence(out: &mut impl Write, story: &Story, told: &Told, lang: Lang) -> io::Result<()> {
    writeln!(out, "\n{}\n\n{}\n{}", told.caption, story.case, told.result)?;
    (told.stderr.lines()).try_for_each(|line| writeln!(out, "  | {line}"))?;
    told.moves.iter().try_for_each(|it| write_table(out, it))?;
    let Some(walk) = story.walk.as_ref().filter(|it| it.has_die()) else {
        return Ok(());
    };
    let Some(number) = story.move_number else {
        write_table(out, &lang.own_table(walk, ORIGIN))?;
        return lang
            .walk_ending(walk)
            .map_or(Ok(()), |it| writeln!(out, "{it}"));
    };
    let made = walk.moves.get(number as usize);
    match made.filter(|made| !made.statements.is_empty()) {
        Some(made) if number == 0 => write_move(out, lang.start_did(), made, story.statement, lang),
        Some(made) => write_move(out, &lang.move_did(number), made, story.statement, lang),
        None => Ok(()),
    }
}

fn write_move(
    out: &mut impl Write,
    caption: &str,
    made: &TracedMove,
    blamed: Option<usize>,
    lang: Lang,
) -> io::Result<()> {
    writeln!(out, "\n{caption}")?;
    for (index, statement) in made.statements.iter().enumerate() {
        let (is_blamed, indent) = (blamed == Some(index), "  ".repeat(statement.depth));
        let (mark, line) = (if is_blamed { '>' } else { ' ' }, &statement.line);
        writeln!(out, "{mark}{:4} | {indent}{}", line.number, line.text)?;
        let values = lang.statement_values(statement);
        if !values.is_empty() {
            writeln!(out, "      | {indent}    {}", values.join(", "))?;
        }
        for table in statement.tables.iter().filter(|_| is_blamed) {
            writeln!(out, "{:5} | {indent}    {}", table.number, table.text)?;
        }
    }
    if !made.printed.is_empty() {
        writeln!(out, "\n{}", lang.move_printed())?;
    }
    made.printed
        .iter()
        .try_for_each(|line| writeln!(out, "  | {line}"))
}

fn write_table(out: &mut impl Write, table: &MoveTable) -> io::Result<()> {
    let mut lines = vec![table.headings.iter().map(|it| it.to_string()).collect()];
    lines.extend(table.rows.iter().map(|(_, cells)| cells.clone()));
    writeln!(out, "\n{}", table.caption)?;
    write_columns(out, &lines)
}

fn write_columns(out: &mut impl Write, lines: &[Vec<String>]) -> io::Result<()> {
    for cells in lines {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let widest = lines.iter().map(|other| columns(&other[column])).max();
            line += cell;
            line += &" ".repeat(widest.unwrap_or_default() + 2 - columns(cell));
        }
        writeln!(out, "  {}", line.trim_end())?;
    }
    Ok(())
}
