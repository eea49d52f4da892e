//! The words of the level editor.

use crate::lang::messages;

messages! {
    level_editor => "Level editor", "레벨 편집";
    edit_level => "Edit", "편집";
    play_design => "Play it", "풀어 보기";
    untitled_level => "My level", "내 레벨";
    copy_of(name: &str) => "{name} (copy)", "{name} (사본)";
    floor_brush => "Floor", "바닥";
    hole_brush => "Hole", "구멍";
    start_brush => "Start", "출발 칸";
    gem_brush => "Gem", "보석";
    loose_brush => "Loose tile", "바꿀 수 있는 칸";
    pieces_crumble => "Claimed pieces crumble", "차지한 영역이 무너짐";
    show_solution => "Play a solution", "풀이 재생";
    solution_is_a_hint => "Playing it counts as a hint for the original.", "재생하면 원래 레벨에서 힌트를 쓴 것이 됩니다.";
    back_to_editing => "Back to editing", "편집으로";
    searching_for_par => "Searching for par…", "최소 횟수를 찾는 중…";
    wins_as_it_is => "The die reaches every gem with no change.", "아무것도 바꾸지 않아도 보석을 모두 지납니다.";
    level_name => "Name", "이름";
    level_kind => "Kind", "종류";
    rolling_kind => "Roll", "굴리기";
    swinging_kind => "Swing", "다리";
    not_kept_question => "The level could not be kept in My levels. Save it somewhere else, or its edits are lost.",
        "레벨을 ‘내 레벨’에 보관하지 못했습니다. 다른 곳에 저장하지 않으면 편집한 내용이 사라집니다.";
    steering_kind => "Steer", "조종";
    most_moves => "Moves", "이동 횟수";
    copy_level => "Copy", "복사";
    how_to_design => "The arrow keys move the cursor, a brush's key paints there, and a digit paints and moves on. What you change is kept in My levels.",
        "방향키로 칸을 고르고 붓의 키로 칠합니다. 숫자를 누르면 칠한 뒤 다음 칸으로 갑니다. 고친 레벨은 ‘내 레벨’에 보관됩니다.";
}
