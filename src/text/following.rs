//! What following a program's own variables found.

use super::SourceLines;
use crate::checker::{Failure, Followed, Remark, Role};
use crate::input::printable;
use crate::lang::{Lang, messages};
use crate::solver::{Heading, Side};

const MOST_LINE_CHARS: usize = 200;

messages! {
    followed_start => "Before the first move", "첫 이동 전에";
    followed_move(number: u64, way: &str) => "After move {number}, rolling {way}", "{number}번째 이동({way}으로 구름) 뒤에";
    followed_value(when: &str, variable: &str, value: &str) => "{when}, your `{variable}` is {value}.", "{when} `{variable}`의 값이 {value}입니다.";
    followed_role(role: &str, expected: &str) => "It is the {role}, which should be {expected}.", "이 변수는 {role}이며, 올바른 값은 {expected}입니다.";
    counted_from(role: &str, base: i64) => "{role}, counted from {base}", "{base}부터 센 {role}";
    followed_meaning(value: &str, way: &str) => "{value} ({way})", "{value}({way})";
    followed_mirrored(one: &str, other: &str) =>
        "Either the {one} and {other} rolls are exchanged, or the starting die has those two faces exchanged. Both give these values.",
        "{one} 굴리기와 {other} 굴리기가 서로 바뀌었거나, 처음 주사위의 {one} 면과 {other} 면이 서로 바뀌었습니다. 두 경우 모두 같은 값이 나옵니다.";
    followed_earlier_moves => "Every earlier move agreed with the rules.", "그 전의 이동은 모두 규칙과 같았습니다.";
    lines_before_moves => "These lines ran before the first move:", "첫 이동 전에 실행된 줄:";
    lines_in_move(number: u64) => "These lines ran in move {number}:", "{number}번째 이동에서 실행된 줄:";
}

impl Lang {
    pub fn role(self, role: Role) -> &'static str {
        match role {
            Role::Row => self.pick("row", "행"),
            Role::Column => self.pick("column", "열"),
            Role::Heading => self.pick("heading", "이동 방향"),
            Role::Total => self.pick("total", "점수의 합"),
            Role::Face(Side::Top) => self.pick("top face", "윗면"),
            Role::Face(Side::Bottom) => self.pick("bottom face", "아랫면"),
            Role::Face(Side::North) => self.pick("north face", "북쪽 면"),
            Role::Face(Side::East) => self.pick("east face", "동쪽 면"),
            Role::Face(Side::South) => self.pick("south face", "남쪽 면"),
            Role::Face(Side::West) => self.pick("west face", "서쪽 면"),
        }
    }

    /// "After move 4, rolling north, your `dice[2]` is 5. It is the south face, which should be 2."
    pub fn followed_fact(self, followed: &Followed) -> String {
        let when = match followed.rolled() {
            Some(way) => self.followed_move(followed.move_number, self.heading(way)),
            None => self.followed_start().to_owned(),
        };
        // A heading is told both ways, unless the value is already a word.
        let tell = |value: Option<String>, way: Option<Heading>| match (value, way) {
            (Some(value), Some(way)) if value.chars().filter(|c| c.is_alphabetic()).count() < 2 => {
                self.followed_meaning(&value, self.heading(way))
            }
            (Some(value), _) => value,
            (None, way) => way.map_or("", |way| self.heading(way)).to_owned(),
        };
        let headings = followed.headings;
        let value = tell(
            Some(followed.value.to_string()),
            headings.and_then(|it| it.held),
        );
        let expected = followed.expected.as_ref().map(ToString::to_string);
        let expected = tell(expected, headings.map(|it| it.expected));
        let role = self.role(followed.role);
        let role = followed
            .base
            .map_or(role.to_owned(), |base| self.counted_from(role, base));
        format!(
            "{} {}",
            self.followed_value(&when, &followed.variable, &value),
            self.followed_role(&role, &expected)
        )
    }

    /// What there is to say after the fact. It is empty for most faults at the start or on move 1.
    pub fn followed_detail(self, followed: &Followed) -> String {
        let earlier = (followed.move_number > 1).then(|| self.followed_earlier_moves().to_owned());
        let remark = (followed.remark.zip(followed.rolled())).map(|(remark, way)| match remark {
            Remark::KeepsOnlyBottom => self.bottom_alone().to_owned(),
            Remark::RollsOrStartMirrored => {
                self.followed_mirrored(self.heading(way), self.heading(way.reversed()))
            }
        });
        let sentences: Vec<_> = earlier.into_iter().chain(remark).collect();
        sentences.join(" ")
    }

    /// The lines that ran in the wrong move.
    pub(super) fn followed_lines(self, failure: &Failure) -> Option<SourceLines> {
        let number = failure.followed.as_ref()?.move_number;
        let lines = failure.recording.as_ref()?.lines_of_move(number as usize);
        let show = |(number, line): (usize, &str)| {
            let line: String = line.trim_end().chars().take(MOST_LINE_CHARS).collect();
            (number, printable(&line.replace('\t', "    ")))
        };
        Some(SourceLines {
            caption: match number {
                0 => self.lines_before_moves().to_owned(),
                _ => self.lines_in_move(number),
            },
            lines: lines.into_iter().map(show).collect(),
        })
    }
}
