//! What a report leads with.

use super::*;
use crate::lang::Lang;

#[test]
fn the_story_has_one_case_with_its_total_and_the_right_faces() {
    let failure = failure("mirrored-die");
    for lang in [Lang::En, Lang::Ko] {
        let story = lang.story(&failure, 1);
        let (case, table) = (&story.case.case, story.moves.unwrap());
        assert_eq!(*case, failure.finding.as_ref().unwrap().failing_case());
        assert!(story.case.result.contains(&case.walk().total().to_string()));
        assert_eq!(table.rows.len() as u64, case.k() + 1);
        assert!(
            table
                .rows
                .iter()
                .all(|(_, cells)| cells.len() == table.headings.len())
        );
        assert_eq!(table.rows[2].1[3..9].concat(), "253146");
        assert_eq!(story.smallest.unwrap().case, failure.case);
    }
}

#[test]
fn a_fault_with_no_finding_is_told_on_the_smallest_case_alone() {
    let failure = failure("sixteen-bit-total");
    let story = Lang::En.story(&failure, 1);
    assert!(story.smallest.is_none() && story.case.case == failure.case);
    let rows = story.moves.unwrap().rows;
    assert_eq!((rows.len(), rows[11].0), (12, failure.case.k()));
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
            let lead = Lang::En
                .story(&report(fault, &options).failure.unwrap(), 1)
                .lead;
            let lead = lead.headline + &lead.detail;
            assert!(lead.contains(said), "{fault}, {rules:?}: {lead}");
        }
    }
}
