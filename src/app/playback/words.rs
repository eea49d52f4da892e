//! The words of playing and stepping.

use crate::lang::{Lang, messages};

messages! {
    playing_title => "Playing", "재생";
    play_pause => "Play or pause", "재생 / 일시 정지";
    step_forward => "Step forward", "다음 이동";
    step_back => "Step back", "이전 이동";
    to_start => "Go to the start", "처음으로";
    to_end => "Skip to the answer", "정답까지 건너뛰기";
    next_reversal => "Next reversal", "다음 벽 충돌";
    no_more_reversals => "The die does not reverse again before the last move.", "마지막 이동까지 벽에 더 부딪히지 않습니다.";
    faster => "Faster", "빠르게";
    slower => "Slower", "느리게";
    phases_title => "Phases", "단계";
    phase_by_phase => "Phase by phase", "한 단계씩";
    next_tile => "Next step of the search", "탐색의 다음 칸";
    previous_tile => "Previous step of the search", "탐색의 이전 칸";
}

impl Lang {
    pub fn speed(self, moves_per_second: f32) -> String {
        let plural = if moves_per_second > 1.0 { "s" } else { "" };
        self.pick(
            format!("{moves_per_second} move{plural}/s"),
            format!("초당 {moves_per_second}번"),
        )
    }
}
