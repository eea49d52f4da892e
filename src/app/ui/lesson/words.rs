//! The words that explain a move.

use crate::lang::{Lang, messages};
use crate::solver::{Move, Turn};
use crate::text::Phase;

messages! {
    cycle_tab => "Cycle", "순환";
    net_tab => "Net", "전개도";
    passes_round(way: &str) => "Rolling {way} cycles four of the faces.", "{way}으로 구르면 네 면이 한 칸씩 돕니다.";
    side_stays(side: &str) => "{side} stays", "{side} 그대로";
    see_the_bottom(key: &str) => "Hold {key}, or point at the die, to see through it.", "{key} 키를 누르거나 주사위에 마우스를 올리면 아랫면이 보입니다.";
    counting(count: u32) => "counting… C = {count}", "세는 중… C = {count}";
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
            Phase::Score => (
                "Tile's number B × region's size C",
                "칸에 적힌 수 B × 이어진 칸 C",
            ),
            Phase::Turn => (
                "Compare the bottom face A with B",
                "아랫면 A와 B를 비교해 회전",
            ),
        };
        self.pick(en, ko)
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
