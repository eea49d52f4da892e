//! What a report leads with when the program's variables cannot be followed.

use super::*;
use crate::lang::Lang;
use crate::text::Told;

fn only_story(report: &Report, lang: Lang) -> (&Case, Told) {
    let [story] = &report.stories[..] else {
        panic!("{:?}", report.stories);
    };
    assert!(story.walk.is_none() && report.parts.is_none());
    (&story.case, lang.tell(report, story, 1))
}

#[test]
fn the_story_has_one_case_with_its_total_and_the_right_faces() {
    let report = report("mirrored-die", &Options::DEFAULT);
    let finding = report.failure.clone().unwrap().finding.unwrap();
    for lang in [Lang::En, Lang::Ko] {
        let (case, told) = only_story(&report, lang);
        let table = told.moves.unwrap();
        assert_eq!(*case, finding.case);
        assert!(told.result.contains(&case.walk().total().to_string()));
        assert_eq!(table.rows.len() as u64, case.k() + 1);
        assert!(
            table
                .rows
                .iter()
                .all(|(_, cells)| cells.len() == table.headings.len())
        );
        assert_eq!(table.rows[2].1[3..9].concat(), "253146");
    }
}

#[test]
fn a_fault_with_no_finding_is_told_on_the_smallest_case() {
    let report = report("sixteen-bit-total", &Options::DEFAULT);
    let (case, told) = only_story(&report, Lang::En);
    assert_eq!(*case, report.failure.as_ref().unwrap().case);
    let rows = told.moves.unwrap().rows;
    assert_eq!((rows.len(), rows[11].0), (12, case.k()));
}

#[test]
fn each_of_these_faults_gets_its_own_explanation_under_both_rules() {
    for (fault, said) in [
        ("bottom-table", "Keep three faces"),
        (
            "face-overwritten",
            "the east or south roll; the starting die",
        ),
        ("bottom-is-zero", "A is under 1"),
        ("turns-first", "Move 1 must go east"),
        ("adds-twice", "Either your C is 2 times"),
    ] {
        for rules in [Rules::Boj, Rules::Codetree] {
            let options = Options {
                rules,
                ..Options::DEFAULT
            };
            let (_, lead) = only_story(&report(fault, &options), Lang::En);
            let lead = lead.headline + &lead.detail;
            assert!(lead.contains(said), "{fault}, {rules:?}: {lead}");
        }
    }
}
