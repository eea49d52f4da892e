//! A finding, as a fact and what may cause it.

use crate::checker::{EdgeFault, Faces, Fact, Finding, Landing, Shape};
use crate::lang::{Lang, messages};
use crate::solver::{Cell, Heading, Turn};

/// Two plain texts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The measured fact, or for advice, what to do.
    pub headline: String,
    /// What to look at, or for advice, why.
    pub detail: String,
}

messages! {
    faces_fact(rolls: &str, bottom: u8, right: u8) => "After rolling {rolls}, your bottom face is {bottom}. It should be {right}.",
        "{rolls}으로 굴린 뒤 내 코드의 아랫면은 {bottom}입니다. 올바른 값은 {right}입니다.";
    faces_causes(rolls: &str) => "Totals show only the bottom face, so any of these may be the cause: the {rolls} roll; the starting die; the face that you read as the bottom; other code that changes a face. Print all six faces after each roll, and compare them with the table.",
        "점수로는 아랫면만 알 수 있으므로 다음 중 어느 것이든 원인일 수 있습니다: {rolls}으로 굴리는 부분, 처음 주사위, 아랫면으로 읽는 값, 면을 바꾸는 다른 코드. 굴릴 때마다 여섯 면을 출력해 표와 비교해 보세요.";
    bottom_alone => "Your program works out the next bottom face from the bottom face alone, and that cannot be done: with the same face down, a die can lie four ways round. Keep three faces, such as the top, south and east. Opposite faces add to 7.",
        "내 코드는 아랫면만 보고 다음 아랫면을 정하는데, 그것만으로는 알 수 없습니다. 아랫면이 같아도 주사위는 네 방향으로 놓일 수 있습니다. 윗면, 남쪽 면, 동쪽 면처럼 세 면을 저장하세요. 마주 보는 면의 합은 7입니다.";

    always_anticlockwise => "Your die always turns anticlockwise, whatever the cell holds.", "칸에 적힌 수와 상관없이 주사위가 항상 반시계 방향으로 회전합니다.";
    always_anticlockwise_look => "Either your A is under 1, as when the bottom face is never set and stays 0, or your comparison always finds A < B. Print A and B on each move.",
        "아랫면을 초기화하지 않아 0으로 남는 경우처럼 A가 1보다 작거나, 비교 결과가 항상 A < B입니다. 이동할 때마다 A와 B를 출력해 보세요.";
    always_clockwise => "Your die always turns clockwise, whatever the cell holds.", "칸에 적힌 수와 상관없이 주사위가 항상 시계 방향으로 회전합니다.";
    always_clockwise_look => "Either the B that you compare is under 1, as when the fill has cleared the cell, or your A is too large, or your comparison always finds A > B. Print A and B on each move.",
        "탐색하면서 칸을 지운 경우처럼 비교하는 B가 1보다 작거나, A가 너무 크거나, 비교 결과가 항상 A > B입니다. 이동할 때마다 A와 B를 출력해 보세요.";
    first_move_fact(cell: &str, start: u8) => "Move 1 must go east, whatever {cell} holds. When it holds {start}, your die goes south.",
        "첫 이동은 {cell}에 적힌 수와 상관없이 동쪽이어야 합니다. 그 수가 {start}일 때 내 코드의 주사위는 남쪽으로 갑니다.";
    first_move_look => "Look for a turn before the first roll. A is compared with B only after a roll.",
        "처음 굴리기 전에 회전하는 부분이 있는지 찾아보세요. A와 B는 굴린 뒤에만 비교합니다.";

    turn_fact(heading: &str, sign: char, does: &str, right: &str) => "Heading {heading} with A {sign} B, on the next move {does}. It should go {right}.",
        "이동 방향이 {heading}이고 A {sign} B이면 다음 이동에서 {does}. {right}으로 가야 합니다.";
    turn_look => "Print A, B and the heading after each turn. Look at the comparison, the order of your directions, and whether the heading can become negative.",
        "회전할 때마다 A, B와 이동 방향을 출력해 보세요. 비교 조건, 방향 배열의 순서, 이동 방향이 음수가 되지 않는지 확인하세요.";
    turn_look_at_range => "Print the heading after that turn. It may have left your table of directions: in C, C++ and Java, (0 - 1) % 4 is -1.",
        "그 회전 뒤의 이동 방향을 출력해 보세요. 방향 배열의 범위를 벗어났을 수 있습니다. C, C++, Java에서 (0 - 1) % 4는 -1입니다.";

    step_fact(heading: &str, does: &str) => "On a roll {heading}, {does}. It should go one cell {heading}.",
        "{heading}으로 굴리면 {does}. {heading}으로 한 칸 가야 합니다.";
    step_look(heading: &str, down: isize, right: isize) => "Look at your table of steps. Going {heading} adds {down} to the row and {right} to the column.",
        "방향 배열을 확인하세요. {heading}으로 갈 때 행의 변화는 {down}, 열의 변화는 {right}입니다.";
    first_step_fact(does: &str) => "On the first roll, {does}. It should go one cell east.",
        "첫 이동에서 {does}. 동쪽으로 한 칸 가야 합니다.";
    first_step_look => "Print the cell after move 1. Look at the starting cell and heading, your table of steps, and whether rows and columns are swapped.",
        "첫 이동 뒤의 칸을 출력해 보세요. 시작 칸과 처음 이동 방향, 방향 배열, 행과 열이 바뀌지 않았는지 확인하세요.";

    landing_goes(way: &str) => "your die goes {way}", "주사위가 {way}으로 갑니다";
    landing_jumps(down: isize, right: isize) => "your die's row changes by {down} and its column by {right}", "주사위의 행이 {down}, 열이 {right}만큼 바뀝니다";
    landing_still => "your die stays where it is", "주사위가 제자리에 있습니다";
    landing_no_points => "your program adds no points", "점수를 더하지 않습니다";
    landing_crash => "your program crashes", "프로그램이 비정상 종료합니다";

    edge_short_fact(edge: &str) => "Heading {edge}, your die stops short of the last cell before the edge. It should roll onto that cell.",
        "{edge}으로 갈 때 주사위가 경계 앞의 마지막 칸에 들어가지 않습니다. 그 칸까지 굴러가야 합니다.";
    edge_short_look => "Look at your test for a cell off the board: < against <=, and N against M.",
        "지도 밖인지 판단하는 조건을 확인하세요. <와 <=, N과 M이 바뀌었을 수 있습니다.";
    edge_lands_fact(edge: &str, does: &str, back: &str) => "When the {edge} edge is in the way, {does}. The die should reverse, roll one cell {back} and score there.",
        "{edge} 경계에 막히면 {does}. 방향을 반대로 바꿔 {back}으로 한 칸 구르고 그 칸의 점수를 얻어야 합니다.";
    edge_goes_through => "your die goes through it and scores a cell on the far side", "주사위가 경계를 넘어 반대편 칸의 점수를 얻습니다";
    edge_lands_look => "Print the heading and the cell on that move, since the die may be off the board. Look at your test for the edge, how you reverse, and whether you work out the next cell again afterwards.",
        "주사위가 지도 밖에 있을 수 있으니 그 이동에서 이동 방향과 칸을 출력해 보세요. 경계 조건, 방향을 반대로 바꾸는 식, 바꾼 뒤에 다음 칸을 다시 계산하는지 확인하세요.";
    edge_tips_fact(edge: &str, bottom: u8, right: u8) => "After reversing at the {edge} edge, your die reaches the right cell with bottom face {bottom}. It should be {right}.",
        "{edge} 경계에서 방향을 바꾼 뒤 칸은 맞지만 아랫면이 {bottom}입니다. 올바른 값은 {right}입니다.";
    edge_tips_look => "The same rolls are right without a reversal. Tip the faces once, along the reversed heading.",
        "방향을 반대로 바꾸지 않을 때는 똑같이 굴려도 맞습니다. 반대로 바꾼 방향으로 면을 한 번만 돌리세요.";
    edge_skips_turn_fact(edge: &str) => "After reversing at the {edge} edge, your die goes straight on whatever A and B are. It should turn as on any move.",
        "{edge} 경계에서 방향을 바꾼 뒤에는 A, B와 상관없이 직진합니다. 다른 이동과 똑같이 회전해야 합니다.";
    edge_skips_turn_look => "Look for an `else` or a `continue` that skips the turn after a reversal.",
        "방향을 반대로 바꾼 뒤 회전을 건너뛰게 하는 `else`나 `continue`를 찾아보세요.";
    edge_old_heading_fact(edge: &str, back: &str) => "After reversing at the {edge} edge, your die turns as if it still headed {edge}. It should turn from {back}.",
        "{edge} 경계에서 방향을 바꾼 뒤에도 {edge}을 기준으로 회전합니다. {back}을 기준으로 회전해야 합니다.";
    edge_turns_fact(edge: &str) => "After reversing at the {edge} edge, your die reaches the right cell, and then takes a wrong heading.",
        "{edge} 경계에서 방향을 바꾼 뒤 칸은 맞지만, 그다음 이동 방향이 틀립니다.";
    edge_heading_look => "Print the heading just before the turn. It should be the reversed one.",
        "회전하기 직전의 이동 방향을 출력해 보세요. 반대로 바꾼 방향이어야 합니다.";

    region_fact(number: u64, cell: &str, count: i128, right: u32) => "On move {number}, your C for {cell} is {count}. It should be {right}.",
        "{number}번째 이동에서 내 코드가 구한 {cell}의 C는 {count}입니다. 올바른 값은 {right}입니다.";
    multiple_fact(added: i128, right: &str) => "Move 1 adds {added} where B × C = {right}.", "첫 이동에서 B × C = {right}인데 {added}점을 더합니다.";
    multiple_causes(times: i128) => "Either your C is {times} times the right one, or the fault is in the adding, such as points that are added more than once. Print C to tell which.",
        "C가 올바른 값의 {times}배이거나, 점수를 여러 번 더하는 등 더하는 부분이 틀렸습니다. C를 출력해 보면 어느 쪽인지 알 수 있습니다.";
    region_look_alone => "No neighbour has this cell's number. Look at where your count starts, and at how you compare numbers.",
        "이 칸과 수가 같은 이웃 칸은 없습니다. 개수의 초깃값과 수를 비교하는 조건을 확인하세요.";
    region_look_pair => "A cell on its own gets the right count. Look at your fill's four directions, its bounds, and when it marks a cell as visited.",
        "한 칸짜리 영역은 맞게 셉니다. 탐색의 네 방향, 범위 조건, 방문 표시를 하는 시점을 확인하세요.";
    region_look_onward => "Print the cells that your fill counts. Look at whether your fill goes on in all four directions from every cell that it adds.",
        "탐색이 세는 칸을 출력해 보세요. 새로 찾은 칸마다 네 방향으로 탐색을 이어 가는지 확인하세요.";
    region_look_unjoined => "Cells join only through a shared side. Look at your fill's directions and bounds.",
        "칸은 변을 맞댄 경우에만 이어집니다. 탐색의 방향과 범위 조건을 확인하세요.";
    region_look_block => "Two ways lead to one cell here. Mark a cell when you first reach it, and keep the mark until the fill ends.",
        "같은 칸에 두 경로로 도달할 수 있는 영역입니다. 칸을 처음 찾았을 때 방문 표시를 하고, 탐색이 끝날 때까지 지우지 마세요.";
    region_look_bounds => "Print the cells that your fill counts. Look at its bounds, at N against M, and at the sizes of its arrays.",
        "탐색이 세는 칸을 출력해 보세요. 범위 조건, N과 M, 배열의 크기를 확인하세요.";
    region_look_revisited => "The die has scored this region before. Look at what one fill leaves behind for the next, such as visited marks.",
        "앞에서 이미 점수를 얻은 영역입니다. 방문 표시처럼 이전 탐색이 남긴 값을 확인하세요.";
    region_look_carried_over => "That is this region's size plus the counts of the earlier moves. Start the count again for each fill.",
        "이 영역의 크기에 앞선 이동에서 센 개수가 더해진 값입니다. 탐색할 때마다 개수를 초기화하세요.";
}

impl Explanation {
    pub(super) fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            detail: detail.into(),
        }
    }
}

impl Lang {
    /// Cells are counted from `origin`.
    pub fn explain_finding(self, finding: &Finding, origin: usize) -> Explanation {
        match finding.fact {
            Fact::Faces(ref faces) => self.explain_faces(faces),
            Fact::Turn {
                heading,
                turn,
                landing,
            } => self.explain_turn(heading, turn, landing),
            Fact::Step { landing, .. } if finding.case.k() == 1 => Explanation::new(
                self.first_step_fact(&self.describe_landing(landing)),
                self.first_step_look(),
            ),
            Fact::Step { heading, landing } => {
                let (down, right) = heading.offset();
                Explanation::new(
                    self.step_fact(self.heading(heading), &self.describe_landing(landing)),
                    self.step_look(self.heading(heading), down, right),
                )
            }
            Fact::Edge { edge, fault } => self.explain_edge(edge, fault),
            Fact::AlwaysTurns(Turn::Clockwise) => {
                Explanation::new(self.always_clockwise(), self.always_clockwise_look())
            }
            Fact::AlwaysTurns(_) => Explanation::new(
                self.always_anticlockwise(),
                self.always_anticlockwise_look(),
            ),
            Fact::FirstMove => Explanation::new(
                self.first_move_fact(
                    &Cell::default().label(origin),
                    finding.case.board().numbers()[0],
                ),
                self.first_move_look(),
            ),
            Fact::Region {
                cell,
                count,
                is_multiple: true,
                ..
            } => {
                let number = finding.case.board().number(cell);
                let size = finding.case.board().region_size(cell);
                let right = format!("{number} × {size} = {}", u32::from(number) * size);
                let added = count.saturating_mul(number.into());
                Explanation::new(
                    self.multiple_fact(added, &right),
                    self.multiple_causes(count / i128::from(size)),
                )
            }
            Fact::Region {
                cell, count, shape, ..
            } => {
                let right = finding.case.board().region_size(cell);
                Explanation::new(
                    self.region_fact(finding.case.k(), &cell.label(origin), count, right),
                    self.region_look(shape),
                )
            }
        }
    }

    fn explain_faces(self, faces: &Faces) -> Explanation {
        let rolls: Vec<_> = faces.rolls.iter().map(|&roll| self.heading(roll)).collect();
        let used = Heading::ALL
            .into_iter()
            .filter(|way| faces.rolls.contains(way));
        let used: Vec<_> = used.map(|way| self.heading(way)).collect();
        let detail = match faces.keeps_only_bottom {
            true => self.bottom_alone().to_owned(),
            false => self.faces_causes(&self.listed(&used, self.pick(" or ", "이나 "))),
        };
        let fact = self.faces_fact(&rolls.join(", "), faces.bottom, faces.right_bottom);
        Explanation::new(fact, detail)
    }

    /// `last_word` comes before the last of `ways`, and commas between the others.
    pub(super) fn listed(self, ways: &[&str], last_word: &str) -> String {
        match ways {
            [others @ .., last] if !others.is_empty() => {
                [&others.join(", "), *last].join(last_word)
            }
            _ => ways.concat(),
        }
    }

    fn explain_turn(self, heading: Heading, turn: Turn, landing: Landing) -> Explanation {
        let sign = match turn {
            Turn::Clockwise => '>',
            Turn::CounterClockwise => '<',
            Turn::Straight => '=',
        };
        let does = self.describe_landing(landing);
        let right = self.heading(heading.turned(turn));
        let detail = match landing.heading() {
            Some(_) => self.turn_look(),
            None => self.turn_look_at_range(),
        };
        let fact = self.turn_fact(self.heading(heading), sign, &does, right);
        Explanation::new(fact, detail)
    }

    fn explain_edge(self, edge: Heading, fault: EdgeFault) -> Explanation {
        let does = |landing: Landing| match landing.heading() == Some(edge) {
            true => self.edge_goes_through().to_owned(),
            false => self.describe_landing(landing),
        };
        let (edge, back) = (self.heading(edge), self.heading(edge.reversed()));
        let (fact, detail) = match fault {
            EdgeFault::StopsShort => (self.edge_short_fact(edge), self.edge_short_look()),
            EdgeFault::Lands(landing) => (
                self.edge_lands_fact(edge, &does(landing), back),
                self.edge_lands_look(),
            ),
            EdgeFault::Tips {
                bottom,
                right_bottom,
            } => (
                self.edge_tips_fact(edge, bottom, right_bottom),
                self.edge_tips_look(),
            ),
            EdgeFault::SkipsTurn => (self.edge_skips_turn_fact(edge), self.edge_skips_turn_look()),
            EdgeFault::KeepsOldHeading => (
                self.edge_old_heading_fact(edge, back),
                self.edge_heading_look(),
            ),
            EdgeFault::TurnsWrongly => (self.edge_turns_fact(edge), self.edge_heading_look()),
        };
        Explanation::new(fact, detail)
    }

    fn describe_landing(self, landing: Landing) -> String {
        match (landing, landing.heading()) {
            (_, Some(way)) => self.landing_goes(self.heading(way)),
            (Landing::STILL, _) => self.landing_still().to_owned(),
            (Landing::Moved { down, right }, _) => self.landing_jumps(down, right),
            (Landing::NoPoints, _) => self.landing_no_points().to_owned(),
            (Landing::Crash, _) => self.landing_crash().to_owned(),
        }
    }

    fn region_look(self, shape: Shape) -> &'static str {
        match shape {
            Shape::Alone => self.region_look_alone(),
            Shape::Pair => self.region_look_pair(),
            Shape::Line | Shape::Bend => self.region_look_onward(),
            Shape::Diagonal | Shape::Apart => self.region_look_unjoined(),
            Shape::Block => self.region_look_block(),
            Shape::WholeBoard | Shape::Large | Shape::Other => self.region_look_bounds(),
            Shape::CarriedOver => self.region_look_carried_over(),
            Shape::Revisited => self.region_look_revisited(),
        }
    }
}
