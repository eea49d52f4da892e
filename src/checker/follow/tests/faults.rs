//! Faults of the kinds that learners make.

use super::{Solution, first_failure, follow, follow_with, label, signs};
use crate::checker::{Followed, Options, Remark, Role, Value};
use crate::lang::Lang;
use crate::solver::{Rules, Side};

/// Follows a change, and checks the result against the solution's own print statements.
#[track_caller]
fn expect(name: &str, right: &str, wrong: &str, variable: &str) -> Followed {
    let options = Options::DEFAULT;
    let solution = Solution::read(name);
    let changed = solution.clone().with(right, wrong);
    let built = label::printing(&changed, &options).unwrap();
    let failure = first_failure(&built, &options).unwrap();
    let found = changed.follow(&built, &failure, &options);
    let (followed, walk) = found
        .followed
        .unwrap_or_else(|| panic!("silent on {wrong}"));
    let unchanged = label::printing(&solution, &options).unwrap();
    let label = label::first_wrong(&solution, &unchanged, &built, &followed.case).unwrap();
    assert!(label.bears_out(&followed), "{wrong}: {followed:?}");
    assert!(
        followed.variable.starts_with(variable),
        "{wrong}: {followed:?}"
    );
    assert!(followed.case.k() <= followed.move_number + 4);

    assert_eq!(walk.case.board(), followed.case.board());
    let number = followed.move_number;
    assert!(
        walk.writer(number, followed.role, &followed.variable, &followed.value)
            .is_some(),
        "{wrong}"
    );
    followed
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_side_is_found_before_it_reaches_the_bottom() {
    let roll = "dice[4], dice[0], dice[5], dice[1]";
    let followed = expect(
        "list.py",
        roll,
        "dice[4], dice[5], dice[0], dice[1]",
        "dice[1]",
    );
    let (number, value) = (followed.move_number, &followed.value);
    let expected = followed.expected.as_ref().unwrap();
    assert_eq!(
        Lang::En.followed_fact(&followed),
        format!(
            "After move {number}, rolling north, your `dice[1]` is {value}. It is the north face, which should be {expected}."
        )
    );
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_start_is_move_0_unless_exchanged_rolls_give_the_same_values() {
    let start = "[1, 2, 3, 4, 5, 6]";
    assert_eq!(
        expect("list.py", start, "[1, 3, 3, 4, 5, 6]", "dice[1]").move_number,
        0
    );
    assert_eq!(
        expect("list.py", start, "[6, 2, 3, 4, 5, 1]", "dice[5]").move_number,
        0
    );
    assert_eq!(
        expect("list.py", "= 0, 0, 0, 0", "= 0, 0, 1, 0", "d").move_number,
        0
    );
    assert_eq!(
        expect("list.py", "= 0, 0, 0, 0", "= 1, 1, 0, 0", "x").move_number,
        0
    );
    let mirrored = expect("list.py", start, "[1, 5, 3, 4, 2, 6]", "dice[5]");
    assert_eq!(mirrored.remark, Some(Remark::RollsOrStartMirrored));
}

#[test]
#[ignore = "needs Python"]
fn a_faulty_turn_or_step_is_not_taken_for_the_programs_code_of_headings() {
    expect(
        "list.py",
        "> board[nx][ny]:\n        d = (d + 1) % 4\n    elif dice[5] <",
        "< board[nx][ny]:\n        d = (d + 1) % 4\n    elif dice[5] >",
        "d",
    );
    expect(
        "list.py",
        "dx = [0, 1, 0, -1]\ndy = [1, 0, -1, 0]",
        "dy = [0, 1, 0, -1]\ndx = [1, 0, -1, 0]",
        "x",
    );
    expect("list.py", "dx = [0, 1, 0, -1]", "dx = [0, -1, 0, 1]", "");
    expect(
        "list.py",
        "dice[5] > board[nx][ny]:\n        d = (d + 1) % 4\n    elif dice[5]",
        "dice[0] > board[nx][ny]:\n        d = (d + 1) % 4\n    elif dice[0]",
        "d",
    );
    expect("list.py", "(d + 1) % 4", "d + 1", "d");
}

#[test]
#[ignore = "needs Python"]
fn each_python_style_is_followed() {
    expect("rings.py", "across[3] = down[3]", "pass", "across[3]");
    expect("rings.py", "way -= 1", "way -= 2", "way");
    expect("object.py", "old = dict(self.f)", "old = self.f", "die.f['");
    expect(
        "object.py",
        "'N': 'W', 'W': 'S'",
        "'N': 'E', 'W': 'S'",
        "die.way",
    );
    expect("recursion.py", "dy, dx = -dx, dy", "dy, dx = dx, dy", "dy");
    expect("recursion.py", "got + b *", "got + b +", "got");
    expect(
        "frozen.py",
        "(3, 0, 2, 5, 4, 1)",
        "(3, 0, 2, 5, 4, 3)",
        "state.cube[5]",
    );
    expect("gains.py", "di ^= 1", "di ^= 2", "");
    expect("slices.py", "[under, hor[1]]", "[hor[1], under]", "ver[");
}

#[test]
#[ignore = "needs GCC"]
fn each_c_and_cpp_style_is_followed() {
    expect(
        "net.c",
        "for (int i = 3; i > 0; i--)",
        "for (int i = 1; i < 4; i++)",
        "net[",
    );
    expect(
        "net.c",
        "roll(dir);",
        "if (nr == r && nc == c) roll(dir);",
        "net[",
    );
    expect(
        "struct.c",
        "(die.way + 3) % 4",
        "((int)die.way - 1) % 4",
        "die.way",
    );
    expect("struct.c", "die.way ^ 2", "die.way ^ 1", "die.at.");
    expect(
        "net.c",
        "ccw[5] = {0, 3, 4, 2, 1}",
        "ccw[5] = {0, 0, 4, 2, 1}",
        "dir",
    );
    expect("vector.cpp", "vector<int> &v", "vector<int> v", "dice[6]");
    expect("class.cpp", "right = 7 - was", "right = 7 - top", "right");
    expect("letters.c", "other[3] = ring[3];", "", "sero[3]");
    expect("pointers.c", "0, 4, 5, 1", "0, 4, 1, 5", "g->face[");
    expect("lambdas.cpp", "(d + 3) % 4", "(d + 2) % 4", "get<2>(at)");
    expect(
        "methods.cpp",
        "dice->left, dice->right",
        "dice->right, dice->left",
        "dice->",
    );
}

#[test]
#[ignore = "needs Java"]
fn each_java_style_is_followed() {
    expect("statics.java", "dice.clone()", "dice", "dice[");
    expect("lists.java", "front = 5", "front = 7", "Dice.front");
    expect("inner.java", "? 1 : 3", "? 3 : 1", "die.way");
    expect("records.java", "found.size() *", "found.size() +", "total");
}

#[test]
#[ignore = "needs Python and Java"]
fn a_face_that_is_never_written_is_found_before_it_is_read() {
    expect(
        "recursion.py",
        "top, front, side = tip(",
        "top, _, side = tip(",
        "front",
    );
    expect(
        "inherited.java",
        "net[2][1] = net[1][1]; ",
        "",
        "dice.net[2][1]",
    );
}

#[test]
#[ignore = "needs Python"]
fn rolls_in_another_order_than_the_steps_are_not_taken_for_a_wrong_start() {
    let followed = expect("gains.py", "cycles[di]", "cycles[di ^ 2]", "cube['bottom']");
    assert_eq!((followed.move_number, followed.remark), (1, None));
}

#[test]
#[ignore = "needs Python"]
fn a_faulty_step_that_spoils_the_fill_sooner_is_not_named_first() {
    expect("frozen.py", "'left': (0, -1)", "'left': (0, 1)", "");
}

/// `list.py` with a table in place of its rolls, and `under` for its bottom face.
fn with_only_a_bottom(start: &str) -> Solution {
    let solution = Solution::read("list.py");
    let rolls =
        solution.text.find("    if d == 0").unwrap()..solution.text.find("    ans +=").unwrap();
    let table = "{6: (3, 5, 4, 2), 1: (4, 5, 3, 2), 3: (1, 5, 6, 2), 4: (6, 5, 1, 2), 5: (3, 1, 4, 6), 2: (3, 6, 4, 1)}";
    let lookup = format!("    under = {table}.get(under, [0] * 4)[d]\n");
    (solution.clone().with(&solution.text[rolls], &lookup))
        .with("dice = [1, 2, 3, 4, 5, 6]", &format!("under = {start}"))
        .with("dice[5] >", "under >")
        .with("dice[5] <", "under <")
}

#[test]
#[ignore = "needs Python"]
fn a_lone_bottom_is_followed_even_when_it_is_stuck() {
    let lone = follow(&with_only_a_bottom("6")).first_wrong().unwrap();
    assert_eq!(
        (lone.role, &*lone.variable),
        (Role::Face(Side::Bottom), "under")
    );
    assert_eq!(lone.remark, Some(Remark::KeepsOnlyBottom));
    let stuck = follow(&with_only_a_bottom("0")).first_wrong().unwrap();
    assert_eq!(
        (stuck.move_number, &*stuck.variable, stuck.value),
        (0, "under", Value::Number(0))
    );
}

#[test]
#[ignore = "needs Python"]
fn codetrees_rules_and_a_count_of_cases_are_followed() {
    let options = Options {
        rules: Rules::Codetree,
        case_count: true,
        ..Options::DEFAULT
    };
    let solution = Solution::read("list.py")
        .with(
            "n, m, k = map(int, input().split())",
            "input()\nn, k = map(int, input().split())\nm = n",
        )
        .with("[1, 2, 3, 4, 5, 6]", "[1, 5, 3, 4, 2, 6]")
        .with("cnt = 0", "cnt = 1");
    let followed = follow_with(&solution, &options).first_wrong().unwrap();
    assert_eq!((followed.move_number, followed.role), (1, Role::Total));
    assert_eq!(followed.case.rules(), Rules::Codetree);
}

#[test]
#[ignore = "needs Python"]
fn a_total_that_is_added_up_after_the_walk_is_followed() {
    let solution = Solution::read("list.py")
        .with("x, y, d, ans =", "path = []\nx, y, d, ans =")
        .with(
            "ans += bfs(nx, ny) * board[nx][ny]",
            "path.append((nx, ny))",
        )
        .with(
            "print(ans)",
            "s = 0\nfor p in path:\n    s += bfs(*p) + board[p[0]][p[1]]\nprint(s)",
        );
    let found = follow(&solution);
    let (followed, walk) = found.followed.unwrap();
    assert_eq!(followed.variable, "s");
    let writer = walk.writer(1, Role::Total, "s", &followed.value).unwrap();
    assert!(
        walk.moves[1].statements[writer]
            .line
            .text
            .starts_with("s += bfs")
    );
}

#[test]
#[ignore = "needs Python"]
fn a_program_with_no_wrong_variable_walks_the_true_path() {
    let found = follow(&Solution::read("list.py").with("print(ans)", "print(ans + 1)"));
    assert_eq!(found.followed, None);
    assert_eq!(signs(&found.parts.unwrap()), "+++++");
    let traced = &found.failing_walks[0];
    let walk = traced.case.walk();
    assert_eq!(traced.moves.len() as u64, traced.case.k() + 1);
    for (number, pose) in (0..).zip(traced.moves.iter().map(|it| it.pose)) {
        let (state, total) = (walk.at(number).state(), walk.at(number).total());
        assert_eq!(pose.row, Some(state.cell().row() as i64));
        assert_eq!(pose.column, Some(state.cell().col() as i64));
        assert_eq!(
            (pose.heading, pose.total),
            (Some(state.heading()), Some(total as i64))
        );
        assert_eq!(
            pose.faces,
            Side::ALL.map(|side| Some(state.die().face(side).pips().into()))
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_may_use_the_names_of_built_in_functions() {
    let solution = Solution::read("list.py")
        .with("cnt = 0", "cnt = 1")
        .with("#@", "len = list = type = 3");
    assert_eq!(follow(&solution).first_wrong().unwrap().variable, "ans");
}

#[test]
#[ignore = "needs Python"]
fn an_edge_test_that_always_reverses_is_not_taken_for_a_wrong_start() {
    let found = follow(&Solution::read("list.py").with("ny >= m:", "ny < m:"));
    assert!(found.first_wrong().is_none_or(|it| it.move_number == 1));
}

#[test]
#[ignore = "needs Python and GCC"]
fn a_start_too_wrong_to_get_a_role_is_not_taken_for_a_wrong_first_move() {
    for (name, right, wrong) in [
        ("recursion.py", "go(k, 0, 0, 0, 1,", "go(k, 0, 0, 0, 3,"),
        ("table.c", "++ids", "++x"),
    ] {
        let found = follow(&Solution::read(name).with(right, wrong));
        assert!(
            found.first_wrong().is_none_or(|it| it.move_number == 0),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs GCC"]
fn a_face_is_not_named_first_when_others_of_its_array_have_no_role() {
    let found = follow(&Solution::read("pointers.c").with("f[a] = f[b]", "f[c] = f[b]"));
    assert!(found.first_wrong().is_none_or(|it| it.move_number == 1));
}

#[test]
#[ignore = "needs Python"]
fn nothing_is_said_of_a_copy_that_answers_differently() {
    let solution =
        Solution::read("list.py").with("cnt = 0", "cnt = 1 + ('_dicewalk_log' in globals())");
    let found = follow(&solution);
    assert!(found.followed.is_none() && found.parts.is_none());
}

#[test]
#[ignore = "needs Python"]
fn faces_that_are_out_of_sight_are_not_taken_for_a_wrong_heading() {
    let solution =
        Solution::read("list.py").with("[1, 2, 3, 4, 5, 6]", "bytearray([1, 3, 3, 4, 5, 6])");
    let found = follow(&solution);
    assert!(found.followed.is_none() && found.faults.is_empty());
}

#[test]
#[ignore = "needs Python"]
fn hundreds_of_busy_variables_cut_the_runs_short_and_get_no_roles() {
    let each = |line: fn(usize) -> String| (0..800).map(line).collect::<String>();
    let starts = each(|it| format!("v{it} = 0\n"));
    let changes = each(|it| format!("    v{it} = (v{it} * 7 + ans + {it}) % 997\n"));
    let solution = Solution::read("list.py")
        .with("cnt = 0", "cnt = 1")
        .with("#@\n", &starts)
        .with("    #@\n", &changes);
    assert_eq!(follow(&solution).followed, None);
}

#[test]
#[ignore = "needs Python"]
fn rolls_that_scramble_the_faces_are_followed_by_the_first_values() {
    let south = "dice[0], dice[1], dice[4], dice[5] = dice[1], dice[5], dice[0], dice[4]";
    let north = "dice[0], dice[1], dice[4], dice[5] = dice[4], dice[0], dice[5], dice[1]";
    let scrambled = Solution::read("list.py")
        .with(south, "dice[1:5] = dice[2:5] + dice[1:2]")
        .with(north, "dice.reverse()");
    let found = follow(&scrambled);
    assert_eq!(found.parts.as_ref().map(signs).unwrap(), "++x++");
    assert!(matches!(found.first_wrong().unwrap().role, Role::Face(_)));
}
