use super::*;

const ROLL: &str = "kind = 'roll'\nboard = '731'";

const ANNOTATED: &str = r#"# Mine
name.ko = '틈'
  kind="steer"   # for now
name.en = 'Gap'
par = 2 # proved
board = """
  4, 1, 2
  6, 1, 1"""

# The goals
gems = [
  [2,3], # far
  [1,1],
]
moves = 8
chapter = 3
[tip]
en = "Look.""#;

#[test]
fn an_edit_changes_only_what_was_edited() {
    let edits = [
        ("4, 1, 2", "4, 5, 2"),
        ("2\n  6, 1, 1", "2, 7\n  6, 1, 1, 8\n  7, 7, 7, 9"),
        ("moves = 8", "moves = 12"),
        ("  [1,1],\n", ""),
        ("[2,3], ", ""),
        ("[1,1],", "[1,1], [2, 1],"),
        ("now\n", "now\nloose = [[1, 2]]\n"),
    ];
    for line_end in ["\n", "\r\n"] {
        let read = |text: &str| Level::parse("a", &text.replace('\n', line_end)).unwrap();
        let level = read(ANNOTATED);
        assert_eq!(level.to_toml(), ANNOTATED.replace('\n', line_end));
        assert_eq!(level.with_puzzle(&level.puzzle), level);
        for (from, to) in edits {
            let expected = read(&ANNOTATED.replace(from, to));
            let edited = level.with_puzzle(&expected.puzzle);
            assert_eq!(edited.with_par(Some(2)), expected);
        }
        let renamed = read(&ANNOTATED.replace("'Gap'", r#""A \"pit\"""#));
        assert_eq!(level.with_name(Lang::En, "A\n\"pit\""), renamed);
        assert_eq!(level.with_name(Lang::Ko, "틈"), level);
    }
}

#[test]
fn a_board_keeps_its_layout() {
    for (from, to) in [
        ("'731'", "'7.1'"),
        (r#""73\n71""#, r#""737\n717\n777""#),
        ("'''\n7\t3\t1\n\n7\t1\t7\n'''", "'''\n7\t3\n\n7\t.\n'''"),
        ("'731'", "\"\"\"\n7 3 1\n7 . .\n\"\"\""),
        (r#""\u0037 3""#, "\"\"\"\n7 4\n. .\n\"\"\""),
    ] {
        let read = |board| Level::parse("a", &format!("board = {board}\nkind = 'roll'")).unwrap();
        assert_eq!(read(from).with_puzzle(&read(to).puzzle), read(to));
    }
}

#[test]
fn a_par_key_is_never_false_and_comes_back_after_a_save() {
    let level = Level::parse("a", ANNOTATED).unwrap();
    let edited = level.with_puzzle(&Level::parse("a", ROLL).unwrap().puzzle);
    let saved = Level::parse("a", &edited.to_toml()).unwrap();
    assert_eq!(saved.par, None);
    assert!(
        saved
            .with_par(Some(5))
            .to_toml()
            .contains("\npar = 5 # proved\n")
    );
    let without = Level::parse("a", &format!("tip = '# par = ?'\n{ROLL}")).unwrap();
    assert_eq!(without.with_par(Some(5)), without);
}
