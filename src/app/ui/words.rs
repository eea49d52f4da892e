//! The words of the frame: its menus, its bars and its help.

use crate::lang::{Lang, messages};

messages! {
    board_menu => "Board", "지도";
    view_menu => "View", "화면";
    window_title => "Anywhere", "어디서나";
    explaining_title => "Explaining", "설명";
    help_title => "Help", "도움말";
    warning_title => "A warning", "경고";
    pointer_title => "Pointer", "마우스";

    other_language => "Korean or English", "한국어 / 영어";
    mute => "Sound on or off", "소리 켜기 / 끄기";
    volume => "Volume", "음량";
    look_through => "Hold to see through the die", "누르는 동안 주사위 투명하게";
    larger => "Larger interface", "글자 크게";
    smaller => "Smaller interface", "글자 작게";
    usual_size => "Usual interface size", "글자 크기 초기화";
    full_screen => "Full screen", "전체 화면";
    tile_under_die => "tile", "칸";
    quit => "Quit", "종료";
    reset_view => "Reset the view", "시점 초기화";
    view_from_above => "View from above", "위에서 보기";
    follow_die => "Follow the die", "주사위 따라가기";
    count_from_zero => "Coordinates from 0", "좌표를 0부터";
    points_on_tiles => "Points on the tiles", "칸마다 점수 표시";
    trail => "Recent trail", "최근 경로";
    learners_guide => "Steps to Accepted", "정답까지의 단계 안내";
    slide_on => "Next", "다음";
    slide_back => "Back", "이전";
    beside_the_board => "Beside the board: nothing, the die or the code", "지도 옆에 보일 것: 없음, 주사위, 코드";
    lines_only => "Large type", "큰 글씨";
    scroll => "Scroll", "스크롤";
    reduce_motion => "Reduce motion", "움직임 줄이기";
    presentation => "Presentation view", "발표 화면";
    end_presentation => "Leave the presentation", "발표 화면 끝내기";
    all_keys => "Keys", "단축키";

    drag => "Drag", "끌기";
    right_drag => "Right drag", "우클릭 끌기";
    wheel => "Wheel or pinch", "휠 / 핀치";
    orbit => "Turn the board", "돌려 보기";
    pan => "Move the board", "옮겨 보기";
    zoom => "Zoom", "확대 / 축소";

    play => "Play", "재생";
    pause => "Pause", "일시 정지";
    replay => "Replay", "다시 보기";
    loop_flag => "loop", "반복 시작";

    close => "Close", "닫기";
    cancel => "Cancel", "취소";
    dismiss => "Dismiss it", "닫기";
    dialog_title => "A dialog", "대화 상자";
    restart => "Restart", "처음부터";
    erase => "Erase", "지우기";
    roll_the_die => "Roll", "굴리기";
    score => "Score", "점수";
    moves_made => "Moves", "이동 횟수";
}

impl Lang {
    pub fn move_title(self, number: u64) -> String {
        match (self, number) {
            (Self::En, 0) => "Each move".into(),
            (Self::Ko, 0) => "이동 한 번의 순서".into(),
            (Self::En, _) => format!("Move {number}"),
            (Self::Ko, _) => format!("{number}번째 이동"),
        }
    }
}
