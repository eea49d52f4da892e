//! The levels that ship with the game. Their boards are in `assets/levels`.

use super::Puzzle;
use crate::input::{ReadError, read_cases};
use crate::lang::Phrase;

pub const LEVELS_PER_CHAPTER: usize = 6;

pub const CHAPTERS: [Phrase; 4] = [
    Phrase {
        en: "First rolls",
        ko: "처음 굴리기",
    },
    Phrase {
        en: "Finding the way",
        ko: "길 찾기",
    },
    Phrase {
        en: "Thinking ahead",
        ko: "내다보기",
    },
    Phrase {
        en: "Mastery",
        ko: "달인",
    },
];

pub struct Level {
    /// The name of its file, and its key in saved progress. It must never change.
    pub id: &'static str,
    pub par: u64,
    pub name: Phrase,
    pub tip: Phrase,
    text: &'static str,
}

impl Level {
    pub fn puzzle(&self) -> Result<Puzzle, ReadError> {
        read_cases(self.text.as_bytes()).map(|cases| Puzzle::new(cases[0].board(), cases[0].die()))
    }
}

macro_rules! level {
    ($id:literal, $par:literal, $en:literal, $ko:literal) => {
        level!(
            $id,
            $par,
            $en,
            $ko,
            "Always taking the nearest claim misses par here.",
            "늘 가장 가까운 영역부터 차지하면 최소 횟수를 넘깁니다."
        )
    };
    ($id:literal, $par:literal, $en:literal, $ko:literal, $tip_en:literal, $tip_ko:literal) => {
        Level {
            id: $id,
            par: $par,
            name: Phrase { en: $en, ko: $ko },
            tip: Phrase {
                en: $tip_en,
                ko: $tip_ko,
            },
            text: include_str!(concat!("../../assets/levels/", $id, ".txt")),
        }
    };
}

#[rustfmt::skip]
pub static LEVELS: [Level; CHAPTERS.len() * LEVELS_PER_CHAPTER] = [
    level!("first-steps", 2, "First steps", "첫걸음", "Two rolls in a line bring the top face to the bottom.", "한 방향으로 두 번 굴리면 윗면이 아랫면이 됩니다."),
    level!("sevens", 3, "Sevens", "합은 7", "Opposite faces add up to 7. You can see the 3, so the 4 is behind it.", "마주 보는 두 면의 합은 7입니다. 3의 반대쪽에 4가 있습니다."),
    level!("passenger", 4, "The passenger", "옆면은 그대로", "Rolling east never moves the south face. Carry it along, then tip it down.", "동쪽으로 굴려도 남쪽 면은 그대로입니다. 옆에 싣고 가다가 눕히세요."),
    level!("two-roads", 4, "Two roads", "두 갈래 길", "East then south, or south then east? The same tile gets a different face.", "동쪽 다음 남쪽일까요, 남쪽 다음 동쪽일까요? 같은 칸이라도 닿는 면이 다릅니다."),
    level!("detour", 3, "The detour", "돌아가기", "Out, along and back: this U moves the die one tile with the same face down.", "나갔다가, 옆으로, 다시 안으로. ㄷ자로 돌면 아랫면은 그대로인 채 한 칸 옮겨집니다."),
    level!("wide-shores", 6, "Wide shores", "넓은 땅", "Any one tile claims its whole region. Choose the tile that suits you.", "영역의 어느 칸에 닿아도 영역 전체를 차지합니다. 편한 칸을 고르세요."),
    level!("roundabout", 4, "Roundabout", "회전 교차로", "Once round a square of four tiles brings you home with a new face down. The start counts only when you land on it.", "네 칸을 한 바퀴 돌면 다른 면을 아래로 한 채 제자리에 옵니다. 출발 칸도 다시 밟아야 차지합니다."),
    level!("stairs", 5, "Stairs", "계단", "On a staircase the same three faces take turns underneath.", "계단처럼 번갈아 굴리면 같은 세 면이 차례로 아랫면이 됩니다."),
    level!("corners", 11, "Three corners", "세 모퉁이", "Think backwards: where must the face be one roll before it lands?", "거꾸로 생각해 보세요. 닿기 한 번 전에 그 면은 어디에 있어야 할까요?"),
    level!("tricolour", 9, "Tricolour", "삼색기", "The face that you roll towards is the one that lands.", "굴리는 쪽에 있는 면이 아랫면이 됩니다."),
    level!("compass", 14, "Compass", "나침반", "The order of the claims is yours to choose.", "차지하는 순서는 마음대로 정할 수 있습니다."),
    level!("pinwheel", 10, "Pinwheel", "바람개비", "A good claim leaves the die ready for the next one.", "다음 영역을 차지하기 좋은 자세로 도착하세요."),
    level!("quincunx", 14, "Five pips", "다섯 눈"),
    level!("smile", 17, "Smile", "웃는 얼굴"),
    level!("bridge", 15, "Bridge", "다리"),
    level!("key", 18, "Key", "열쇠"),
    level!("heart", 15, "Heart", "하트"),
    level!("house", 16, "House", "집"),
    level!("flower", 21, "Flower", "꽃"),
    level!("crown", 19, "Crown", "왕관"),
    level!("rocket", 23, "Rocket", "로켓"),
    level!("ring", 25, "Ring", "고리"),
    level!("invader", 28, "Invader", "침입자"),
    level!("lattice", 31, "Lattice", "격자"),
];
