//! The words of the window: its menus, its controls, Watch, Roll and the editor.

use super::Phase;
use crate::lang::{Lang, messages};

messages! {
    watch => "Watch", "보기";
    roll => "Roll", "굴리기";
    predict => "Predict", "예측";
    puzzles => "Puzzles", "퍼즐";
    check_my_code => "Check my code", "내 코드 검사";
    welcome => "The die is following the rules of Baekjoon 23288. Press an arrow key to roll it yourself.",
        "주사위가 백준 23288번의 규칙대로 움직입니다. 방향키를 누르면 직접 굴릴 수 있습니다.";

    board_menu => "Board", "지도";
    view_menu => "View", "화면";
    open => "Open…", "열기…";
    paste => "Paste", "붙여넣기";
    copy => "Copy", "복사";
    save => "Save…", "저장…";
    edit => "Edit", "편집";
    edit_board => "Edit the board", "지도 편집";
    other_cases(count: usize) => "Choose from the {count} cases…", "케이스 {count}개 중에서 고르기…";
    random_board => "Random board…", "무작위 지도…";
    judges_samples => "The judge's samples", "백준 예제";
    sample_name(number: usize) => "Sample {number}", "예제 {number}";
    the_sample => "The sample", "예제 지도";
    pasted_board => "Pasted board", "붙여 넣은 지도";
    random_board_name(seed: u64) => "Random board, seed {seed}", "무작위 지도, 시드 {seed}";
    play_as_puzzle => "Play as a puzzle", "퍼즐로 풀기";
    toggle_phases => "One phase at a time", "한 단계씩 보기";
    toggle_points => "Points on the tiles", "칸에 점수 표시";
    toggle_trail => "Recent trail", "최근 경로";
    toggle_above => "View from above", "위에서 보기";
    toggle_zero => "Coordinates from 0", "좌표를 0부터";
    toggle_follow => "Follow the die", "주사위 따라가기";
    reset_view => "Reset the view", "시점 되돌리기";
    larger => "Larger interface", "글자 크게";
    smaller => "Smaller interface", "글자 작게";
    full_screen => "Full screen", "전체 화면";
    quit => "Quit", "종료";

    to_start => "Go to the start", "처음으로";
    step_back => "Step back", "한 번 뒤로";
    play_pause => "Play / pause", "재생 / 정지";
    step_forward => "Step forward", "한 번 앞으로";
    to_end => "Go to the end", "끝으로";
    reversal => "Next reversal", "다음 반전";
    next_reversal => "Go to the next reversal", "다음 방향 반전으로";
    no_more_reversals => "The die does not reverse again before the last move.", "마지막 이동까지 방향이 반대로 바뀌는 일이 더 없습니다.";
    change_speed => "Change the speed", "속도 조절";
    loop_starts => "loop", "순환";

    score => "Score", "점수";
    die => "Die", "전개도";
    answer_for(moves: &str) => "Answer for K = {moves}:", "K = {moves}의 답:";
    loops(start: u64, length: u64) => "After move {start} it repeats every {length} moves", "{start}번째 이동 뒤로 {length}번마다 반복";
    move_number(number: u64) => "Move {number}", "이동 {number}";
    in_phases => "Phase by phase", "한 단계씩";
    tile_below => "on tile", "놓인 칸";
    moved_by(way: &str) => "moved by the\nroll {way}", "{way}으로 굴러\n바뀐 면";
    want_a_goal => "Want something to win?", "목표가 필요하다면";
    points_per_move => "Points per move", "이동별 점수";
    moves_table => "Moves", "이동 목록";
    column_move => "Move", "이동";
    column_rolled => "Rolls", "방향";
    column_cell => "Lands", "칸";
    column_total => "Total", "합계";
    region_of(cells: &str) => "region of {cells}", "이어진 영역 {cells}";
    north_mark => "N", "북";
    codetree_rules => "Codetree's rules", "코드트리 규칙";
    unsaved => "unsaved edits", "저장 안 됨";

    brush => "Brush", "칠할 수";
    how_to_paint => "Click or drag over tiles to paint them.", "칸을 누르거나 끌어서 칠합니다.";
    choose_tile => "Choose a tile", "칸 고르기";
    paint => "Paint", "칠하기";
    rows_field => "Rows (N)", "행 (N)";
    cols_field => "Columns (M)", "열 (M)";
    moves_field => "Moves (K)", "이동 횟수 (K)";
    seed_field => "Seed", "시드";
    rules_field => "Rules", "규칙";
    baekjoon => "Baekjoon", "백준";
    codetree => "Codetree", "코드트리";
    undo => "Undo", "되돌리기";
    redo => "Redo", "다시 실행";
    done => "Done", "완료";

    cancel => "Cancel", "취소";
    close => "Close", "닫기";
    dismiss => "Click to dismiss", "누르면 닫힙니다";
    copied => "Copied.", "복사했습니다.";
    saved(name: &str) => "Saved {name}.", "{name} 파일로 저장했습니다.";
    no_header(moves: u64) => "The grid has no header, so K is {moves}. Edit changes it.", "첫 줄이 없어 K를 {moves}으로 정했습니다. 편집에서 바꿀 수 있습니다.";
    opened_at_last(wanted: u64, moves: u64) => "There is no move {wanted}, because K is {moves}. This is the last move.",
        "K가 {moves}이므로 {wanted}번째 이동은 없습니다. 마지막 이동을 보여 줍니다.";
    no_file_dialog => "No file dialog opened; on Linux it needs xdg-desktop-portal or zenity. You can drop a file on the window, paste or copy instead.",
        "파일 대화 상자를 열지 못했습니다. 리눅스에서는 xdg-desktop-portal이나 zenity가 필요합니다. 파일을 창에 끌어다 놓거나 붙여넣기와 복사를 쓰세요.";
    could_not_load => "Could not read that", "읽을 수 없습니다";
    board_kept => "The board on show is unchanged.", "지금 지도는 그대로입니다.";
    drop_in_check_mode => "To check a program, drop it in “Check my code”.", "프로그램을 검사하려면 “내 코드 검사”에 끌어다 놓으세요.";
    choose_case => "Choose a case", "케이스 고르기";
    random_title => "Random board", "무작위 지도";
    make_board => "Make it", "만들기";
    unsaved_title => "Save your edits?", "편집한 내용을 저장할까요?";
    unsaved_question => "The board has edits that are not saved. Going on without saving loses them.", "저장하지 않은 편집 내용이 있습니다. 저장하지 않고 계속하면 사라집니다.";
    discard => "Discard edits", "버리기";

    keys_title => "Keys", "단축키";
    all_keys => "All keys", "모든 단축키";
    playing_keys => "Playing", "재생";
    game_keys => "Puzzles, Predict and Check", "퍼즐, 예측, 검사";
    step => "Step", "한 번씩";
    roll_by_hand => "Roll by hand", "직접 굴리기";
    by_the_rules => "By the rules", "규칙대로";
    go_back => "Back", "돌아가기";
    next_mode => "Next mode", "다음 모드";
    start_or_end => "First or last move", "처음 / 끝";
    undo_or_redo => "Undo, redo", "되돌리기 / 다시 실행";
    restart_or_recheck => "Restart, or check again", "처음부터 / 다시 검사";
    plot_or_table => "Plot or table", "그래프 / 표";
    interface_size => "Interface size", "글자 크기";
    drag => "Drag", "끌기";
    right_drag => "Right drag", "우클릭 끌기";
    wheel => "Wheel", "휠";
    orbit => "Orbit", "돌려 보기";
    pan => "Pan", "옮겨 보기";
    zoom => "Zoom", "확대 / 축소";
}

impl Lang {
    /// For the modes in the order of their tabs.
    pub fn mode_summary(self, index: usize) -> &'static str {
        let (en, ko) = [
            ("See the rules play out", "규칙대로 움직이는 모습을 봅니다"),
            ("Roll the die by hand", "주사위를 직접 굴립니다"),
            ("Say what the next move will do", "다음 이동을 맞혀 봅니다"),
            (
                "Land the right face on every region",
                "모든 영역에 맞는 면으로 도착합니다",
            ),
            (
                "Find the fault in your solution",
                "내 풀이가 틀린 곳을 찾습니다",
            ),
        ][index];
        self.pick(en, ko)
    }

    /// What a phase does in general, for before the first move.
    pub fn rule(self, phase: Phase) -> &'static str {
        match phase {
            Phase::Edge => self.pick(
                "No tile ahead? Reverse the heading",
                "앞에 칸이 없으면 이동 방향을 반대로",
            ),
            Phase::Roll => self.pick(
                "Tip one tile along the heading",
                "이동 방향으로 한 칸 굴러감",
            ),
            Phase::Score => self.pick(
                "Add the number × its region's size",
                "칸의 수 × 이어진 칸의 개수를 더함",
            ),
            Phase::Turn => self.pick(
                "Turn by bottom face against number",
                "아랫면과 칸의 수를 비교해 회전",
            ),
        }
    }

    pub fn speed(self, moves_per_second: f32) -> String {
        let plural = if moves_per_second > 1.0 { "s" } else { "" };
        self.pick(
            format!("{moves_per_second} move{plural}/s"),
            format!("초당 {moves_per_second}번"),
        )
    }
}
