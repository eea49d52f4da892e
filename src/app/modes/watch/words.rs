//! The words of Watch and its editor.

use crate::lang::{Lang, messages};
use crate::solver::Cycle;

messages! {
    watch => "Watch", "풀이 보기";
    watch_summary => "See the rules play out, and how to write them", "규칙대로 움직이는 모습과 그 코드를 봅니다";
    opened_at_last(wanted: u64, moves: u64) => "There is no move {wanted}, because K is {moves}. This is the last move.",
        "K = {moves}이므로 {wanted}번째 이동은 없습니다. 마지막 이동을 보여 줍니다.";
    try_arrows => "Press an arrow key to roll the die yourself.", "방향키를 누르면 주사위를 직접 굴릴 수 있습니다.";
    codetree_rules => "Codetree's rules", "코드트리 규칙";
    unsaved => "Edited, not saved", "저장하지 않은 변경 사항";
    answer_for(moves: &str) => "Answer, K = {moves}", "K = {moves}의 답";
    answer_after(moves: &str) => "The answer, after move {moves}", "{moves}번 이동한 뒤의 답";
    watch_again => "Watch again", "처음부터 다시 보기";

    die_tab => "Die", "주사위";
    code_tab => "Code", "코드";
    moves_tab => "Moves", "이동 기록";
    next_tab => "Next tab: Die, Code, Moves", "다음 탭: 주사위, 코드, 이동 기록";
    copy_code => "Copy the code", "코드 복사";
    listing_is_baekjoons => "This code is for Baekjoon. For Codetree, read n and m, and start with south = 2 and north = 5.",
        "백준용 코드입니다. 코드트리에서는 n과 m만 읽고 south = 2, north = 5로 시작하세요.";
    code_counts_from_zero => "The code counts rows and columns from 0.", "코드에서는 행과 열을 0부터 셉니다.";
    points_per_move => "Points per move", "이동별 점수";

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

    own_board_title => "Your own board", "내 지도";
    edit_board => "Edit the board", "지도 편집";
    editor_title => "The editor", "지도 편집";
    how_to_type => "Type a digit to set the framed tile and move on. With Shift, it fills the tile's region. The orange line is the die's path.",
        "숫자를 누르면 테두리 친 칸에 적고 다음 칸으로 갑니다. Shift와 함께 누르면 이어진 영역을 채웁니다. 주황색 선은 주사위의 이동 경로입니다.";
    path_moves => "Moves drawn", "경로에 그릴 이동 수";
    type_tile => "Set the tile and move on", "칸에 적고 다음 칸으로";
    fill_region => "Fill the tile's region", "이어진 영역 채우기";
    choose_tile => "Choose a tile", "칸 고르기";
    previous_cell => "Go back one tile", "앞 칸으로";
    paint_tile => "Paint with the brush", "고른 수로 칠하기";
    brush => "Click to paint", "눌러서 칠하기";
    one_tile => "One tile", "한 칸";
    whole_region => "A region", "영역 전체";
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
