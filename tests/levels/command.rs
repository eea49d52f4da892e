//! `dicewalk par` on level files.

use std::fs;

use crate::common::{Ran, dicewalk};

const CRUMBLING: &str = "kind = 'roll'\ncrumble = true\nboard = '''
7 3 1 7 .
7 3 . 7 7
6 7 . 7 7
7 . 7 7 7
'''";

fn steer_on_sample(settings: &str) -> String {
    format!("kind = 'steer'\n{settings}\nboard = '''\n41233\n61133\n56132\n55655'''")
}

fn par_of_file(name: &str, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    dicewalk(&["par", path.to_str().unwrap()], "")
}

#[test]
fn a_level_is_known_by_its_text_under_any_name_and_on_standard_input() {
    for ran in [
        par_of_file("LEVEL.TOML", CRUMBLING),
        par_of_file("level.toml.txt", CRUMBLING),
        par_of_file(
            "post.md",
            &format!("Try this:\n```toml\n{CRUMBLING}\n```\n"),
        ),
        dicewalk(
            &["par"],
            &format!("```{CRUMBLING}```").replace(' ', "\u{a0}"),
        ),
        dicewalk(&["par"], CRUMBLING),
        dicewalk(&["par", "-"], CRUMBLING),
    ] {
        assert_eq!((ran.status, ran.stdout.lines().next()), (0, Some("12")));
    }
}

#[test]
fn a_level_chooses_its_die_and_a_flag_may_only_agree() {
    let plain = "kind = 'roll'\nboard = \"777\\n277\\n777\"";
    let mirrored = format!("rules = 'codetree'\n{plain}");
    assert_eq!(dicewalk(&["par"], &mirrored).stdout, "1\nS\n");
    assert_ne!(dicewalk(&["par"], plain).stdout, "1\nS\n");
    for (text, rules, status) in [
        (plain, "boj", 0),
        (plain, "codetree", 2),
        (&mirrored, "boj", 2),
        (&mirrored, "codetree", 0),
    ] {
        assert_eq!(dicewalk(&["par", "--rules", rules], text).status, status);
    }
}

#[test]
fn a_wrong_stated_par_is_pointed_out() {
    let ran = par_of_file("a.toml", &format!("par = 6\n{CRUMBLING}"));
    assert_eq!((ran.status, ran.stdout.lines().next()), (0, Some("12")));
    assert_eq!(ran.stderr, "The file says par = 6, but par is 12.\n");
}

#[test]
fn a_level_with_no_solution_has_status_1() {
    let firm = "kind = 'roll'\nstart = [1, 3]\nboard = '1 4 7 3 1'";
    assert_eq!(par_of_file("a.toml", firm).status, 0);
    let stranded = format!("crumble = true\n{firm}");
    let unreached = "kind = 'swing'\ngems = [[1, 4]]\nboard = '7 1 . 7'".to_owned();
    for text in [
        stranded,
        unreached,
        steer_on_sample("moves = 3\ngems = [[4, 5]]"),
    ] {
        let ran = par_of_file("a.toml", &text);
        assert_eq!((ran.status, &*ran.stdout), (1, ""));
        assert!(ran.stderr.starts_with("Unsolvable"), "{}", ran.stderr);
    }
}

#[test]
fn a_bad_file_has_status_2_with_the_place_and_cause() {
    let ran = par_of_file("a.toml", &CRUMBLING.replace("6 7", "6 x"));
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    let told = "a.toml: line 6, column 3: “x” is not a cell";
    assert!(ran.stderr.contains(told), "{}", ran.stderr);
    assert!(ran.stderr.contains("6 x . 7 7\n  |   ^"), "{}", ran.stderr);
    let missing = dicewalk(&["--lang", "ko", "par", "no-such-level.toml"], "");
    assert_eq!(missing.status, 2);
    assert!(missing.stderr.contains("파일이 없습니다"));
}

#[test]
fn a_level_past_a_limit_has_status_2_and_is_told_the_limit() {
    let every_cell: Vec<_> = (0..20).map(|i| [i / 5 + 1, i % 5 + 1]).collect();
    let steer = steer_on_sample(&format!(
        "moves = 17\ngems = [[4, 5]]\nloose = {every_cell:?}"
    ));
    let roll = format!(
        "kind = 'roll'\nboard = '''\n{}'''",
        "1212\n2121\n".repeat(4)
    );
    // Every step along the first row boards a turntable, and the gem is out of reach.
    let swing = format!(
        "kind = 'swing'\ngems = [[256, 1]]\nboard = '''\n7{}1\n{}7{}'''",
        "12".repeat(127),
        format!("{}\n", ".".repeat(256)).repeat(254),
        ".".repeat(255),
    );
    for (text, limit) in [
        (swing, "at most 500000 positions"),
        (steer, "at most 16 moves"),
        (roll, "at most 4194304"),
    ] {
        let ran = par_of_file("a.toml", &text);
        assert_eq!((ran.status, &*ran.stdout), (2, ""));
        assert!(ran.stderr.contains(limit), "{}", ran.stderr);
    }
}
