//! Roles and parts from traces that were recorded, so that no interpreter is needed.
//! `DICEWALK_UPDATE=1 cargo test --lib recordings -- --ignored` records them again.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::parts::written;
use super::{Solution, signs};
use crate::checker::follow::analysis::Analysis;
use crate::checker::follow::trace::{Kind, Trace};
use crate::checker::follow::tracer::Run;
use crate::checker::follow::{FIRST_RUNS, boards, parts};
use crate::checker::program::read_answer;
use crate::checker::{Monitor, Options};
use crate::solver::Rules;
use crate::source::Language;

/// Each program, its roles and its parts.
#[rustfmt::skip]
const RECORDED: [(&str, &str, &str); 7] = [
    ("heading-starts-at-three", "row=r column=c bottom=under heading=way total=total", "++x+x"),
    ("first-move-before-the-loop", "row=r column=c bottom=die[0] east=die[1] south=die[2] heading=way total=total", "+x+++"),
    ("two-faces-and-a-table", "row=r column=c bottom=under heading=way total=total", "+x+++"),
    ("faces-relative-to-heading", "row=r column=c bottom=under heading=way total=total", "++x++"),
    ("starts-heading-west", "row=r column=c bottom=die[0] east=die[1] south=die[2] heading=way total=total", "+x+++"),
    ("Step", STARTER_ROLES, "+...."),
    ("Step-Edge-Faces", STARTER_ROLES, "+++.."),
];
const STARTER_ROLES: &str = "row=row column=col bottom=bottom top=top north=north east=east south=south \
    west=west heading=heading total=total";

fn solution(name: &str) -> Solution {
    match name.starts_with("Step") {
        true => written(Language::Python, name),
        false => Solution::read(&format!("faulty/{name}.py")),
    }
}

fn path(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/following/recorded");
    folder.join(name.to_lowercase() + ".trace")
}

/// The answer, and then records: the values between moves, and each statement the first time it ran.
fn thinned(run: &Run, analysis: &Analysis) -> String {
    let (trace, boundaries) = (&run.trace, analysis.move_loop.boundaries(run));
    let (mut text, mut seen) = (format!("{}\n", run.answer().unwrap()), HashSet::new());
    for (index, step) in trace.steps.iter().enumerate() {
        let (site, is_boundary) = (&step.site, boundaries.iter().any(|it| it.step == index));
        if is_boundary {
            let mut entries = step.before.entries();
            entries.retain(|it| {
                !["board[", "grid["]
                    .iter()
                    .any(|board| it.name.starts_with(board))
            });
            let values = entries
                .iter()
                .map(|it| format!("\t{}={}", it.name, it.value));
            text += &format!("g{}\n", values.collect::<String>());
        }
        let is_new =
            site.kind == Kind::Statement && step.frame == 0 && seen.insert(site.span.start);
        if is_boundary || is_new {
            let kind = if site.kind == Kind::Pass { 'l' } else { 's' };
            let (span, lines) = (&site.span, &site.lines);
            text += &format!(
                "s 0 {kind} {} {} {} {} \n",
                span.start,
                span.end,
                lines.start(),
                lines.end()
            );
        }
    }
    text
}

#[test]
#[ignore = "needs Python"]
fn the_recordings_are_what_the_copies_write() {
    for (name, ..) in RECORDED {
        let solution = solution(name);
        let study = solution.study(&Options::DEFAULT);
        let analysis = Analysis::of(&study.runs, &solution.text, &Monitor::default()).unwrap();
        let runs: Vec<_> = study.runs[..FIRST_RUNS]
            .iter()
            .map(|it| thinned(it, &analysis))
            .collect();
        if std::env::var_os("DICEWALK_UPDATE").is_some() {
            std::fs::write(path(name), runs.join("\n")).unwrap();
        }
        assert!(read(name) == runs.join("\n"), "{name}");
    }
}

fn read(name: &str) -> String {
    std::fs::read_to_string(path(name))
        .unwrap()
        .replace('\r', "")
}

#[test]
fn recorded_traces_give_these_roles_and_parts() {
    for (name, roles, parts) in RECORDED {
        let run = |(text, case): (&str, _)| {
            let (answer, records) = text.split_once('\n').unwrap();
            let records: String = records.lines().map(|it| format!("\u{1e}{it}\n")).collect();
            Run {
                case,
                outcome: read_answer(answer.as_bytes(), false),
                trace: Trace::parse(&records),
            }
        };
        let runs: Vec<_> = read(name)
            .split("\n\n")
            .zip(boards::cases(Rules::Boj))
            .map(run)
            .collect();
        let listing = solution(name).listing();
        let analysis = Analysis::of(&runs, &listing.text, &Monitor::default()).unwrap();
        let given = analysis.readings[0].variables().into_iter();
        let given: Vec<_> = given
            .map(|(role, it)| format!("{}={}", role.name(), it.name()))
            .collect();
        assert_eq!(given.join(" "), roles, "{name}");
        let (judged, _) = parts::judge(&analysis, &listing).unwrap();
        assert_eq!(signs(&judged), parts, "{name}");
    }
}
