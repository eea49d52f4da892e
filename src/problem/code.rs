//! The solutions and the starters. Their files run as they are, in English and under Baekjoon's
//! rules, and the other versions are made by replacing pieces of them.

use crate::lang::Lang;
use crate::solver::Rules;
use crate::source::Language;

/// The languages that have a solution and a starter.
pub const LANGUAGES: [Language; 3] = [FILES[0].0, FILES[1].0, FILES[2].0];

/// Each language, its solution and its starter.
const FILES: [(Language, &str, &str); 3] = [
    (
        Language::Python,
        include_str!("../../assets/listings/solution.py"),
        include_str!("../../assets/starters/solution.py"),
    ),
    (
        Language::Cpp,
        include_str!("../../assets/listings/solution.cpp"),
        include_str!("../../assets/starters/solution.cpp"),
    ),
    (
        Language::Java,
        include_str!("../../assets/listings/Main.java"),
        include_str!("../../assets/starters/Main.java"),
    ),
];

#[rustfmt::skip]
const FOR_CODETREE: [(&str, &str); 7] = [
    ("n, m, k = map(int, input().split())", "n, k = map(int, input().split())\nm = n"),
    ("cin >> n >> m >> k;", "cin >> n >> k;\n  m = n;"),
    ("m = in.nextInt();", "m = n;"),
    ("south, west = 2, 3, 5, 4", "south, west = 5, 3, 2, 4"),
    ("north = 2, east = 3, south = 5", "north = 5, east = 3, south = 2"),
    ("dicewalk problem", "dicewalk problem --rules codetree"),
    ("dicewalk check", "dicewalk check --rules codetree"),
];

/// Each Korean comment ends in an ASCII character. A compiler that takes the file for CP949 could otherwise join the
/// last byte to the line's end, and lose the next line.
#[rustfmt::skip]
const IN_KOREAN: [(&str, &str); 18] = [
    ("Clockwise, so that a turn is +1 or +3.", "시계 방향 순서라서 회전은 +1 또는 +3."),
    (" Edge\n", " 경계: 칸이 없으면 반대로.\n"),
    (" Step\n", " 한 칸 이동.\n"),
    (" Faces\n", " 면 돌리기.\n"),
    (" Score\n", " 점수: B * C.\n"),
    ("Turn, or go straight on if they are equal", "회전: 두 수가 같으면 그대로."),
    ("To read the problem:", "문제 읽기:"),
    ("To check this file:", "이 파일 채점하기:"),
    ("Cell (1, 1) is board[0][0].", "(1, 1) 칸은 board[0][0]."),
    ("Keep these names, and a check shows your die after each part.", "이 이름을 그대로 쓰면 한 부분을 끝낼 때마다 채점에서 내 주사위를 볼 수 있습니다."),
    ("0 is north, 1 east, 2 south and 3 west.", "0은 북쪽, 1은 동쪽, 2는 남쪽, 3은 서쪽."),
    ("The parts run in this order. Write them in the order of their numbers.", "실행은 위에서 아래로, 작성은 번호 순서대로."),
    ("1. Step: move row and col one cell along heading.", "1. 한 칸 이동: heading 방향으로 row와 col 바꾸기."),
    ("2. Edge: reverse heading if there is no cell ahead.", "2. 경계: 앞에 칸이 없으면 heading을 반대로 바꾸기."),
    ("3. Faces: tip the die along heading. Four faces change places.", "3. 면: heading 방향으로 굴려 네 면의 자리 바꾸기."),
    ("4. Score: add B * C to total. B is the cell's number,", "4. 점수: total에 B * C 더하기. B는 칸의 수,"),
    ("and C counts the joined cells that hold B.", "C는 B가 적힌 채 이어진 칸의 개수."),
    ("5. Turn: clockwise if bottom > B, anticlockwise if bottom < B.", "5. 회전: bottom > B이면 시계 방향, bottom < B이면 반시계 방향."),
];

/// Where a starter is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MadeIn {
    /// The starter opens with the commands that show the problem and check the file.
    Terminal,
    Window,
}

/// A whole solution under `rules`, with its comments in `lang`.
pub fn listing(language: Language, rules: Rules, lang: Lang) -> Option<String> {
    let (_, listing, _) = FILES.iter().find(|files| files.0 == language)?;
    Some(adapt(listing, rules, lang))
}

/// A program that reads the input, declares the die and has a gap for each part.
pub fn starter(language: Language, rules: Rules, lang: Lang, made_in: MadeIn) -> Option<String> {
    let (.., starter) = FILES.iter().find(|files| files.0 == language)?;
    let mut lines: Vec<_> = starter.split_inclusive('\n').collect();
    lines.retain(|line| made_in == MadeIn::Terminal || !line.contains("dicewalk"));
    Some(adapt(lines.concat().trim_start(), rules, lang))
}

fn adapt(code: &str, rules: Rules, lang: Lang) -> String {
    let for_rules = match rules {
        Rules::Boj => &[][..],
        Rules::Codetree => &FOR_CODETREE,
    };
    let for_lang = lang.pick(&[][..], &IN_KOREAN);
    let replacements = for_rules.iter().chain(for_lang);
    replacements.fold(code.to_owned(), |code, (from, to)| code.replace(from, to))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::{self, Monitor, Options, Part, PartState, Subject};

    #[test]
    fn korean_changes_every_comment_and_no_code() {
        for code in FILES.iter().flat_map(|files| [files.1, files.2]) {
            let korean = adapt(code, Rules::Boj, Lang::Ko);
            assert_eq!(korean.lines().count(), code.lines().count());
            for (before, after) in code.lines().zip(korean.lines()) {
                let is_comment = ["# ", "// "].map(|mark| before.trim().starts_with(mark));
                assert_eq!(before != after, is_comment.contains(&true), "{after}");
                assert!(after.bytes().last().is_none_or(|last| last.is_ascii()));
            }
        }
    }

    #[test]
    fn only_a_starter_for_the_terminal_names_commands() {
        for language in LANGUAGES {
            let made_in = |place| starter(language, Rules::Codetree, Lang::Ko, place).unwrap();
            let (terminal, window) = (made_in(MadeIn::Terminal), made_in(MadeIn::Window));
            assert!(terminal.contains("dicewalk check") && !window.contains("dicewalk"));
            assert!(terminal.ends_with(&window));
        }
    }

    fn assert_listings_are_accepted(language: Language) {
        for (rules, lang) in [(Rules::Boj, Lang::En), (Rules::Codetree, Lang::Ko)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(language.file_name());
            std::fs::write(&path, listing(language, rules, lang).unwrap()).unwrap();
            let options = Options {
                rules,
                cases: 12,
                ..Options::DEFAULT
            };
            let report =
                checker::check(&Subject::Source(path), &options, None, &Monitor::default());
            let report = report.unwrap();
            assert!(
                report.failure.is_none() && report.warnings.is_empty(),
                "{report:?}"
            );
            let parts = report.parts.unwrap();
            assert_eq!(Part::ALL.map(|it| parts.state(it)), [PartState::Right; 5]);
            assert_eq!(report.sample_walk.unwrap().moves.len(), 8);
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn the_python_listing_is_accepted_under_both_rules() {
        assert_listings_are_accepted(Language::Python);
    }

    #[test]
    #[ignore = "needs GCC"]
    fn the_cpp_listing_is_accepted_under_both_rules() {
        assert_listings_are_accepted(Language::Cpp);
    }

    #[test]
    #[ignore = "needs Java"]
    fn the_java_listing_is_accepted_under_both_rules() {
        assert_listings_are_accepted(Language::Java);
    }
}
