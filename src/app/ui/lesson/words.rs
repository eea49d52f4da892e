//! The words that explain a move.

use crate::lang::{Lang, messages};
use crate::solver::Phase;
use crate::solver::{Move, Turn};

messages! {
    show_panel => "Explain each move", "이동마다 설명 보기";
    hide_panel => "Hide the panel", "패널 닫기";
    toggle_panel => "Open or close the panel", "설명 패널 열기 / 닫기";
    start_sentence => "The die starts on the first tile, heading east.", "주사위는 첫 칸에서 동쪽을 향해 출발합니다.";
    cycle_tab => "Cycle", "순환";
    net_tab => "Net", "전개도";
    move_rolls(number: u64, way: &str) => "Move {number} rolls {way}. Four faces go round.", "{number}번째 이동: {way}으로 구르며 네 면이 한 칸씩 돕니다.";
    move_will_roll(number: u64, way: &str) => "Move {number} will roll {way}. Four faces will go round.", "다음({number}번째) 이동: {way}으로 구르면 네 면이 한 칸씩 돕니다.";
    before_the_roll => "Before", "구르기 전";
    after_the_roll => "After", "구른 후";
    it_is_now => "now", "지금";
    faces_stay => "These two stay:", "그대로인 두 면:";
    letters => "A: the bottom face.  B: the tile's number.  C: how many tiles with that number are joined to it, itself included.",
        "A: 주사위의 아랫면.  B: 칸에 적힌 수.  C: 그 칸과 이어진, 같은 수가 적힌 칸의 개수(그 칸 포함).";
    see_the_bottom(key: &str) => "Hold {key}, or point at the die, to see through it.", "{key} 키를 누르거나 주사위에 마우스를 올리면 아랫면이 보입니다.";
    counting(count: u32) => "counting… C = {count}", "세는 중… C = {count}";

    die_tab => "Die", "주사위";
    code_tab => "Code", "코드";
    copy_code => "Copy the code", "코드 복사";
    code_counts_from_zero => "The code counts rows and columns from 0.", "코드에서는 행과 열을 0부터 셉니다.";
    search_title => "Breadth-first search", "너비 우선 탐색 (BFS)";
    search_rule(number: u8) => "Take the first tile from the queue and count it. Then queue each neighbour that holds a {number} and has not been queued before.",
        "큐에서 맨 앞 칸을 꺼내 셉니다. 그 칸의 동서남북에서 아직 방문하지 않은 {number} 칸을 큐에 넣습니다.";
    count_name => "Count", "방문한 칸 수";
    queue_name => "Queue", "큐";
    queue_is_empty => "empty, so the search is over", "비었으므로 탐색 끝";
    tile_back => "Previous tile", "이전 칸";
    tile_on => "Next tile", "다음 칸";
    fill_once => "The board never changes, so a tile always scores the same. A solution may search on every move, or search each region once beforehand and keep B × C in a table.",
        "지도는 바뀌지 않으므로 한 칸의 점수는 언제나 같습니다. 이동할 때마다 탐색해도 되고, 영역마다 미리 한 번만 탐색해서 B × C를 표에 적어 두어도 됩니다.";
    show_that_table => "Show that table on the tiles", "칸마다 점수 표시";
}

impl Lang {
    /// What a phase does in general, for before the first move.
    pub(super) fn phase_in_general(self, phase: Phase) -> &'static str {
        let (en, ko) = match phase {
            Phase::Edge => ("No tile ahead? Reverse", "앞에 칸이 없으면 방향을 반대로"),
            Phase::Roll => (
                "Tip one tile along the heading",
                "이동 방향으로 한 칸 굴러감",
            ),
            Phase::Score => ("Add B × C", "B × C점을 얻음"),
            Phase::Turn => ("Compare A with B, and turn", "A와 B를 비교해 회전"),
        };
        self.pick(en, ko)
    }

    pub(super) fn edge_sentence(self, made: &Move) -> String {
        let ahead = self.heading(made.before().heading());
        match (self, made.bounced()) {
            (Self::En, true) => format!("There is no tile to the {ahead}, so the die reverses."),
            (Self::Ko, true) => format!("{ahead}에 칸이 없어서 반대 방향으로 굴러갑니다."),
            (Self::En, false) => format!("There is a tile to the {ahead}, so the die goes on."),
            (Self::Ko, false) => format!("{ahead}에 칸이 있어서 그대로 굴러갑니다."),
        }
    }

    pub(super) fn score_sentence(self, made: &Move) -> String {
        let (way, number, size) = (self.heading(made.rolled()), made.tile(), made.region_size());
        let points = self.point_count(made.points().into());
        // No line may break inside the sum.
        let product = format!("{number} × {size} = {points}").replace(' ', "\u{a0}");
        let article = if number == 8 { "an" } else { "a" };
        match (self, size) {
            (Self::En, 1) => format!("The die rolled {way} onto a lone {number}, for {points}."),
            (Self::Ko, 1) => {
                format!("{way}으로 굴러 도착한 칸의 수는 {number}, 한 칸뿐이므로 {points}입니다.")
            }
            (Self::En, _) => format!(
                "The die rolled {way} onto {article} {number} in a region of {size} tiles, for {product}."
            ),
            (Self::Ko, _) => format!(
                "{way}으로 굴러 도착한 칸의 수는 {number}, 이어진 칸은 {size}개이므로 {product}입니다."
            ),
        }
    }

    pub fn turn_outcome(self, made: &Move) -> String {
        let (en, ko) = match made.turn() {
            Turn::Clockwise => ("clockwise", "시계 방향 90°"),
            Turn::CounterClockwise => ("anticlockwise", "반시계 방향 90°"),
            Turn::Straight => ("straight on", "그대로"),
        };
        format!(
            "{} → {}",
            self.pick(en, ko),
            self.heading(made.after().heading())
        )
    }
}
