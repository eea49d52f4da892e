//! The words of Puzzles, Predict and Check my code in the window.

messages! {
    puzzle_rule => "Claim every numbered region: land on it with that face down.", "적힌 수와 같은 면을 아랫면으로 해서 도착하면 그 영역을 차지합니다.";
    floor_rule => "Tiles numbered 7 to 9 are plain floor.", "7부터 9까지의 칸은 빈 바닥입니다.";
    rolls => "Rolls", "굴린 횟수";
    par => "Par", "최소 횟수";
    best => "Best", "내 기록";
    restart => "Restart", "처음부터";
    replay => "Replay", "다시 보기";
    hint => "Hint", "힌트";
    levels => "Levels", "레벨";
    toggle_aid => "Show the face that would land", "닿을 면 미리 보기";
    hint_is(way: &str) => "Hint: roll {way}.", "힌트: {way}으로 굴리세요.";
    claimed_of(claimed: usize, count: usize) => "{claimed} of {count} regions claimed", "영역 {count}개 중 {claimed}개 차지";
    finding_par => "Finding par…", "최소 횟수를 찾는 중…";
    no_par => "This board has too many regions to search, so it is played without par or hints.", "영역이 너무 많아 탐색할 수 없습니다. 최소 횟수와 힌트 없이 풉니다.";
    solved => "Solved!", "성공!";
    for_three_stars(par: u64) => "Three stars: {par} rolls and no hint.", "별 세 개: 힌트 없이 {par}번.";
    next_puzzle => "Next puzzle", "다음 퍼즐";
    endless => "Endless", "무한 퍼즐";
    your_board => "Your board", "내 지도";
    as_a_puzzle => "as a puzzle", "퍼즐로 풀기";
    any_seed => "a new seed", "새 시드";
    this_seed(seed: &str) => "seed {seed}", "시드 {seed}";
    share_code(copy: &str, paste: &str) => "{copy} copies this puzzle's code. A friend opens it with {paste} in Puzzles.",
        "{copy}로 이 퍼즐의 코드를 복사합니다. 받은 사람은 퍼즐 모드에서 {paste}로 엽니다.";
    stars_earned(earned: usize, all: usize) => "{earned} of {all} stars", "별 {earned} / {all}";
    map_keys => "Arrows and Enter choose. Esc closes.\nType digits to play a shared seed.", "방향키와 Enter로 고르고 Esc로 닫습니다.\n공유받은 시드는 숫자를 입력하세요.";

    predict_rule => "Say what the next move will do, then watch it.", "다음 이동이 어떻게 될지 먼저 맞혀 보세요.";
    ask_way => "Which way will the die roll?", "어느 쪽으로 굴러갈까요?";
    ask_face => "Which face will land down?", "어느 면이 아랫면이 될까요?";
    ask_points => "How many points will it score?", "몇 점을 얻을까요?";
    ask_heading => "After this move, which way will it head?", "이번 이동 뒤의 이동 방향은?";
    kind_way => "Way it rolls", "굴러가는 방향";
    kind_face => "Bottom face", "아랫면";
    kind_points => "Points", "점수";
    kind_heading => "Next heading", "다음 이동 방향";
    way_clue(way: &str, bottom: u8, tile: u8) => "It has just rolled {way}, landing with {bottom} down on a {tile}.", "방금 {way}으로 굴렀습니다. 아랫면은 {bottom}, 칸의 수는 {tile}입니다.";
    heading_clue(way: &str) => "It is heading {way}.", "지금 이동 방향은 {way}입니다.";
    face_lands(way: &str, pips: u8) => "The {way} face, {pips}, tips underneath", "{way} 면({pips})이 아랫면이 됨";
    question_number(number: usize, count: usize) => "Question {number} of {count}", "문제 {number} / {count}";
    right_answers => "Right", "맞힌 문제";
    streak => "Streak", "연속 정답";
    was_right(answer: &str) => "✓ Right: {answer}", "✓ 정답입니다: {answer}";
    was_wrong(right: &str, given: &str) => "The answer is {right}. You said {given}.", "정답은 {right}입니다. (내 답: {given})";
    type_number => "Type a number", "수 입력";
    submit => "Answer", "답하기";
    erase => "Erase", "지우기";
    any_key => "Any key", "아무 키";
    go_on => "Continue", "계속";
    new_round => "New round", "새 라운드";
    round_over => "Round over", "라운드 끝";
    perfect_round => "A perfect round!", "모두 맞혔습니다!";
    round_records(streak: usize, best: usize, count: usize) => "Longest streak {streak}  ·  Best round {best} / {count}", "최장 연속 {streak}  ·  최고 기록 {best} / {count}";
    hard_quiz => "Hard: hide the net", "어렵게: 전개도 숨기기";
    net_hidden => "The net is hidden. Opposite faces add up to 7.", "전개도를 숨겼습니다. 마주 보는 두 면의 합은 7입니다.";

    check_intro => "Passes the samples and fails the judge? dicewalk runs your solution on hundreds of boards, then shows the smallest one that it gets wrong and the first wrong move.",
        "예제는 맞는데 제출하면 틀리나요? 풀이를 수백 개의 지도로 실행해서, 틀리는 가장 작은 지도와 처음 틀린 이동을 보여 줍니다.";
    check_formats => "Or drop it on the window: Python, C, C++, Java, JavaScript or Rust. It runs on this computer with your own rights, so check only code that you trust.",
        "창에 끌어다 놓아도 됩니다. Python, C, C++, Java, JavaScript, Rust를 지원합니다. 이 컴퓨터에서 그대로 실행되므로 믿을 수 있는 코드만 검사하세요.";
    choose_source => "Choose a source file…", "소스 파일 고르기…";
    source_files => "Source files", "소스 파일";
    checking => "Checking…", "검사하는 중…";
    could_not_check => "Not checked", "검사하지 못했습니다";
    check_again => "Check again", "다시 검사";
    another_file => "Another file…", "다른 파일…";
    options => "Options", "설정";
    reads_case_count => "It reads a count of cases first", "케이스 수를 먼저 읽는 프로그램";
    failing_case => "The failing case", "반례";
    goes_wrong => "first wrong move", "처음 틀린 이동";
    ghost_legend => "white is the true die, violet is your program's", "흰색은 정답, 보라색은 내 코드의 주사위";
    right_points(points: u32) => "Right {points:+}", "정답 {points:+}";
    your_points(points: i128) => "Yours {points:+}", "내 코드 {points:+}";
}
