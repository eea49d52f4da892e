//! A report as text: what to do or what was measured first, then the failing case.

use std::io::{self, Write};

use crate::checker::{Advice, Failure, Finding, Options, Outcome, Report, Verdict};
use crate::lang::Lang;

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
        return Ok(());
    };
    if let Some(advice) = failure.advice {
        let explanation = lang.explain_advice(advice);
        writeln!(out, "{}\n{}", explanation.headline, explanation.detail)?;
        if let Some(other) = advice.followed(*options) {
            writeln!(
                out,
                "{}",
                lang.check_again_with(&added_flags(options, &other))
            )?;
        }
        writeln!(out, "\n{}\n", lang.failed_on_case(report.cases_run))?;
        return write_result(out, failure, lang);
    }

    match lang.explain_failure(failure, ORIGIN) {
        Some(it) => write!(out, "{verdict}. {}\n{}\n\n", it.headline, it.detail)?,
        None => write!(out, "{verdict}. ")?,
    }
    let shown = failure.finding.as_ref().map(Finding::failing_case);
    if let Some(case) = shown.filter(|case| *case != failure.case) {
        writeln!(out, "{}\n\n{case}", lang.finding_case())?;
    }
    if failure.obstacle.is_some() {
        writeln!(out, "{}\n", lang.failed_on_case(report.cases_run))?;
        return write_result(out, failure, lang);
    }
    writeln!(out, "{}\n", lang.found_on_case(report.cases_run))?;
    write_result(out, failure, lang)?;
    match failure.outcome {
        Outcome::Answer { .. } => write_diagnosis(out, failure, lang),
        Outcome::NoAnswer { .. } => Ok(()),
        Outcome::Crash { .. } | Outcome::Timeout { .. } => {
            writeln!(out, "\n{}", lang.should_go(failure.case.k()))?;
            write_move(out, failure, lang)
        }
    }
}

fn added_flags(options: &Options, advised: &Options) -> String {
    let rules = (advised.rules != options.rules).then_some("--rules codetree");
    let count = (advised.case_count != options.case_count).then_some("--case-count");
    let flags: Vec<_> = rules.into_iter().chain(count).collect();
    flags.join(" ")
}

/// The case, its answer, and what the program made of it.
fn write_result(out: &mut impl Write, failure: &Failure, lang: Lang) -> io::Result<()> {
    writeln!(out, "{}", failure.case)?;
    writeln!(out, "{}: {}", lang.expected(), failure.expected)?;
    match failure.outcome.answer() {
        Some(got) => writeln!(out, "{}: {got}", lang.got())?,
        // The advice has named the cause, so the usual causes of a crash would only mislead.
        None if failure.advice.is_some() && failure.verdict() != Verdict::NoAnswer => {
            writeln!(out, "{}: {}", lang.got(), lang.verdict(failure.verdict()))?
        }
        None => writeln!(out, "{}", lang.what_it_did(failure, ORIGIN))?,
    }
    // A traceback only distracts from advice about the input's format.
    let is_about_format = matches!(
        failure.advice,
        Some(Advice::Header(_) | Advice::CaseCount | Advice::RulesCodetree { .. })
    );
    if let (Outcome::Crash { stderr, .. }, false) = (&failure.outcome, is_about_format) {
        for line in stderr.lines() {
            writeln!(out, "  | {line}")?;
        }
    }
    Ok(())
}

fn write_diagnosis(out: &mut impl Write, failure: &Failure, lang: Lang) -> io::Result<()> {
    writeln!(out, "\n{}", lang.first_wrong_move(failure.case.k()))?;
    write_move(out, failure, lang)?;
    writeln!(out, "{}\n", lang.what_it_did(failure, ORIGIN))?;
    writeln!(out, "{}", lang.stage(failure.stage))?;
    if let Some(mistake) = failure.mistake {
        writeln!(out, "{}: {}", lang.mistake_label(), mistake.name())?;
        writeln!(out, "{}", lang.advice(mistake))?;
    } else if failure.matches_no_mistake && failure.finding.is_none() {
        writeln!(out, "{}", lang.no_known_mistake())?;
    }
    Ok(())
}

fn write_move(out: &mut impl Write, failure: &Failure, lang: Lang) -> io::Result<()> {
    let width = lang.pick(7, 3);
    for (name, text) in lang.right_move(failure, ORIGIN) {
        writeln!(out, "  {name:width$} {text}")?;
    }
    Ok(())
}
