//! The words of Predict.

use super::round::{Answer, Question};
use crate::lang::{Lang, messages};

messages! {
    predict => "Predict", "예측";
    predict_summary => "Say what the next move will do", "다음 이동이 어떻게 될지 맞혀 봅니다";
    answer_with_way => "Answer with a direction", "방향으로 답하기";
    type_number => "Type a number", "수 입력";
    submit => "Answer", "답하기";
    how_to_answer(key: &str) => "Click a face, or type it and press {key}.", "면을 누르거나, 수를 입력하고 {key}를 누르세요.";
    new_round => "New round", "새 라운드";
    hard_quiz => "Hard: hide the faces", "어렵게: 전개도 숨기기";
    faces_are_hidden => "The faces are hidden. Opposite faces add up to 7.", "전개도를 숨겼습니다. 마주 보는 두 면의 합은 7입니다.";
    question_number(number: usize, count: usize) => "Question {number} of {count}", "문제 {number} / {count}";
    in_a_row(count: usize) => "{count} in a row", "{count}연속 정답";
    way_clue(way: &str, bottom: u8, tile: u8) => "It has just rolled {way}, and landed with {bottom} down on a {tile}.",
        "방금 {way}으로 굴렀습니다. 아랫면은 {bottom}, 칸에 적힌 수는 {tile}입니다.";
    heading_clue(way: &str) => "It is heading {way}.", "지금 이동 방향은 {way}입니다.";
    was_right(answer: &str) => "Right: {answer}", "정답입니다: {answer}";
    answer_is(answer: &str) => "The answer is {answer}.", "정답은 {answer}입니다.";
    you_said(answer: &str) => "You said {answer}.", "내 답: {answer}";
    face_went_down(way: &str, pips: u8) => "The {pips} was on the {way} side, and the roll has put it at the bottom.",
        "{way} 면에 있던 수({pips})가 구르면서 아랫면이 되었습니다.";
    last_turn_decided => "The last move's turn set the heading:", "바로 앞 이동의 회전이 이동 방향을 정했습니다:";
    then_this_move => "Then this move:", "그리고 이번 이동:";
    use_own_board => "Use the board from Watch", "‘풀이 보기’의 지도 쓰기";
    retry_misses(count: usize) => "Try the misses again ({count})", "틀린 문제 다시 풀기 ({count})";
    go_on => "Continue", "계속";
    or_any_key => "or press any key", "아무 키나 눌러도 됩니다";
    round_over => "The round is over", "라운드 끝";
    perfect_round => "A perfect round!", "모두 맞혔습니다!";
    best_round(best: usize, count: usize) => "Your best round: {best} / {count}", "최고 기록: {best} / {count}";
    pass_mark(count: usize) => "{count} right finish this step. Misses that you mend count too.", "{count}개를 맞히면 이 단계가 끝납니다. 다시 풀어 맞힌 문제도 셉니다.";
    faces_now => "The faces now, before the roll", "구르기 전, 지금의 여섯 면";
    roll_clue(way: &str) => "The die will roll {way}, onto the framed tile.", "주사위는 {way}으로 굴러 테두리 친 칸에 도착합니다.";
    turn_clue(way: &str, bottom: u8, tile: u8) => "The die will roll {way}, and land with A = {bottom} on B = {tile}.",
        "주사위는 {way}으로 굴러갑니다. 도착하면 아랫면 A = {bottom}, 칸의 수 B = {tile}입니다.";
}

impl Lang {
    pub(super) fn question(self, question: Question) -> &'static str {
        let (en, ko) = match question {
            Question::Way => ("Which way will the die roll?", "어느 쪽으로 굴러갈까요?"),
            Question::Face => (
                "Which face will be on the bottom?",
                "어느 면이 아랫면이 될까요?",
            ),
            Question::Points => ("How many points will it score?", "몇 점을 얻을까요?"),
            Question::Heading => (
                "After its turn, which way will it head?",
                "회전한 뒤의 이동 방향은 어디일까요?",
            ),
        };
        self.pick(en, ko)
    }

    pub(super) fn rule_to_use(self, question: Question) -> &'static str {
        let (en, ko) = match question {
            Question::Way => (
                "The die keeps its heading, but reverses if no tile is ahead.",
                "이동 방향 그대로 굴러가되, 앞에 칸이 없으면 반대로 갑니다.",
            ),
            Question::Face => (
                "The face on the side that it rolls towards goes down.",
                "굴러가는 쪽에 있던 면이 아랫면이 됩니다.",
            ),
            Question::Points => (
                "The tile's number, times the tiles in its region.",
                "칸에 적힌 수에, 그 수가 이어진 칸의 개수를 곱합니다.",
            ),
            Question::Heading => (
                "A > B turns clockwise, A < B anticlockwise, and A = B goes straight on.",
                "A > B이면 시계 방향, A < B이면 반시계 방향으로 돌고, 같으면 그대로입니다.",
            ),
        };
        self.pick(en, ko)
    }

    pub(super) fn answer_text(self, answer: Answer) -> String {
        match answer {
            Answer::Way(way) => self.heading(way).to_owned(),
            Answer::Number(number) => number.to_string(),
        }
    }
}
