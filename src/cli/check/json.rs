//! A report as one JSON object. `docs/checking.md` lists the keys.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::checker::{
    Advice, EdgeFault, Fact, Finding, FindingPart, Landing, Mistake, Part, PartState, Report,
    Stage, Verdict,
};
use crate::lang::Lang;
use crate::solver::{Heading, Turn};

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: Verdict,
    cases_run: usize,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
    finding: Option<JsonFinding>,
    advice: Option<&'static str>,
    followed: Option<JsonFollowed<'a>>,
    parts: Option<BTreeMap<Part, PartState>>,
}

#[derive(Serialize)]
struct JsonFailure {
    case: String,
    expected: i128,
    got: Option<i128>,
    stage: Option<Stage>,
    mistake: Option<&'static str>,
}

#[derive(Serialize)]
struct JsonFinding {
    part: FindingPart,
    #[serde(flatten)]
    details: Value,
    case: String,
}

#[derive(Serialize)]
struct JsonFollowed<'a> {
    case: String,
    r#move: u64,
    role: &'static str,
    variable: &'a str,
    value: &'a crate::checker::Value,
}

pub fn write(report: &Report) -> io::Result<()> {
    let failure = report.failure.as_ref();
    let finding = failure.and_then(|failure| failure.finding.as_ref());
    let json = serde_json::to_string(&JsonReport {
        verdict: report.verdict(),
        cases_run: report.cases_run,
        failure: failure.map(|failure| JsonFailure {
            case: failure.case.to_string(),
            expected: failure.expected,
            got: failure.outcome.answer(),
            stage: failure.stage,
            mistake: failure.mistake.map(Mistake::name),
        }),
        finding: finding.map(|finding| JsonFinding {
            part: finding.fact.part(),
            details: details(finding),
            case: finding.case.to_string(),
        }),
        advice: failure.and_then(|failure| failure.advice).map(Advice::name),
        followed: failure
            .and_then(|failure| failure.followed.as_ref())
            .map(|followed| JsonFollowed {
                case: followed.case.to_string(),
                r#move: followed.move_number,
                role: followed.role.name(),
                variable: &followed.variable,
                value: &followed.value,
            }),
        parts: (report.parts.as_ref())
            .map(|it| Part::ALL.map(|part| (part, it.state(part))).into()),
    })?;
    writeln!(io::stdout(), "{json}")
}

fn details(finding: &Finding) -> Value {
    match finding.fact {
        Fact::Faces(ref faces) => json!({
            "rolls": faces.rolls.iter().map(|roll| roll.initial()).collect::<String>(),
            "bottom": faces.bottom,
            "expected": faces.right_bottom,
            "keeps_only_bottom": faces.keeps_only_bottom,
        }),
        Fact::Turn {
            heading,
            turn,
            landing,
        } => turn_details(heading, turn, landing.heading()),
        Fact::AlwaysTurns(made) => {
            let before = finding.case.true_move(finding.case.k() - 1);
            let heading = before.rolled();
            turn_details(heading, before.turn(), Some(heading.turned(made)))
        }
        Fact::FirstMove => {
            json!({"heading": name(Heading::East), "moved": offset(Landing::along(Heading::South))})
        }
        Fact::Step { heading, landing } => {
            json!({"heading": name(heading), "moved": offset(landing)})
        }
        Fact::Edge { edge, fault } => json!({"edge": name(edge), "fault": fault_name(fault)}),
        Fact::Region {
            cell, count, shape, ..
        } => json!({
            "cell": [cell.row() + 1, cell.col() + 1],
            "count": i64::try_from(count).ok(),
            "expected": finding.case.board().region_size(cell),
            "shape": shape,
        }),
    }
}

fn name(heading: Heading) -> &'static str {
    Lang::En.heading(heading)
}

fn turn_details(heading: Heading, turn: Turn, next: Option<Heading>) -> Value {
    let comparison = match turn {
        Turn::Clockwise => "greater",
        Turn::CounterClockwise => "less",
        Turn::Straight => "equal",
    };
    json!({
        "heading": name(heading),
        "comparison": comparison,
        "next": next.map(name),
        "expected": name(heading.turned(turn)),
    })
}

fn offset(landing: Landing) -> Option<[isize; 2]> {
    match landing {
        Landing::Moved { down, right } => Some([down, right]),
        Landing::NoPoints | Landing::Crash => None,
    }
}

fn fault_name(fault: EdgeFault) -> &'static str {
    match fault {
        EdgeFault::StopsShort => "stops_short",
        EdgeFault::Lands(Landing::STILL) => "stays",
        EdgeFault::Lands(Landing::Moved { .. }) => "wrong_cell",
        EdgeFault::Lands(Landing::NoPoints) => "no_points",
        EdgeFault::Lands(Landing::Crash) => "crash",
        EdgeFault::Tips { .. } => "wrong_bottom",
        EdgeFault::SkipsTurn => "no_turn",
        EdgeFault::KeepsOldHeading => "old_heading",
        EdgeFault::TurnsWrongly => "wrong_turn",
    }
}
