//! The words of saving a picture or a clip.

use crate::lang::messages;

messages! {
    save_picture => "Save a picture…", "이미지로 저장…";
    save_clip => "Save a clip…", "애니메이션으로 저장…";
    picture_title => "Save a picture (PNG)", "이미지로 저장 (PNG)";
    clip_title => "Save a clip (GIF)", "애니메이션으로 저장 (GIF)";
    with_panel => "With the panel", "설명 패널 포함";
    first_move_field => "First move", "첫 이동";
    last_move_field => "Last move", "마지막 이동";
    width_field => "Width", "너비";
    clip_note(most: u64) => "A clip holds up to {most} moves. It uses the present view, and goes phase by phase if that is on.",
        "이동은 {most}번까지 담을 수 있습니다. 지금 시점 그대로 저장하며, ‘한 단계씩’을 켜 두었으면 단계별로 담습니다.";
    recording => "Recording", "저장하는 중";
}
