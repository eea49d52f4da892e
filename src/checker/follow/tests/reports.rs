//! Whole reports on programs of the kinds that people really write.

use super::parts::written;
use super::{Solution, signs};
use crate::checker::{
    self, Advice, Monitor, Options, Part, Remark, Report, Statement, Topic, Verdict,
};
use crate::lang::Lang;
use crate::solver::Rules;
use crate::source::Language;

fn check(solution: &Solution, rules: Rules) -> Report {
    let (options, monitor) = (
        Options {
            rules,
            ..Options::DEFAULT
        },
        Monitor::default(),
    );
    let report = checker::check(&solution.subject(), &options, None, &monitor).unwrap();
    assert!(monitor.first_failure().is_some());
    assert_eq!(monitor.sample_walk(), report.sample_walk);
    for story in &report.stories {
        assert!(story.walk.iter().all(|walk| walk.case == story.case));
    }
    report
}

fn report(name: &str) -> Report {
    check(&Solution::read(&format!("faulty/{name}.py")), Rules::Boj)
}

fn told(report: &Report, story: usize) -> String {
    let told = Lang::En.tell(report, &report.stories[story], 1);
    format!("{} {}", told.headline, told.detail)
}

fn blamed(report: &Report) -> &Statement {
    let story = &report.stories[0];
    &story.walk.as_ref().unwrap().moves[story.move_number.unwrap() as usize].statements
        [story.statement.unwrap()]
}

#[test]
#[ignore = "needs Python"]
fn each_kind_is_followed_to_its_variable_and_its_part() {
    for (name, variable, parts, said) in [
        (
            "heading-starts-at-three",
            "under",
            "++x+x",
            "from the bottom face alone",
        ),
        (
            "first-move-before-the-loop",
            "die[0]",
            "+x+++",
            "edge is in the way",
        ),
        ("two-faces-and-a-table", "under", "+x+++", "your `under` is"),
        (
            "faces-relative-to-heading",
            "under",
            "++x++",
            "It is the bottom face",
        ),
        (
            "one-edge-forgets-to-tip",
            "die[0]",
            "+x+++",
            "your faces did not tip",
        ),
        (
            "starts-heading-west",
            "die[0]",
            "+x+++",
            "tipped west while the die stepped east",
        ),
    ] {
        let report = report(name);
        assert_eq!(signs(report.parts.as_ref().unwrap()), parts, "{name}");
        assert!(
            told(&report, 0).contains(said),
            "{name}: {}",
            told(&report, 0)
        );
        assert_eq!(
            report.failure.unwrap().followed.unwrap().variable,
            variable,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_leads_with_its_error_and_its_line() {
    let typo = report("typo-in-the-turn");
    assert_eq!(
        told(&typo, 0),
        "Line 34: NameError: name 'gird' is not defined `if die[0] > gird[r][c]:`"
    );

    let off_board = report("crashes-off-the-board");
    let said = told(&off_board, 0);
    assert!(
        said.starts_with("Line 15: IndexError") && said.contains("off the board"),
        "{said}"
    );
    assert_eq!(off_board.story_of(Part::Edge), Some(0));
    let followed = off_board.failure.unwrap().followed.unwrap();
    assert_eq!(
        (&*followed.variable, followed.remark),
        ("c", Some(Remark::AtCrash))
    );
    assert_eq!(
        followed.value.number(),
        Some(followed.case.board().cols() as i64)
    );
}

#[test]
#[ignore = "needs Python"]
fn two_wrong_parts_get_a_story_each() {
    let report = report("fill-and-turn-both-wrong");
    assert_eq!(
        (report.story_of(Part::Faces), report.story_of(Part::Score)),
        (Some(0), Some(1))
    );
    let said = told(&report, 1);
    assert!(
        said.contains(" × 5, but the region at") && said.contains("has 4 cells"),
        "{said}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_entry_is_shown_with_the_line_of_its_table() {
    let report = report("wrong-entry-in-a-table");
    assert_eq!(signs(report.parts.as_ref().unwrap()), "x++?+");
    let statement = blamed(&report);
    assert!(
        Lang::En
            .statement_values(statement)
            .contains(&"STEP[2][1] = 0".to_owned())
    );
    assert_eq!(statement.tables[0].number, 3);
}

#[test]
#[ignore = "needs Python"]
fn a_half_written_program_is_told_what_to_write_next_unless_it_crashes() {
    let moving = check(&written(Language::Python, "Step Edge"), Rules::Boj);
    assert_eq!(moving.stories[0].topic, Topic::WriteNext(Part::Faces));
    assert_eq!(moving.stories[0].walk, moving.sample_walk);
    let note = |part| {
        Lang::En
            .part_note(moving.parts.as_ref().unwrap(), part)
            .unwrap()
    };
    assert_eq!(note(Part::Step), "only east and west so far");
    assert_eq!(note(Part::Edge), "met only to the east and west so far");

    let typo = written(Language::Python, "Step Edge Faces")
        .with("east, top, west, bottom)", "east, top, wset, bottom)");
    assert!(told(&check(&typo, Rules::Boj), 0).contains("NameError"));
}

#[test]
#[ignore = "needs Python"]
fn a_fill_that_does_not_end_makes_the_score_wrong() {
    let half = || written(Language::Python, "Step Edge Faces Score");
    let recursive = "def fill(r, c):
        if not inside(r, c) or board[r][c] != b:
            return 0
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)
    total += b * fill(row, col) #";
    let repeats = "keeps coming back to cells";
    for (solution, cause, line) in [
        (
            half().with("seen.add(", "print(end='') or ("),
            repeats,
            "while ",
        ),
        (
            half().with("total += b *", recursive),
            repeats,
            "return|if not inside",
        ),
        (
            half().with("queue.append", "queue.apend"),
            "inside the fill",
            "apend",
        ),
    ] {
        let report = check(&solution, Rules::Boj);
        assert!(
            signs(report.parts.as_ref().unwrap()).ends_with("x."),
            "{line}"
        );
        assert_eq!(report.story_of(Part::Score), Some(0), "{line}");
        assert!(told(&report, 0).contains(cause), "{}", told(&report, 0));
        assert!(
            line.split('|')
                .any(|it| blamed(&report).line.text.contains(it)),
            "{:?}",
            blamed(&report)
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn an_edge_whose_test_never_holds_is_wrong_at_that_test() {
    let lax = written(Language::Python, "Step Edge Faces Score").with(
        "if not inside(row + DR[heading], col + DC[heading])",
        "if col + DC[heading] > m",
    );
    let report = check(&lax, Rules::Boj);
    assert_eq!(signs(report.parts.as_ref().unwrap()), "+x++.");
    assert_eq!(report.shown_verdict(), Verdict::Crash);
    assert_eq!(blamed(&report).line.text, "if col + DC[heading] > m:");
    assert!(told(&report, 0).contains("counts from 0"));
}

#[test]
#[ignore = "needs GCC"]
fn the_test_for_the_edge_is_marked_though_the_cell_is_stored_last() {
    let report = check(&Solution::read("faulty/one-past-the-edge.cpp"), Rules::Boj);
    assert_eq!(signs(report.parts.as_ref().unwrap()), "+x+++");
    assert!(blamed(&report).line.text.contains("nx > N || ny > M"));
}

#[test]
#[ignore = "needs Python"]
fn five_right_parts_point_to_what_follows_the_last_move() {
    let late = written(Language::Python, "Step Edge Faces Score Turn")
        .with("print(total)", "print(total + (k > 2))");
    let said = told(&check(&late, Rules::Boj), 0);
    assert!(
        said.contains("with the total after the last move"),
        "{said}"
    );
}

#[test]
#[ignore = "needs GCC"]
fn a_program_for_baekjoon_is_told_to_drop_codetrees_rules() {
    let report = check(
        &Solution::read("faulty/right-but-not-for-codetree.cpp"),
        Rules::Codetree,
    );
    assert_eq!((report.stories.len(), &report.parts), (1, &None));
    assert_eq!(report.failure.unwrap().advice, Some(Advice::RulesBoj));
}
