//! The words of Watch and its editor.

use crate::lang::{Lang, messages};
use crate::solver::Cycle;

messages! {
    watch => "Watch", "풀이 보기";
    watch_summary => "See the rules play out, and how to write them", "규칙대로 움직이는 모습과 그 코드를 봅니다";
    opened_at_last(wanted: u64, moves: u64) => "There is no move {wanted}, because K is {moves}. This is the last move.",
        "K = {moves}이므로 {wanted}번째 이동은 없습니다. 마지막 이동을 보여 줍니다.";
    codetree_rules => "Codetree's rules", "코드트리 규칙";
    unsaved => "Edited, not saved", "저장하지 않은 변경 사항";
    answer_for(moves: &str) => "Answer, K = {moves}", "K = {moves}의 답";
    answer_after(moves: &str) => "The answer, after move {moves}", "{moves}번 이동한 뒤의 답";
    watch_again => "Watch again", "처음부터 다시 보기";

    moves_tab => "Moves", "이동 기록";
    next_tab => "Next tab: Die, Code, Moves", "다음 탭: 주사위, 코드, 이동 기록";
    points_per_move => "Points per move", "이동별 점수";

    own_board_title => "Your own board", "내 지도";
    edit_board => "Edit the board", "지도 편집";
    editor_title => "Board editor", "지도 편집";
    how_to_type => "Type a digit to set the framed tile and move on. With Shift, it fills the tile's region. The line is the die's path.",
        "숫자를 누르면 테두리 친 칸에 적고 다음 칸으로 갑니다. Shift와 함께 누르면 이어진 영역을 채웁니다. 흰 선은 주사위의 이동 경로입니다.";
    moves_field => "Moves (K)", "이동 횟수 (K)";
    done => "Done", "완료";
}

impl Lang {
    pub(super) fn loop_line(self, cycle: Cycle) -> String {
        let length = cycle.length();
        match (self, cycle.start()) {
            (Self::En, 0) => format!("It repeats every {length} moves from the start."),
            (Self::Ko, 0) => format!("처음부터 {length}번 주기로 반복"),
            (Self::En, start) => format!("After move {start} it repeats every {length} moves."),
            (Self::Ko, start) => format!("{start}번째 이동 뒤부터 {length}번 주기로 반복"),
        }
    }

    pub(super) fn table_columns(self) -> [&'static str; 7] {
        self.pick(
            ["Move", "Rolls", "Lands", "Bottom", "B × C", "Total", "Next"],
            ["이동", "방향", "도착 칸", "아랫면", "B × C", "합계", "다음"],
        )
    }
}
