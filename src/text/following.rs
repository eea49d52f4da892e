//! What following a program's own variables found.

use super::story::sentences;
use crate::checker::{Followed, Remark, Role, Value};
use crate::lang::{Lang, messages};
use crate::solver::{Heading, Side};

messages! {
    followed_start => "Before the first move", "첫 이동 전에";
    followed_move(number: u64, way: &str) => "After move {number}, rolling {way}", "{number}번째 이동({way}으로 구름) 뒤에";
    followed_crash(number: u64) => "When move {number} crashed", "{number}번째 이동 도중 오류가 났을 때";
    followed_value(when: &str, variable: &str, value: &str) => "{when}, your `{variable}` is {value}.", "{when} `{variable}`의 값이 {value}입니다.";
    followed_role(role: &str, expected: &str) => "It is the {role}, which should be {expected}.", "이 변수는 {role}이며, 올바른 값은 {expected}입니다.";
    followed_expected(expected: &str) => "It should be {expected}.", "올바른 값은 {expected}입니다.";
    followed_expected_from_zero(expected: &str) => "The variable counts from 0, and should be {expected}.", "이 변수는 0부터 세며, 올바른 값은 {expected}입니다.";
    followed_off_board => "That is off the board.", "지도 밖입니다.";
    counted_from(role: &str, base: i64) => "{role}, counted from {base}", "{base}부터 센 {role}";
    followed_meaning(value: &str, way: &str) => "{value} ({way})", "{value}({way})";
    followed_mirrored(one: &str, other: &str) =>
        "Either the {one} and {other} rolls are exchanged, or the starting die has those two faces exchanged. Both give these values.",
        "{one} 굴리기와 {other} 굴리기가 서로 바뀌었거나, 처음 주사위의 {one} 면과 {other} 면이 서로 바뀌었습니다. 두 경우 모두 같은 값이 나옵니다.";
    followed_earlier_moves => "Every earlier move agreed with the rules.", "그 전의 이동은 모두 규칙과 같았습니다.";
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
        let is_at_crash = followed.remark == Some(Remark::AtCrash);
        let when = match followed.rolled().filter(|_| !is_at_crash) {
            Some(way) => self.followed_move(followed.move_number, self.heading(way)),
            None if is_at_crash => self.followed_crash(followed.move_number),
            None => self.followed_start().to_owned(),
        };
        let headings = followed.headings;
        let value = self.with_meaning(Some(&followed.value), headings.and_then(|it| it.held));
        let expected =
            self.with_meaning(followed.expected.as_ref(), headings.map(|it| it.expected));
        let is_off_board = is_at_crash && followed.role != Role::Heading;
        let held = self.followed_value(&when, &followed.variable, &value);
        let off_board = is_off_board.then(|| self.followed_off_board());
        let right = self.right_value(&followed.variable, followed.role, followed.base, &expected);
        sentences([&held, off_board.unwrap_or_default(), &right])
    }

    /// A heading is told both ways, unless its value is already a word.
    pub(super) fn with_meaning(self, value: Option<&Value>, way: Option<Heading>) -> String {
        match (value.map(Value::to_string), way) {
            (Some(value), Some(way)) if value.chars().filter(|c| c.is_alphabetic()).count() < 2 => {
                self.followed_meaning(&value, self.heading(way))
            }
            (Some(value), _) => value,
            (None, way) => way.map_or("", |way| self.heading(way)).to_owned(),
        }
    }

    /// What the variable should hold, and what it stands for unless its name says so.
    pub(super) fn right_value(
        self,
        variable: &str,
        role: Role,
        base: Option<i64>,
        expected: &str,
    ) -> String {
        let mut words = variable.split(|c: char| !c.is_alphabetic());
        if words.any(|word| word.len() > 2 && role.name().starts_with(&word.to_lowercase())) {
            return match base {
                Some(0) => self.followed_expected_from_zero(expected),
                _ => self.followed_expected(expected),
            };
        }
        let role = self.role(role);
        let role = base.map_or(role.to_owned(), |base| self.counted_from(role, base));
        self.followed_role(&role, expected)
    }

    /// What there is to say after the fact. It is empty for most faults at the start or on move 1.
    pub fn followed_detail(self, followed: &Followed) -> String {
        let earlier = (followed.move_number > 1).then(|| self.followed_earlier_moves());
        let remark = followed
            .rolled()
            .map(|way| self.remark(followed.remark, way));
        sentences([earlier.unwrap_or_default(), &remark.unwrap_or_default()])
    }

    /// `roll` is that of the wrong move.
    pub(super) fn remark(self, remark: Option<Remark>, roll: Heading) -> String {
        match remark {
            Some(Remark::KeepsOnlyBottom) => self.bottom_alone().to_owned(),
            Some(Remark::RollsOrStartMirrored) => {
                self.followed_mirrored(self.heading(roll), self.heading(roll.reversed()))
            }
            Some(Remark::AtCrash) | None => String::new(),
        }
    }
}
