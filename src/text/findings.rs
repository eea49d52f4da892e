//! A finding or a piece of advice, as a fact and what to look at.

use crate::checker::{Advice, EdgeFault, Faces, Fact, Failure, Finding, Landing, Obstacle, Shape};
use crate::lang::{Lang, messages};
use crate::solver::{Heading, Rules, Turn};

/// Two plain texts with no line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The measured fact, or for advice, what to do.
    pub headline: String,
    /// What to look at, or for advice, why.
    pub detail: String,
}

messages! {
    faces_fact(rolls: &str, bottom: u8, right: u8) => "After rolling {rolls}, your bottom face is {bottom}. It should be {right}.",
        "{rolls}으로 굴린 뒤 내 코드의 아랫면은 {bottom}입니다. 올바른 값은 {right}입니다.";
    faces_look_earlier(last: &str, earlier: &str) => "Rolling {last} gives the right bottom face elsewhere, so look at what the {earlier} roll does to the other faces, then at the rolls before it and the starting die.",
        "다른 곳에서는 {last}으로 굴려도 아랫면이 맞습니다. {earlier}으로 굴릴 때 나머지 면이 어떻게 바뀌는지, 그다음 그 전의 이동과 처음 주사위를 확인하세요.";
    faces_look_at_roll(last: &str) => "Print all six faces after each roll. Look at the {last} roll and any before it, the starting die, and which face you read as the bottom.",
        "굴릴 때마다 여섯 면을 모두 출력해 보세요. {last}으로 굴리는 부분과 그 전의 이동, 처음 주사위, 아랫면으로 읽는 인덱스를 확인하세요.";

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

    buried_fact => "Your program prints the right answer to the samples among other numbers. Print only the answer, then check again.",
        "예제의 정답을 출력하지만 다른 수도 함께 출력합니다. 답만 출력하도록 고친 뒤 다시 검사하세요.";
    buried_look => "The number that starts the last line is taken as the answer. Debugging output can go to standard error.",
        "마지막 줄의 첫 수를 답으로 봅니다. 디버깅용 출력은 표준 에러로 보낼 수 있습니다.";
    always_zero_fact => "Your program always prints 0, so nothing more can be measured.", "프로그램이 항상 0을 출력하므로 더 알아낼 수 없습니다.";
    always_zero_look => "Print N, M and K to see that they are read as you expect. Then print C, and look for a variable that hides another.",
        "N, M, K를 출력해 제대로 읽었는지 확인하세요. 그다음 C를 출력해 보고, 같은 이름의 변수를 또 선언하지 않았는지 확인하세요.";

    advice_codetree => "Check again with Codetree's rules.", "코드트리 규칙으로 다시 검사하세요.";
    advice_codetree_counted => "Check again with Codetree's rules, and with the number of cases added to the input.", "코드트리 규칙으로, 입력에 케이스 수를 넣어 다시 검사하세요.";
    advice_codetree_why => "Your program reads Codetree's header, `n m`. Baekjoon's is `N M K`, and its die is the mirror image.",
        "프로그램이 코드트리의 첫 줄 `n m`을 읽습니다. 백준은 첫 줄이 `N M K`이고 주사위도 거울상입니다.";
    advice_case_count => "Check again with the number of cases added to the input.", "입력에 케이스 수를 넣어 다시 검사하세요.";
    advice_case_count_why => "Your program reads the number of cases before the case. This problem's input has no such number.",
        "프로그램이 테스트 케이스의 수를 먼저 읽습니다. 이 문제의 입력에는 그 수가 없습니다.";
    advice_header => "The first line is `N M K`. Read it that way, then check again.", "첫 줄은 `N M K`입니다. 그렇게 읽도록 고친 뒤 다시 검사하세요.";
    advice_header_codetree => "The first line is `n m`. Read it that way, then check again.", "첫 줄은 `n m`입니다. 그렇게 읽도록 고친 뒤 다시 검사하세요.";
    header_format => "One line holds the number of rows N, of columns M and of moves K, in that order and separated by spaces. Then come N lines of M numbers.",
        "첫 줄에 행의 수 N, 열의 수 M, 이동 횟수 K가 공백으로 구분되어 차례로 주어집니다. 이어서 N개의 줄에 수가 M개씩 주어집니다.";
    header_format_codetree => "One line holds the board's side n and the number of moves m, separated by a space. Then come n lines of n numbers.",
        "첫 줄에 지도 한 변의 길이 n과 이동 횟수 m이 공백으로 구분되어 주어집니다. 이어서 n개의 줄에 수가 n개씩 주어집니다.";
    advice_read_input => "Read the case from standard input, then check again.", "표준 입력에서 케이스를 읽도록 고친 뒤 다시 검사하세요.";
    advice_read_input_why => "Your program does not use the case that it is given. Look for a file that it opens by name, or a case pasted into its source.",
        "프로그램이 주어진 케이스를 사용하지 않습니다. 파일을 직접 여는 부분이나 소스에 붙여 넣은 케이스를 찾아보세요.";
    advice_unstable => "Find what changes from run to run, then check again.", "실행할 때마다 달라지는 값을 찾아 고친 뒤 다시 검사하세요.";
    advice_unstable_why => "Your program gave different results for the same case. Look for a variable that is never set, an index outside its array, or a time printed last.",
        "같은 케이스에 서로 다른 결과를 냈습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 마지막에 출력하는 실행 시간을 찾아보세요.";
}

impl Explanation {
    fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            detail: detail.into(),
        }
    }
}

impl Lang {
    /// What a report of `failure` leads with: its advice, its finding, or why it has none.
    pub fn explain_failure(self, failure: &Failure, origin: usize) -> Option<Explanation> {
        if let Some(advice) = failure.advice {
            Some(self.explain_advice(advice))
        } else if let Some(finding) = &failure.finding {
            Some(self.explain_finding(finding, origin))
        } else {
            Some(match failure.obstacle? {
                Obstacle::AlwaysZero => {
                    Explanation::new(self.always_zero_fact(), self.always_zero_look())
                }
                Obstacle::BuriedAnswer => Explanation::new(self.buried_fact(), self.buried_look()),
            })
        }
    }

    pub fn explain_advice(self, advice: Advice) -> Explanation {
        let (headline, why) = match advice {
            Advice::RulesCodetree { case_count: false } => {
                (self.advice_codetree(), self.advice_codetree_why())
            }
            Advice::RulesCodetree { case_count: true } => {
                (self.advice_codetree_counted(), self.advice_codetree_why())
            }
            Advice::CaseCount => (self.advice_case_count(), self.advice_case_count_why()),
            Advice::Header(Rules::Boj) => (self.advice_header(), self.header_format()),
            Advice::Header(Rules::Codetree) => {
                (self.advice_header_codetree(), self.header_format_codetree())
            }
            Advice::IgnoresInput => (self.advice_read_input(), self.advice_read_input_why()),
            Advice::Unstable => (self.advice_unstable(), self.advice_unstable_why()),
        };
        Explanation::new(headline, why)
    }

    /// Cells are counted from `origin`.
    pub fn explain_finding(self, finding: &Finding, origin: usize) -> Explanation {
        match finding.fact {
            Fact::Faces(ref faces) => self.explain_faces(faces),
            Fact::Turn {
                heading,
                turn,
                landing,
            } => self.explain_turn(heading, turn, landing),
            Fact::Step {
                landing,
                is_first_roll: true,
                ..
            } => Explanation::new(
                self.first_step_fact(&self.describe_landing(landing)),
                self.first_step_look(),
            ),
            Fact::Step {
                heading, landing, ..
            } => {
                let (down, right) = heading.offset();
                Explanation::new(
                    self.step_fact(self.heading(heading), &self.describe_landing(landing)),
                    self.step_look(self.heading(heading), down, right),
                )
            }
            Fact::Edge { edge, fault } => self.explain_edge(edge, fault),
            Fact::Region { cell, count, shape } => {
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
        let detail = match rolls[..] {
            [.., earlier, last] if faces.was_wrong_earlier => {
                self.faces_look_earlier(last, earlier)
            }
            _ => self.faces_look_at_roll(rolls.last().unwrap_or(&"")),
        };
        let fact = self.faces_fact(&rolls.join(", "), faces.bottom, faces.right_bottom);
        Explanation::new(fact, detail)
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
