//! The solutions and the starters. Their files run as they are, in English and under Baekjoon's
//! rules, and the other versions are made by replacing pieces of them.

use crate::lang::Lang;
use crate::solver::Rules;
use crate::source::Language;

/// Those that have a solution and a starter.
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

/// Each ends in an ASCII character. A compiler that takes the file for CP949 could otherwise join the
/// last byte to the line's end, and lose the next line.
#[rustfmt::skip]
const IN_KOREAN: [(&str, &str); 14] = [
    ("Clockwise, so that a turn is +1 or +3.", "시계 방향 순서라서 회전은 +1 또는 +3."),
    ("1. Edge\n", "1. 경계: 칸이 없으면 반대로.\n"),
    ("2. Roll\n", "2. 이동: 한 칸 굴리기.\n"),
    ("3. Score\n", "3. 점수: B * C.\n"),
    ("4. Turn, or go straight on if they are equal", "4. 회전: 두 수가 같으면 그대로."),
    ("To read the problem:", "문제 읽기:"),
    ("To check this file:", "이 파일 채점하기:"),
    ("Cell (1, 1) is board[0][0].", "(1, 1) 칸은 board[0][0]."),
    ("Keep the die's cell, its heading and its six faces.", "주사위의 위치, 이동 방향, 여섯 면을 변수에 담기."),
    ("1. Edge: reverse if there is no cell ahead.", "1. 경계: 앞에 칸이 없으면 방향을 반대로 바꾸기."),
    ("2. Roll: move one cell, and move the faces.", "2. 이동: 한 칸 굴리고 면의 자리 바꾸기."),
    ("3. Score: add B * C to total. B is the cell's number,", "3. 점수: total에 B * C 더하기. B는 칸의 수,"),
    ("and C counts the joined cells that hold B.", "C는 B가 적힌 채 이어진 칸의 개수."),
    ("4. Turn: compare the bottom face A with B.", "4. 회전: 아랫면 A와 B를 비교해 방향 정하기."),
];

/// A whole solution under `rules`, with its comments in `lang`.
pub fn listing(language: Language, rules: Rules, lang: Lang) -> Option<String> {
    let (_, listing, _) = FILES.iter().find(|files| files.0 == language)?;
    Some(adapt(listing, rules, lang))
}

/// A program that reads the input and names the parts left to write.
pub fn starter(language: Language, rules: Rules, lang: Lang) -> Option<String> {
    let (.., starter) = FILES.iter().find(|files| files.0 == language)?;
    Some(adapt(starter, rules, lang))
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
    use crate::checker::{self, Monitor, Options, Subject};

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
