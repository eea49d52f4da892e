use super::*;
use crate::generate::Rng;
use crate::lang::Lang;

const ROLL: &str = r#"kind = "roll"
name = { en = "Gap", ko = "틈" }
start = [1, 2]
crumble = true
board = """
7 3 1
7 . 7
"""
"#;

const STEER: &str = r#"kind = "steer"
moves = 8
gems = [[2, 3]]
loose = [[1, 2], [2, 2]]
board = """
4 1 2
6 1 1
"""
"#;

const SWING: &str = r#"kind = "swing"
start = [1, 1]
gems = [[1, 1], [2, 3]]
board = """
7 1 1
. . 8
"""
"#;

fn puzzle(text: &str) -> String {
    format!("{:?}", Level::parse("test", text).unwrap().puzzle)
}

#[test]
fn descriptions_are_optional_and_one_language_serves_for_both() {
    let named = Level::parse("gap", ROLL).unwrap();
    assert_eq!(named.name.get(Lang::Ko), "틈");
    assert_eq!((named.tip, named.par), (None, None));
    let text = format!("tip.ko = '힌트'\npar = 2\nchapter = 3\n{STEER}");
    let nameless = Level::parse("mine", &text).unwrap();
    assert_eq!(nameless.name.get(Lang::En), "mine");
    assert_eq!(nameless.tip.unwrap().get(Lang::En), "힌트");
    assert_eq!(nameless.par, Some(2));
}

#[test]
fn a_board_may_be_typed_in_several_ways() {
    for board in [
        "731\n7.7",
        "\n  7  3\t1 \n\n  7 . 7\n",
        "7, 3, 1\n7, ., 7",
        "7 3 1\\n7 . 7",
        "\\u0037 3 1\n7 . 7",
    ] {
        assert_eq!(puzzle(&ROLL.replace("7 3 1\n7 . 7", board)), puzzle(ROLL));
    }
}

#[test]
fn a_file_from_windows_reads_like_a_clean_one() {
    let text = format!("\u{feff}{}", ROLL.replace('\n', "\r\n"));
    let utf_16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf_16] {
        assert!(Level::is_level_text(bytes));
        let level = Level::read("test", bytes).unwrap();
        assert_eq!(format!("{:?}", level.puzzle), puzzle(ROLL));
        assert_eq!(level.name.ko, "틈");
    }
}

#[test]
fn a_fault_is_told_with_its_place_and_cause() {
    #[rustfmt::skip]
    let faults = [
        (ROLL, "kind = \"roll\"", "", "the key `kind` is missing"),
        (ROLL, "\"roll\"", "\"slide\"", "line 1, column 8: `kind` needs \"roll\", \"swing\" or"),
        (ROLL, "\"roll\"", "roll", "line 1, column 8: this is not valid TOML"),
        (ROLL, "ko =", "kr =", "line 2, column 22: `kr` is not a key"),
        (ROLL, "[1, 2]", "[0, 2]", "line 3, column 9: this cell is off the board"),
        (ROLL, "[1, 2]", "[1]", "line 3, column 9: `start` needs a cell"),
        (ROLL, "[1, 2]", "[2, 2]", "line 3, column 9: the die would start on a hole"),
        (ROLL, "crumble", "crumbel", "line 4, column 1: `crumbel` is not a key"),
        (ROLL, "crumble", "moves", "line 4, column 1: `moves` is not a key"),
        (ROLL, "crumble", "rules", "line 4, column 9: `rules` needs \"boj\" or"),
        (ROLL, "true", "1", "line 4, column 11: `crumble` needs true or false"),
        (ROLL, "7 3 1\n7 . 7", " ", "line 5, column 9: `board` needs rows"),
        (ROLL, "7 . 7", "7 0 7", "line 7, column 3: “0” is not a cell"),
        (ROLL, "7 . 7", "7 . 17", "line 7, column 5: “17” is not a cell"),
        (ROLL, "7 . 7", "7 .", "line 7, column 1: this row has 2 cells, and the first row has 3"),
        (SWING, "[1, 1]", "[1, 2]", "line 2, column 9: the die must start on floor"),
        (SWING, "[1, 1]", "[2, 1]", "line 2, column 9: the die must start on floor"),
        (SWING, "[2, 3]", "[1, 3]", "line 3, column 17: a gem must be on floor"),
        (SWING, "[2, 3]", "[2, 2]", "line 3, column 17: a gem must be on floor"),
        (SWING, "[1, 1], [2, 3]", "", "line 3, column 8: `gems` lists 0 cells"),
        (SWING, "gems", "#", "the key `gems` is missing"),
        (SWING, "start", "crumble", "line 2, column 1: `crumble` is not a key"),
        (STEER, "moves = 8", "", "the key `moves` is missing"),
        (STEER, "8", "1001", "line 2, column 9: `moves` needs a whole number from 1 to"),
        (STEER, "8", "-1", "line 2, column 9: `moves` needs a whole number from 1 to"),
        (STEER, "[[2, 3]]", "[2, 3]", "line 3, column 8: `gems` needs a list of cells"),
        (STEER, "[2, 2]", "[2]", "line 4, column 18: `loose` needs a cell"),
        (STEER, "[[2, 3]]", "[]", "line 3, column 8: `gems` lists 0 cells"),
        (STEER, "[2, 3]", "[3, 2]", "line 3, column 9: this cell is off the board"),
        (STEER, "[2, 2]", "[1, 2]", "line 4, column 18: this cell is listed twice"),
        (STEER, "6 1 1", "", "line 5, column 9: a Steer board is at least 2 × 2"),
        (STEER, "6 1 1", "6 1 .", "line 7, column 5: a Steer board cannot have a hole"),
    ];
    for (good, from, to, told) in faults {
        let error = Level::parse("test", &good.replacen(from, to, 1)).unwrap_err();
        let summary = error.report(Lang::En, "a.toml");
        assert!(summary.starts_with(&format!("a.toml: {told}")), "{summary}");
        assert_ne!(error.report(Lang::Ko, "a.toml"), summary);
    }
}

#[test]
fn a_board_or_file_past_the_limit_is_refused() {
    let wide = format!("kind = 'roll'\nboard = '{}'", "7 ".repeat(257));
    let wide = Level::parse("test", &wide).unwrap_err();
    assert!(wide.report(Lang::En, "").contains("at most 256"));
    let endless = Level::read("test", io::repeat(b' ')).unwrap_err();
    assert!(endless.report(Lang::En, "").contains("at most 2 MiB"));
}

#[test]
fn a_damaged_file_never_panics_or_controls_the_terminal() {
    let strays: Vec<_> = "\"[],.=0 9\n\r\\틈\u{1b}\u{9b}".chars().collect();
    let mut rng = Rng::new(3);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut chars: Vec<_> = rng.pick(&[ROLL, SWING, STEER]).chars().collect();
        for _ in 0..rng.between(1, 2) {
            let at = rng.below(chars.len());
            chars[at] = rng.pick(&strays);
        }
        if let Err(error) = Level::parse("test", &String::from_iter(chars)) {
            let report = error.report(Lang::En, "a.toml");
            assert!(!report.contains(|c: char| c.is_control() && c != '\n'));
            refused += 1;
        }
    }
    assert!(refused > 1000);
}

/// As a chat program does it: a quote opens after a space, and closes anywhere else.
fn curled(text: &str) -> String {
    let befores = [' '].into_iter().chain(text.chars());
    let curl = |(c, before): (char, char)| match (c, before.is_whitespace()) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        ('\'', false) => '’',
        _ => c,
    };
    text.chars().zip(befores).map(curl).collect()
}

/// What chat programs, web pages and word processors do to characters.
const MANGLINGS: [fn(&str) -> String; 6] = [
    str::to_owned,
    curled,
    |text| text.replace(' ', "\u{a0}"),
    |text| text.replace(' ', "\u{3000}"),
    |text| text.replace('"', "&quot;").replace('\'', "&#39;"),
    |text| text.replace(" =", "\u{200b} ＝").replace("1", "1\u{200e}"),
];

/// What they do to lines.
const WRAPPINGS: [fn(&str) -> String; 8] = [
    str::to_owned,
    |text| format!("```toml\n{text}```"),
    |text| format!("```{}```", text.trim()),
    |text| format!("Try `this`~~~\n```\n1 2\n```\n  ~~~~ toml\n{text}\n~~~~\n재밌어요~~~ a = b"),
    |text| format!("> {}", text.replace('\n', "\n> ")),
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\r"),
    |text| text.replace('\n', "\u{2028}"),
];

#[test]
fn a_mangled_level_reads_like_a_clean_one() {
    let read = |text: &str| {
        assert!(Level::is_level_text(text.as_bytes()), "{text}");
        let level = Level::parse("a", text).unwrap_or_else(|error| panic!("{text}\n{error:?}"));
        let tip = level.tip.unwrap().en.replace(char::is_whitespace, " ");
        (level.puzzle, level.name, tip.replace('’', "'"))
    };
    for text in [ROLL, STEER, &ROLL.replace('"', "'")] {
        let text = format!("tip = \"It's near\" # or \"far\"\n{text}");
        for mangle in MANGLINGS {
            for wrap in WRAPPINGS {
                assert_eq!(read(&wrap(&mangle(&text))), read(&text));
            }
        }
    }
    let holes = ROLL.replace("7 3 1\n7 . 7", "731\n...");
    assert_eq!(puzzle(&holes.replace("...", "…")), puzzle(&holes));
}

#[test]
fn a_fault_in_a_mangled_level_is_told_at_its_own_line() {
    let fenced = format!("Look:\n```\n{}```", curled(&ROLL.replace("7 . 7", "7 x 7")));
    let error = Level::parse("a", &fenced).unwrap_err();
    assert!(error.report(Lang::En, "").contains("line 9, column 3"));
    let two = format!("```\n{ROLL}```\n```\n{ROLL}```");
    assert!(Level::parse("a", &two).is_err());
}

#[test]
fn a_name_is_one_clean_line() {
    let name = |line: &str| {
        Level::parse("my\nfile", &format!("{line}\n{STEER}"))
            .unwrap()
            .name
            .en
    };
    assert_eq!(
        name(r#"name = " Two \r\n lines\t\u001b\u202e\u2028x""#),
        "Two lines x"
    );
    assert_eq!(name("name = \"\"\"\n틈\n\"\"\""), "틈");
    assert_eq!([name(""), name(r#"name = "\n""#)], ["my file"; 2]);
    assert_eq!(name("name\u{a0}= '👩\u{200d}🚀 Jo’s'"), "👩\u{200d}🚀 Jo’s");
}

#[test]
fn a_name_keeps_its_own_curled_quotes() {
    let line = "name = \"Jo’s “best” one\"\n";
    for text in [
        format!("{line}{STEER}"),
        format!("{line}{}", curled(STEER)),
        curled(&format!("{line}{STEER}")),
    ] {
        assert_eq!(Level::parse("a", &text).unwrap().name.en, "Jo’s “best” one");
    }
}

#[test]
fn a_written_level_reads_back_whole_whatever_its_words() {
    let letters: Vec<_> = "a틈 \"'“”„\\#=\n\r\t\0\u{1b}\u{7f}🎲".chars().collect();
    let mut rng = Rng::new(5);
    for level in crate::puzzle::catalogue()
        .levels()
        .flat_map(|level| [level; 5])
    {
        let mut text = || {
            one_line(&String::from_iter(
                (0..rng.below(8)).map(|_| rng.pick(&letters)),
            )) + "a"
        };
        let mut phrase = || Phrase {
            en: text(),
            ko: text(),
        };
        let level = Level {
            name: phrase(),
            tip: level.tip.as_ref().map(|_| phrase()),
            hint: level.hint.as_ref().map(|_| phrase()),
            ..Level::new("a", level.puzzle.clone())
        };
        let file = level.to_toml();
        assert!(Level::is_level_text(file.as_bytes()));
        for text in [curled(&file), file] {
            let read = Level::parse("a", &text).unwrap();
            assert_eq!(Level { text: None, ..read }, level, "{text}");
        }
    }
}

#[test]
fn the_mirrored_die_is_written_and_read() {
    let board = Level::parse("a", STEER).unwrap().puzzle.board().clone();
    let puzzle = Puzzle::Roll(RollPuzzle::open(&board, Die::new(Rules::Codetree)));
    let level = Level::new("a", puzzle);
    assert_eq!(
        Level::parse("a", &level.to_toml()).unwrap().puzzle,
        level.puzzle
    );
}

#[test]
fn a_fingerprint_is_fixed_and_follows_only_what_bears_on_play() {
    let of = |text: &str| Level::parse("a", text).unwrap().puzzle.fingerprint();
    assert_eq!(of(ROLL), "roll boj crumble 1,2 731/7.7");
    assert_eq!(of(STEER), "steer 8 gems 2,3 loose 1,2;2,2 412/611");
    assert_eq!(of(SWING), "swing 1,1 gems 1,1;2,3 711/..7");
    let mirrored = format!("rules = 'codetree'\n{}", ROLL.replace("true", "false"));
    assert_eq!(of(&mirrored), "roll codetree firm 1,2 731/7.7");
    assert_eq!(of(&ROLL.replace("Gap", "Pit").replace('7', "8")), of(ROLL));
    let with_gems = |gems| of(&STEER.replace("[2, 3]", gems));
    assert_eq!(with_gems("[1, 1], [2, 3]"), with_gems("[2, 3], [1, 1]"));
}
