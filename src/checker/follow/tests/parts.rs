//! The five parts of half-written, faulty and right programs.

use super::{Solution, follow, signs};
use crate::checker::follow::analysis::Analysis;
use crate::checker::follow::parts::judge_reading;
use crate::checker::{Ending, Monitor, Options, Part, Remark, Role};
use crate::lang::Lang;
use crate::problem::listing;
use crate::solver::Rules;
use crate::source::Language;

/// In the order in which they stand in a listing.
const SECTIONS: [&str; 5] = ["Edge", "Step", "Faces", "Score", "Turn"];

/// The game's listing with only some of its parts, which is the starter with those gaps filled.
pub fn written(language: Language, parts: &str) -> Solution {
    let whole = listing(language, Rules::Boj, Lang::En).unwrap();
    let (mut text, mut is_kept, mut indent) = (String::new(), true, 0);
    for line in whole.split_inclusive('\n') {
        let words = line.trim_start().trim_start_matches(['#', '/', ' ']);
        let depth = line.len() - line.trim_start().len();
        if let Some(section) = SECTIONS.iter().find(|it| words.starts_with(**it)) {
            (is_kept, indent) = (parts.contains(section), depth);
            if language == Language::Python {
                text += "    pass\n";
            }
        }
        is_kept |= depth < indent;
        let reads_cell = line.contains(" b = board[row]") && parts.contains("Turn");
        text += if is_kept || reads_cell { line } else { "" };
    }
    Solution { text, language }
}

#[track_caller]
fn expect(solution: &Solution, expected: &str) {
    let parts = follow(solution).parts.as_ref().map(signs);
    assert_eq!(
        parts.as_deref(),
        Some(expected),
        "{}",
        solution.text.rsplit("total = ").next().unwrap()
    );
}

fn python(parts: &str) -> Solution {
    written(Language::Python, parts)
}

#[test]
#[ignore = "needs Python"]
fn each_part_is_credited_as_soon_as_it_is_written() {
    for (parts, expected) in [
        ("", ".?..."),
        ("Step", "+...."),
        ("Step Edge", "++..."),
        ("Step Edge Faces", "+++.."),
        ("Step Edge Faces Score", "++++."),
        ("Step Edge Turn", "++..+"),
        ("Step Edge Faces Turn", "+++.+"),
        ("Step Faces", "+.+.."),
        ("Step Score", "+..+."),
        ("Step Faces Score Turn", "+.+++"),
        ("Faces Score", ".?++."),
    ] {
        expect(&python(parts), expected);
    }
}

#[test]
#[ignore = "needs GCC and Java"]
fn half_written_cpp_and_java_get_their_parts() {
    for language in [Language::Cpp, Language::Java] {
        expect(&written(language, "Step"), "+....");
        expect(&written(language, "Step Edge Faces"), "+++..");
    }
}

#[test]
#[ignore = "needs Python"]
fn one_fault_in_a_half_written_program_spoils_one_part() {
    let roll = ("east, top, west, bottom)", "east, top, bottom, west)");
    let reversal = "heading = (heading + 2) % 4";
    for (parts, (right, wrong), expected) in [
        (
            "Step",
            ("DC = [0, 1, 0, -1]", "DC = [0, 2, 0, -1]"),
            "x?...",
        ),
        (
            "Step",
            (
                "+ DR[heading], col + DC[heading]\n",
                "+ DC[heading], col + DR[heading]\n",
            ),
            "x?...",
        ),
        (
            "Step Edge",
            (reversal, "heading = (heading + 1) % 4"),
            "+x...",
        ),
        ("Step Edge", ("c < m", "c < m - 1"), "+x..."),
        ("Step Edge Faces", roll, "++x.."),
        ("Step Edge Faces Score", roll, "++x+."),
        (
            "Step Edge Faces Score",
            ("b * region", "b + region"),
            "+++x.",
        ),
    ] {
        expect(&python(parts).with(right, wrong), expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_faulty_edge_is_never_blamed_on_a_turn_that_is_not_written() {
    // A test of its own, which no fill shares.
    let test = "not inside(row + DR[heading], col + DC[heading])";
    for wrong in [
        "not (0 <= row + DR[heading] < m and 0 <= col + DC[heading] < n)",
        "not 0 <= col + DC[heading] < m - 1",
        "not 0 < col + DC[heading] < m",
    ] {
        expect(&python("Step Edge Faces").with(test, wrong), "+x+..");
    }
    // This die leaves the board on its first move, which then shows nothing of the other parts.
    expect(
        &python("Step Edge").with(test, &test["not ".len()..]),
        "?x???",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_step_that_only_reversals_try_is_not_blamed_on_the_edge() {
    let never_west = python("Step Edge Faces").with("DC = [0, 1, 0, -1]", "DC = [0, 1, 0, 1]");
    expect(&never_west, "x?+..");
}

#[test]
#[ignore = "needs Python"]
fn one_fault_in_a_whole_program_spoils_one_part() {
    let reversal = "heading = (heading + 2) % 4";
    for (right, wrong, expected) in [
        (
            "north, top, south, bottom)",
            "south, top, north, bottom)",
            "++x++",
        ),
        ("= 2, 3, 5, 4", "= 3, 3, 5, 4", "++x++"),
        ("if bottom > b", "if bottom >= b", "++++x"),
        (
            "bottom > b:\n        heading = (heading + 1) % 4\n    elif bottom",
            "top > b:\n        heading = (heading + 1) % 4\n    elif top",
            "++++x",
        ),
        ("seen = {(r, c)}", "seen = set()", "+++x+"),
        (
            reversal,
            "heading = (heading + 2) % 4\n        continue",
            "+x+++",
        ),
        (reversal, "heading = heading + 2", "+x+++"),
        (
            "not inside(row + DR[heading], col + DC[heading])",
            "not inside(col + DC[heading], row + DR[heading])",
            "+x+++",
        ),
    ] {
        expect(&python(&SECTIONS.concat()).with(right, wrong), expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn variables_that_fit_by_value_win_over_the_starters_names() {
    let mut own_faces = Solution::read("list.py").with("cnt = 0", "cnt = 1");
    own_faces.text.insert_str(0, "row = col = total = 0\nheading, top, bottom, north, east, south, west = 1, 1, 6, 2, 3, 5, 4\n");
    expect(&own_faces, "+++x+");
    // With its faces out of sight, the starter's are not taken for them.
    expect(
        &own_faces.with("[1, 2, 3, 4, 5, 6]", "bytearray([1, 2, 3, 4, 5, 6])"),
        "++?x+",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_half_written_program_with_names_of_its_own_gets_parts() {
    let mut solution = python("Step Edge Faces");
    for (name, own) in [
        ("row", "y0"),
        ("col", "x0"),
        ("heading", "way"),
        ("top", "t"),
        ("bottom", "u"),
    ] {
        solution.text = solution
            .text
            .replace(name, own)
            .replace("x0lections", "collections");
    }
    expect(&solution, "+++..");
}

#[test]
#[ignore = "needs Python, GCC and Java"]
fn no_right_solution_breaks_a_rule() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/following");
    let files = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    for path in files.filter(|it| it.is_file()) {
        let solution = Solution::read(path.to_str().unwrap());
        let (study, listing) = (solution.study(&Options::DEFAULT), solution.listing());
        let analysis = Analysis::of(&study.runs, &listing.text, &Monitor::default()).unwrap();
        let (parts, _) = judge_reading(&analysis.table, &analysis.readings[0], &listing);
        // Its points are kept only as a list.
        let expected = if path.ends_with("gains.py") {
            "+++?+"
        } else {
            "+++++"
        };
        assert_eq!(signs(&parts), expected, "{path:?}");
    }
}

#[test]
#[ignore = "needs Python, GCC and Java"]
fn each_move_has_what_it_printed_and_what_it_did() {
    for (language, comment, print) in [
        (
            Language::Python,
            "# Turn",
            "print('b', b); print('a', bottom, file=__import__('sys').stderr) #",
        ),
        (
            Language::Cpp,
            "// Turn",
            "cout << \"b \" << b << '\\n'; fprintf(stderr, \"a %d\\n\", bottom); //",
        ),
        (
            Language::Java,
            "// Turn",
            "System.out.println(\"b \" + b); System.err.println(\"a \" + bottom); //",
        ),
    ] {
        let solution = written(language, &SECTIONS.concat()).with(comment, print);
        let walk = solution.study(&Options::DEFAULT).sample_walk;
        assert_eq!((walk.moves.len(), &walk.ending), (8, &Ending::Finished));
        assert_eq!(walk.moves[1].printed, ["b 1", "a 3"], "{language:?}");
        assert_eq!(walk.printed_last, ["43"]);

        let rows = &walk.moves[1].statements;
        let told: Vec<_> = rows
            .iter()
            .flat_map(|it| Lang::En.statement_values(it))
            .collect();
        let place = |value: &str| told.iter().position(|it| it == value).expect(value);
        let order = [
            "DC[1] = 1",
            "col: 0 → 1",
            "bottom: 6 → 3",
            "B × C = 1 × 4",
            "heading: 1 → 2",
        ];
        assert!(order.map(place).is_sorted(), "{told:?}");
        assert!(rows.iter().all(|it| !it.line.text.contains("queue")));
    }
}

#[test]
#[ignore = "needs Python and GCC"]
fn the_walk_goes_as_far_as_the_program_did() {
    let crashing = python("Step Score").study(&Options::DEFAULT).sample_walk;
    let last = crashing.moves.last().unwrap();
    assert_eq!((crashing.moves.len(), last.pose.column), (6, Some(5)));
    assert!(
        Lang::En
            .walk_ending(&crashing)
            .unwrap()
            .contains("IndexError")
    );
    assert_eq!(
        last.statements.last().unwrap().line.text,
        "b = board[row][col]"
    );

    let endless = written(Language::Cpp, &SECTIONS.concat()).with("queue.pop();", "");
    let endless = endless.study(&Options::DEFAULT).sample_walk;
    assert_eq!(
        (&endless.ending, endless.moves[1].pose.column),
        (&Ending::Stopped, Some(1))
    );
}

#[test]
#[ignore = "needs Python"]
fn a_face_that_is_written_through_another_name_is_traced_into_the_function() {
    let found = follow(&Solution::read("object.py").with("old = dict(self.f)", "old = self.f"));
    let (fault, walk) = &found.faults[0];
    assert!(fault.part == Part::Faces && matches!(fault.role, Role::Face(_)));
    let writer = walk.writer(fault.move_number, fault.role, &fault.variable, &fault.value);
    let writer = &walk.moves[fault.move_number as usize].statements[writer.unwrap()];
    assert!(
        writer.depth > 0 && writer.line.text.contains("self.f["),
        "{writer:?}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_right_part_that_is_fed_by_a_wrong_one_is_not_blamed() {
    let whole = || python(&SECTIONS.concat());
    // The fill steps by the same table, and writes over the number that the turn reads.
    expect(
        &whole().with("DC = [0, 1, 0, -1]", "DC = [0, 1, 0, 0]"),
        "x++?+",
    );
    let clearing = whole().with("count += 1", "count += 1\n        board[y][x] = 0");
    expect(&clearing, "+?+x?");
    let next_cell = whole().with("b = board[row][col]", "b = board[row][col - 1]");
    expect(&next_cell, "+?+x?");
}

#[test]
#[ignore = "needs Python"]
fn a_loop_that_ends_early_and_a_bottom_that_starts_as_anything_get_roles() {
    expect(
        &Solution::read("list.py").with("d = (d + 2) % 4", "break"),
        "+.+++",
    );
    let lone_bottom = Solution::read("list.py")
        .with(
            "dice = [1, 2, 3, 4, 5, 6]",
            "dice = bytearray(6)\nunder = 1",
        )
        .with(
            "    if dice[5] >",
            "    under = [3, 5, 4, 2][d]\n    if under >",
        )
        .with("dice[5] <", "under <");
    expect(&lone_bottom, "++x++");
}

#[test]
#[ignore = "needs Java"]
fn a_crash_is_followed_to_the_next_cell_that_is_off_the_board() {
    let stale = written(Language::Java, &SECTIONS.concat())
        .with(
            "// Edge",
            "int y = row + DR[heading], x = col + DC[heading];",
        )
        .with("row += DR[heading];", "int ahead = board[y][x]; row = y;")
        .with("col += DC[heading];", "col = x;");
    let followed = follow(&stale).first_wrong().unwrap();
    assert!(["y", "x"].contains(&&*followed.variable), "{followed:?}");
    assert_eq!(followed.remark, Some(Remark::AtCrash));
}

#[test]
#[ignore = "needs Python"]
fn a_fill_that_calls_the_edges_faulty_test_is_not_blamed() {
    let whole = || python(&SECTIONS.concat());
    expect(&whole().with("c < m", "c < m - 1"), "+x+?+");
    expect(&whole().with("c < m", "c < n"), "+x+?+");
}

#[test]
#[ignore = "needs Python"]
fn a_negative_heading_that_still_indexes_its_table_is_the_turns_fault() {
    let negative = Solution::read("list.py").with("(d - 1) % 4", "d - 1");
    expect(&negative, "++++x");
    let told = Lang::En.explain_fault(&follow(&negative).faults[0].0, 1);
    assert!(
        told.headline.ends_with(Lang::En.is_no_heading()),
        "{}",
        told.headline
    );
}

#[test]
#[ignore = "needs Python"]
fn a_faulty_test_for_the_edge_at_the_end_of_a_move_is_wrong_and_not_missing() {
    let square = "not (0 <= die.ahead()[0] < N and 0 <= die.ahead()[1] < N)";
    let solution = Solution::read("object.py").with("die.ahead() not in points", square);
    expect(&solution, "+x++?");
}

#[test]
#[ignore = "needs Python"]
fn a_number_that_neither_moves_nor_tips_the_die_is_not_blamed_on_the_step() {
    let counted_from_one = Solution::read("list.py")
        .with("dx = [0, 1, 0, -1]", "dx = [0, 0, 1, 0, -1]")
        .with("dy = [1, 0, -1, 0]", "dy = [0, 1, 0, -1, 0]")
        .with("range(4)", "range(1, 5)")
        .with("= 0, 0, 0, 0", "= 0, 0, 1, 0")
        .with("(d + 2) % 4", "(d + 1) % 4 + 1")
        .with("else:", "elif d == 4:")
        .with("d == 2", "d == 3")
        .with("d == 1", "d == 2")
        .with("d == 0", "d == 1");
    let found = follow(&counted_from_one);
    assert!(signs(found.parts.as_ref().unwrap()).starts_with('?'));
    assert!(
        found
            .first_wrong()
            .is_none_or(|it| it.role == Role::Heading)
    );
}
