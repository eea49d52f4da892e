//! The words of Check my code. What a check finds is worded in `text`, which the command shares.

use crate::lang::messages;

messages! {
    check_my_code => "Check my code", "내 코드 검사";
    check_summary => "Judge your solution, and find its fault", "내 풀이를 채점하고 틀린 곳을 찾습니다";
    check_title => "Solve it with a program", "프로그램으로 풀어 보세요";
    check_intro => "Write it part by part. Each time you save, your program rolls a die of its own here, and is judged on hundreds of boards.",
        "한 부분씩 작성해 보세요. 저장할 때마다 내 프로그램이 여기서 주사위를 굴리고, 수백 개의 지도로 채점됩니다.";
    read_the_problem => "Read the whole problem", "문제 전체 읽기";
    no_program_yet => "No program yet", "처음 시작한다면";
    have_a_program => "I have a program", "작성한 프로그램이 있다면";
    write_starter => "Write a starter file…", "시작 코드 만들기…";
    starter_is_ready(name: &str) => "{name} is ready", "{name} 파일을 만들었습니다";
    how_to_go_on => "Open it in your editor. It already reads the input, and its comments number the five parts that are left to write. Leave this window open: each time you save, your die walks.",
        "편집기에서 여세요. 입력을 읽는 부분은 들어 있고, 작성할 다섯 부분은 주석에 번호가 붙어 있습니다. 이 창을 열어 두면 저장할 때마다 내 주사위가 굴러갑니다.";
    carry_on_with(name: &str) => "Check {name} again", "{name} 다시 검사";
    show_in_folder => "Show in folder", "폴더에서 보기";
    right_so_far => "right so far", "아직은 맞음";
    not_finished => "Not finished yet", "작성 중";
    last_case_passes => "The last failing case passes", "지난번 반례 통과";
    your_program_rolls => "The violet die is rolled by your own program.", "보라색 주사위는 내 프로그램이 굴리고 있습니다.";
    on_the_sample => "On the sample", "예제에서";
    printed_by_move => "Printed, by move", "이동별 출력";
    at_the_end => "end", "끝";
    check_now => "Check it now", "지금 검사";
    check_has_ended(verdict: &str) => "The check of your program has ended: {verdict}. See “Check my code”.", "검사가 끝났습니다: {verdict}. “내 코드 검사”에서 확인하세요.";
    check_formats => "Python, C, C++, Java, JavaScript or Rust", "Python, C, C++, Java, JavaScript, Rust";
    or_drop_a_file => "You can also drop a file on the window.", "파일을 창에 끌어다 놓아도 됩니다.";
    try_the_puzzles => "Play the puzzles", "퍼즐 풀기";
    try_codetree => "Solve Codetree's version", "코드트리 문제 풀기";
    check_options => "Options", "옵션";
    case_count_name => "a count of cases", "케이스 수 입력";
    about_rules => "Codetree's version has a square board, a first line of two numbers, and a mirrored die. Choose it if you wrote your program for that site.",
        "코드트리 문제는 지도가 정사각형이고, 첫 줄의 수가 두 개이며, 주사위의 남쪽 면과 북쪽 면이 반대입니다. 코드트리용으로 작성한 프로그램일 때 고르세요.";
    about_case_count => "Some judges put the number of cases, T, on a line before the first. This problem does not, but with this on, the input starts with a line that says 1.",
        "케이스 수 T를 맨 앞 줄에 주는 채점기도 있습니다. 이 문제는 그렇지 않지만, 켜 두면 입력 맨 앞에 1을 한 줄 넣어 줍니다.";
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

    failing_case => "The failing case", "반례";
    copy_failing_case => "Copy the failing case", "반례 복사";
    open_in_watch => "Open it in Watch", "풀이 보기에서 열기";
    true_die => "Right die", "정답";
    your_die => "Your die", "내 코드";
    cell_column => "cell", "칸";
    heading_column => "heading", "방향";
    total_column => "total", "합계";
    your_program => "Your program", "내 프로그램";
    the_case_tab => "The case", "반례";
    to_the_fault => "The wrong move", "틀린 이동";
}
