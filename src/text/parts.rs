//! The five parts of a solution: their names, their rules, and how one went wrong.

use super::Explanation;
use super::story::sentences;
use super::walk::place_label;
use crate::checker::{Fault, Part, PartState, Parts, Role, Slip, Tip, WrongHeading};
use crate::lang::{Lang, messages};
use crate::solver::{Cell, Heading};

messages! {
    step_rule => "Each move goes one cell along the heading. North takes 1 from the row and south adds 1. East adds 1 to the column and west takes 1.",
        "이동 방향으로 한 칸 갑니다. 북쪽은 행이 1 줄고 남쪽은 1 늘어납니다. 동쪽은 열이 1 늘고 서쪽은 1 줄어듭니다.";
    edge_rule => "If there is no cell ahead, reverse the heading first. Then step, tip and turn as on any move, all from the reversed heading.",
        "앞에 칸이 없으면 먼저 이동 방향을 반대로 바꿉니다. 그다음은 바뀐 방향을 기준으로 여느 이동과 똑같이 한 칸 가고, 면을 돌리고, 회전합니다.";
    faces_rule => "The face that looked ahead becomes the bottom, the top looks ahead, the face behind becomes the top, and the bottom goes behind. The two at the sides stay.",
        "앞을 보던 면은 아랫면이, 윗면은 앞면이, 뒷면은 윗면이, 아랫면은 뒷면이 됩니다. 양옆의 두 면은 그대로입니다.";
    score_rule => "Add B × C to the total. B is the number on the new cell, and C counts the cells that hold B and are joined to it side by side, itself included.",
        "합계에 B × C를 더합니다. B는 도착한 칸의 수이고, C는 그 칸에서 동서남북으로 이어진, B가 적힌 칸의 개수입니다. 도착한 칸도 셉니다.";
    turn_rule => "After the roll, compare the bottom face A with the cell's number B. Turn clockwise if A > B, anticlockwise if A < B, and not at all if they are equal.",
        "굴린 다음 아랫면 A와 칸의 수 B를 비교합니다. A > B이면 시계 방향으로, A < B이면 반시계 방향으로 회전하고, 같으면 그대로 갑니다.";

    write_step => "Next, write the step: your die does not move yet.", "다음은 한 칸 이동을 작성할 차례입니다. 아직 주사위가 움직이지 않습니다.";
    write_edge => "Next, write the edge: your die never reverses yet.", "다음은 경계 처리를 작성할 차례입니다. 아직 주사위가 되돌아오지 않습니다.";
    write_faces => "Next, write the faces: they do not change yet.", "다음은 면 돌리기를 작성할 차례입니다. 아직 면이 바뀌지 않습니다.";
    write_score => "Next, write the score: your total does not grow yet.", "다음은 점수 계산을 작성할 차례입니다. 아직 합계가 늘지 않습니다.";
    write_turn => "Next, write the turn: your die never turns yet.", "다음은 회전을 작성할 차례입니다. 아직 주사위가 방향을 틀지 않습니다.";
    score_adds_nothing => "Your program always prints 0. If you have written the score, print C, and look for a variable that hides another.",
        "프로그램이 항상 0을 출력합니다. 이미 작성했다면 C를 출력해 보고, 같은 이름의 변수를 또 선언하지 않았는지 확인하세요.";

    only_ways(ways: &str) => "only {ways} so far", "아직 {ways}만 확인";
    only_edges(edges: &str) => "met only to the {edges} so far", "아직 {edges} 경계만 확인";

    edge_in_the_way(edge: &str) => "The {edge} edge is in the way.", "{edge} 경계에 막히는 상황입니다.";
    should_step(number: u64, way: &str, from: &str, to: &str) => "Move {number} should go {way} from {from} to {to}.", "{number}번째 이동은 {from}에서 {way}으로 가서 {to}에 도착해야 합니다.";
    went_to(cell: &str) => "Your die went to {cell}.", "내 코드의 주사위는 {cell}에 도착했습니다.";
    stayed_put => "Your die stayed where it was.", "내 코드의 주사위는 제자리에 있습니다.";
    stopped_short => "Your program acted as if there were no cell there.", "내 코드는 그 자리에 칸이 없는 것처럼 처리했습니다.";
    tipped_other_way(number: u64, tip: &str, roll: &str) => "On move {number}, your faces tipped {tip} while the die stepped {roll}.",
        "{number}번째 이동에서 주사위는 {roll}으로 갔는데 면은 {tip}으로 굴렸습니다.";
    did_not_tip(number: u64, roll: &str) => "On move {number}, the die stepped {roll} and your faces did not tip.", "{number}번째 이동에서 주사위는 {roll}으로 갔는데 면은 그대로입니다.";
    added_count(number: u64, b: u8, count: i64, cell: &str, cells: &str) => "Move {number} added {b} × {count}, but the region at {cell} has {cells}.",
        "{number}번째 이동에서 {b} × {count}점을 더했지만, {cell}에서 이어진 영역은 {cells}입니다.";
    added_points(number: u64, added: i64, cell: &str, b: u8, c: u32, points: u32) => "Move {number} added {added} on {cell}, where B × C = {b} × {c} = {points}.",
        "{number}번째 이동에서 {added}점을 더했지만, {cell}의 점수는 B × C = {b} × {c} = {points}입니다.";
    should_turn(number: u64, way: &str, a: i64, b: u8, next: &str) => "After move {number} rolled {way}, A = {a} and B = {b}, so the heading should {next}.",
        "{number}번째 이동에서 {way}으로 굴러 A = {a}, B = {b}이므로 이동 방향은 {next} 합니다.";
    heading_becomes(way: &str) => "become {way}", "{way}이 되어야";
    heading_stays(way: &str) => "stay {way}", "{way} 그대로여야";
    should_reverse(number: u64, next: &str) => "After move {number}, the heading should be {next}.", "{number}번째 이동 뒤의 이동 방향은 {next}이어야 합니다.";
    should_start_east => "Move 1 must go east, with no turn before it.", "첫 이동은 회전하지 않고 동쪽으로 가야 합니다.";
    variable_is(variable: &str, value: &str) => "Your `{variable}` is {value}.", "내 코드의 `{variable}` 값은 {value}입니다.";
}

impl Lang {
    pub fn part(self, part: Part) -> &'static str {
        self.pick(
            ["Step", "Edge", "Faces", "Score", "Turn"],
            ["한 칸 이동", "경계", "면", "점수", "회전"],
        )[part as usize]
    }

    pub fn part_state(self, state: PartState) -> &'static str {
        match state {
            PartState::Right => self.pick("right", "맞음"),
            PartState::Wrong => self.pick("wrong", "틀림"),
            PartState::Missing => self.pick("not written", "작성 전"),
            PartState::Unseen => self.pick("not yet seen", "확인 전"),
        }
    }

    pub fn part_rule(self, part: Part) -> &'static str {
        match part {
            Part::Step => self.step_rule(),
            Part::Edge => self.edge_rule(),
            Part::Faces => self.faces_rule(),
            Part::Score => self.score_rule(),
            Part::Turn => self.turn_rule(),
        }
    }

    /// For a part that is right as far as it has been tried, how far that is.
    pub fn part_note(self, parts: &Parts, part: Part) -> Option<String> {
        let tried = parts.ways_tried(part).iter();
        let ways: Vec<_> = tried.map(|it| self.heading(*it)).collect();
        let is_partial = parts.state(part) == PartState::Right && ways.len() < Heading::ALL.len();
        let ways = self.listed(&ways, self.pick(" and ", "과 "));
        match part {
            Part::Step | Part::Faces if is_partial => Some(self.only_ways(&ways)),
            Part::Edge if is_partial => Some(self.only_edges(&ways)),
            _ => None,
        }
    }

    pub(super) fn explain_next(self, part: Part, parts: Option<&Parts>) -> Explanation {
        let headline = match part {
            Part::Step => self.write_step(),
            Part::Edge => self.write_edge(),
            Part::Faces => self.write_faces(),
            Part::Score => self.write_score(),
            Part::Turn => self.write_turn(),
        };
        // The turn is written after the score, so the score is probably there and adds nothing.
        let is_written = part == Part::Score
            && parts.is_some_and(|it| it.state(Part::Turn) != PartState::Missing);
        let hint = is_written.then(|| self.score_adds_nothing());
        let detail = sentences([self.part_rule(part)].into_iter().chain(hint));
        Explanation::new(headline, detail)
    }

    pub(super) fn explain_fault(self, fault: &Fault, origin: usize) -> Explanation {
        let edge = fault.edge.filter(|_| fault.part == Part::Edge);
        let edge = edge.map(|it| self.edge_in_the_way(self.heading(it)));
        let (fact, more) = self.slip(fault, origin);
        // The rule of a move says nothing of a wrong first value.
        let rule = (fault.move_number > 0).then(|| self.part_rule(fault.part));
        let headline = sentences([edge.unwrap_or_default(), fact]);
        Explanation::new(headline, sentences([&more, rule.unwrap_or_default()]))
    }

    /// The fact, and what there is to add.
    fn slip(self, fault: &Fault, origin: usize) -> (String, String) {
        let (number, variable) = (fault.move_number, &fault.variable);
        let should_step = |from: Cell, way: Heading| {
            let (down, right) = way.offset();
            let (row, column) = (from.row() as isize + down, from.col() as isize + right);
            let to = place_label(row as i64, column as i64, origin);
            self.should_step(number, self.heading(way), &from.label(origin), &to)
        };
        // A program without a variable for its heading shows it only by where the die goes.
        let heading_held = |held: Option<Heading>| match fault.role {
            Role::Heading => {
                self.variable_is(variable, &self.with_meaning(Some(&fault.value), held))
            }
            _ => String::new(),
        };
        let fact = match fault.slip {
            Slip::Value(ref followed) => self.followed_fact(followed),
            Slip::Step { from, roll, to } => {
                let went = match to == (from.row() as isize, from.col() as isize) {
                    true => self.stayed_put().to_owned(),
                    false => self.went_to(&place_label(to.0 as i64, to.1 as i64, origin)),
                };
                sentences([should_step(from, roll), went])
            }
            Slip::NeedlessReversal { from, roll } => {
                sentences([&should_step(from, roll), self.stopped_short()])
            }
            Slip::Face {
                roll,
                tip,
                expected,
                remark,
            } => {
                let (value, way) = (fault.value.to_string(), self.heading(roll));
                let right = self.right_value(variable, fault.role, None, &expected.to_string());
                let remark = self.remark(remark, roll);
                let whole = match tip {
                    Tip::Along(tip) => self.tipped_other_way(number, self.heading(tip), way),
                    Tip::Unchanged => self.did_not_tip(number, way),
                    Tip::Other => {
                        let when = self.followed_move(number, way);
                        let held = self.followed_value(&when, variable, &value);
                        return (sentences([held, right]), remark);
                    }
                };
                let held = self.variable_is(variable, &value);
                return (whole, sentences([held, right, remark]));
            }
            Slip::Score {
                cell,
                number: b,
                size,
                added,
            } => {
                let (cell, count) = (cell.label(origin), added / i64::from(b));
                if added <= 0 || added % i64::from(b) != 0 {
                    self.added_points(number, added, &cell, b, size, u32::from(b) * size)
                } else {
                    let is_multiple = size > 1 && count % i64::from(size) == 0;
                    let causes =
                        is_multiple.then(|| self.multiple_causes((count / i64::from(size)).into()));
                    let fact =
                        self.added_count(number, b, count, &cell, &self.count(size, "cell", "칸"));
                    return (fact, causes.unwrap_or_default());
                }
            }
            Slip::Turn {
                after_move,
                rolled,
                bottom,
                number,
                headings,
            } => {
                let (way, next) = (self.heading(rolled), self.heading(headings.expected));
                let next = match headings.expected == rolled {
                    true => self.heading_stays(next),
                    false => self.heading_becomes(next),
                };
                let should = self.should_turn(after_move, way, bottom, number, &next);
                sentences([should, heading_held(headings.held)])
            }
            Slip::TurnsFirst { went } => sentences([self.should_start_east(), &heading_held(went)]),
            Slip::Heading(WrongHeading { held, expected }) => sentences([
                self.should_reverse(number, self.heading(expected)),
                heading_held(held),
            ]),
        };
        (fact, String::new())
    }
}
