//! The words of opening, choosing and saving a case.

use crate::lang::messages;

messages! {
    open => "Open…", "열기…";
    paste => "Paste", "붙여넣기";
    copy => "Copy", "복사";
    save => "Save…", "저장…";
    judges_samples => "The problem's samples", "문제의 예제";
    examples => "Teaching examples", "유형별 예제";
    random_board => "Random board…", "무작위 지도…";
    other_cases(count: usize) => "Choose from the {count} cases…", "케이스 {count}개 중에서 고르기…";

    the_sample => "The sample", "예제 지도";
    sample_name(number: usize, moves: u64) => "Sample {number}, K = {moves}", "예제 {number}, K = {moves}";
    pasted_board => "Pasted board", "붙여 넣은 지도";
    recovered_board => "Recovered board", "되살린 지도";
    random_board_name(seed: u64) => "Random board, seed {seed}", "무작위 지도, 시드 {seed}";

    rows_field => "Rows (N)", "세로 (N)";
    cols_field => "Columns (M)", "가로 (M)";
    rules_field => "Rules", "규칙";
    seed_field => "Seed", "시드";
    baekjoon => "Baekjoon", "백준";
    codetree => "Codetree", "코드트리";

    moves_assumed(moves: u64) => "The grid has no header, so K is {moves}. The editor changes it.",
        "첫 줄이 없어 K = {moves}으로 정했습니다. 지도 편집에서 바꿀 수 있습니다.";
    could_not_load => "That could not be read", "읽을 수 없습니다";
    board_kept => "The board on show is unchanged.", "지금 지도는 그대로입니다.";
    drop_in_check_mode => "To check a program, open it in “Check my code”.", "프로그램을 검사하려면 “내 코드 검사”에서 여세요.";
    choose_case => "Choose a case", "케이스 고르기";
    open_case => "Open it", "열기";
    random_title => "Random board", "무작위 지도";
    make_board => "Make it", "만들기";
    unsaved_title => "Save your edits?", "편집한 내용을 저장할까요?";
    unsaved_question => "Your board has edits that are not saved. Going on without saving loses them.",
        "저장하지 않은 편집 내용이 있습니다. 저장하지 않고 계속하면 사라집니다.";
    discard => "Discard the edits", "버리기";
    recover_title => "Bring back your edits?", "편집하던 내용을 되살릴까요?";
    recover_level_question(name: &str) => "The level “{name}” was edited and never kept.", "보관하지 않은 레벨 ‘{name}’의 편집 내용이 남아 있습니다.";
    recover_question(board: &str) => "A board ({board}) was edited and never saved.", "저장하지 않은 지도({board})가 남아 있습니다.";
    restore => "Bring them back", "되살리기";
    not_now => "Not now", "나중에";
}
