//! `dicewalk problem`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::common::{Common, Ran, columns, rules_flag};
use crate::lang::Lang;
use crate::problem::Statement;
use crate::solver::Phase;
use crate::solver::{Die, Side};

const PAGE_COLUMNS: usize = 78;

pub fn run(common: Common) -> Ran {
    let (lang, rules) = (common.lang, common.rules.unwrap_or_default());
    let statement = Statement::new(lang, rules);
    let die = format!("{}\n\n{}", wrap(&statement.die), net(Die::new(rules), lang));
    let mut sections = vec![
        (statement.title.as_str(), wrap(&statement.origin)),
        (lang.board_heading(), wrap(&statement.board)),
        (lang.die_heading(), die),
        (lang.move_heading(), phases(&statement, lang)),
        (lang.input_heading(), wrap(&statement.input)),
        (lang.output_heading(), wrap(&statement.output)),
        (lang.limits_heading(), statement.limits.join("\n")),
    ];
    if let Some((longest, others)) = statement.samples.split_last() {
        let others: Vec<_> = others
            .iter()
            .map(|sample| format!("K = {} → {}", sample.case.k(), sample.answer))
            .collect();
        sections.extend([
            (lang.sample_input_heading(), longest.case.to_string()),
            (lang.sample_output_heading(), longest.answer.to_string()),
            (lang.other_samples_heading(), others.join("\n")),
        ]);
    }
    if let (Some(differences), Some(link)) = (&statement.differences, statement.link) {
        let text = format!("{}\n{link}", wrap(differences));
        sections.push((lang.differences_heading(), text));
    }
    let mut out = io::stdout().lock();
    for (heading, text) in sections {
        let underline = "-".repeat(columns(heading));
        writeln!(out, "{heading}\n{underline}\n{}\n", text.trim_end())?;
    }
    let flag = rules_flag(rules);
    writeln!(out, "{}", lang.after_the_problem(flag))?;
    Ok(ExitCode::SUCCESS)
}

fn phases(statement: &Statement, lang: Lang) -> String {
    let items = (1..).zip(Phase::ALL).zip(&statement.phases);
    let item = |((number, phase), rule)| {
        wrap(&format!("{number}. {}: {rule}", lang.phase(phase))).replace('\n', "\n   ") + "\n"
    };
    items.map(item).collect()
}

/// The die unfolded, with the names of each line's faces beside it.
fn net(die: Die, lang: Lang) -> String {
    use Side::*;
    let line = |sides: &[Side]| {
        let faces: Vec<_> = sides
            .iter()
            .map(|&side| format!("[{}]", die.face(side).pips()))
            .collect();
        let names: Vec<_> = sides.iter().map(|&side| lang.side(side)).collect();
        format!("  {:^9}    {}\n", faces.concat(), names.join(", "))
    };
    [&[North][..], &[West, Top, East], &[South], &[Bottom]]
        .map(line)
        .concat()
}

/// Breaks lines between words, where a terminal would break them inside one.
fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in unbreakable_parts(text) {
        match lines.last_mut() {
            // There is room left for the indent of a numbered item.
            Some(line) if columns(line) + columns(&word) < PAGE_COLUMNS - 3 => {
                line.push(' ');
                line.push_str(&word);
            }
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}

/// The words of `text`, with those of a formula or of a cell's name kept together.
fn unbreakable_parts(text: &str) -> Vec<String> {
    const SIGNS: [char; 4] = ['×', '=', '<', '>'];
    let is_unfinished = |part: &str| part.ends_with(SIGNS) || part.rfind('(') > part.rfind(')');
    let mut parts: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match parts.last_mut() {
            Some(part) if is_unfinished(part) || word.starts_with(SIGNS) => {
                *part = format!("{part} {word}");
            }
            _ => parts.push(word.to_owned()),
        }
    }
    parts
}
