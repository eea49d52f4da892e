//! The words of the Problem page and the guide. The statement's own are in `problem`.

use crate::lang::{Lang, messages};
use crate::store::Step;

messages! {
    problem_name => "Problem", "문제";
    copy_sample => "Copy the input", "입력 복사";
    watch_sample => "Watch it", "풀이 보기";
    at_codetree => "The problem at Codetree", "코드트리에서 문제 보기";
    take_next_step => "The next step towards Accepted", "정답까지의 다음 단계";
    hide_guide => "Hide this line. The View menu brings it back.", "이 줄을 숨깁니다. 화면 메뉴에서 다시 켤 수 있습니다.";
}

impl Lang {
    pub(super) fn step_name(self, step: Step) -> &'static str {
        self.pick(
            ["Read", "Watch", "Predict", "Write", "Get Accepted"],
            ["읽기", "보기", "예측", "작성", "정답 받기"],
        )[step as usize]
    }

    pub(super) fn step_offer(self, step: Step) -> &'static str {
        let (en, ko) = match step {
            Step::Read => ("Read the problem", "문제 읽기"),
            Step::Watch => ("Watch the first seven moves", "처음 일곱 번의 이동 보기"),
            Step::Predict => ("Predict a round of ten moves", "이동 열 번 예측하기"),
            Step::Write => ("Start your program", "프로그램 작성 시작하기"),
            Step::Accepted => ("Check your program", "내 프로그램 검사하기"),
        };
        self.pick(en, ko)
    }
}
