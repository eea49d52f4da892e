//! The words of Check my code. What a check finds is worded in `text`, which the command shares.

use crate::lang::messages;

messages! {
    check_my_code => "Check my code", "내 코드 검사";
    check_summary => "Find the fault in your solution", "내 풀이가 틀린 곳을 찾습니다";
    check_idle_title => "Before the first check", "검사하기 전";
    check_question => "Passes the samples, and fails the judge?", "예제는 맞는데 제출하면 틀리나요?";
    check_intro => "dicewalk runs your solution on hundreds of boards. If one goes wrong, it measures how your die rolls, turns and scores, and tells you the first thing that differs.",
        "풀이를 수백 개의 지도로 실행합니다. 틀리는 지도가 나오면 내 코드의 주사위가 어떻게 구르고 회전하고 점수를 얻는지 분석하고, 정답과 처음 달라지는 곳을 알려 줍니다.";
    check_formats => "You can also drop a file on the window. It may be Python, C, C++, Java, JavaScript or Rust.",
        "파일을 창에 끌어다 놓아도 됩니다. Python, C, C++, Java, JavaScript, Rust를 지원합니다.";
    trust_warning => "The program runs on this computer with your permissions, so check only code that you trust.",
        "프로그램은 이 컴퓨터에서 그대로 실행되므로 믿을 수 있는 코드만 검사하세요.";
    choose_source => "Choose a source file…", "소스 파일 고르기…";
    paste_source => "Paste source", "소스 붙여넣기";
    pasted_source(language: &str) => "Pasted source, as {language}", "붙여 넣은 {language} 코드";
    source_files => "Source files", "소스 파일";
    run_check => "Run the check", "검사 실행";
    run_source => "Run", "실행";
    cancel_check => "Cancel the check", "검사 취소";
    checking => "Checking…", "검사하는 중…";
    could_not_check => "It could not be checked", "검사하지 못했습니다";
    check_again => "Check again", "다시 검사";
    another_file => "Another file…", "다른 파일…";
    follow_advice => "Do that now", "그렇게 다시 검사";
    reads_case_count => "My program reads a count of cases first", "첫 줄에 테스트 케이스 수 T 입력";

    finding_tab => "What was measured", "분석 결과";
    failing_case => "The failing case", "반례";
    copy_failing_case => "Copy the failing case", "반례 복사";
    open_in_watch => "Open it in Watch", "풀이 보기에서 열기";
    ghost_legend(wrong: u64) => "The violet die goes where your program's does. Step to move {wrong} and beyond to see it part from the white one.",
        "보라색 주사위는 내 코드대로 움직입니다. {wrong}번째 이동부터 한 번씩 넘겨 보면 흰 주사위와 갈라집니다.";
    true_die => "The right die", "정답 주사위";
    your_die => "Your die", "내 코드의 주사위";
    after_roll(number: u64, way: &str) => "After roll {number}, {way}:", "{number}번째 이동({way}) 후:";
    before_any_roll => "Before any roll:", "구르기 전:";
    not_measured => "This board was made to show the fault. Your die is the violet one. Faces that were not measured are blank, or marked ?.",
        "잘못된 곳을 보여 주려고 만든 지도입니다. 보라색이 내 코드의 주사위이고, 알아내지 못한 면은 비우거나 ?로 표시했습니다.";
}
