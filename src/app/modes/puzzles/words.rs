//! The words of Puzzles.

use crate::lang::messages;

messages! {
    puzzles => "Puzzles", "퍼즐";
    puzzles_summary => "Roll the right face onto each target, or steer the die to its gems", "맞는 면으로 목표에 도착하거나, 주사위를 보석으로 이끕니다";
    puzzle_rule => "Land on each numbered piece with that face down, to claim it.", "적힌 수가 아랫면이 되게 도착해서 모든 영역을 차지하세요.";
    crumble_rule => "Land on each piece with its number down. A claimed piece falls when you leave it.", "적힌 수와 같은 면이 아랫면이 되게 도착하세요. 차지한 영역은 떠나는 순간 무너집니다.";
    steer_rule => "Change the numbers on the bright tiles so that the die reaches every gem.", "밝은 칸의 수를 바꿔 주사위가 보석을 모두 지나가게 하세요.";
    rolls => "Rolls", "굴린 횟수";
    changes => "Changes", "바꾼 칸";
    par => "Par", "최소 횟수";
    hint => "Hint", "힌트";
    levels => "Levels", "레벨";
    extras => "Extras", "보너스";
    endless => "Endless", "무한 퍼즐";
    your_board => "Your board", "내 지도";
    your_level => "Your level", "내가 만든 레벨";
    as_a_puzzle => "as a puzzle", "퍼즐로 풀기";
    play_as_puzzle => "Play your board as a puzzle", "내 지도를 퍼즐로 풀기";
    copy_puzzle_code => "Copy its code for a friend", "퍼즐 코드 복사";
    no_such_puzzle => "There is no such puzzle.", "그런 퍼즐은 없습니다.";
    too_large_to_search => "This puzzle is too large to search, so it has no par and no hints.", "퍼즐이 너무 커서 탐색할 수 없습니다. 최소 횟수와 힌트 없이 풉니다.";

    rolling_title => "A rolling puzzle", "굴리는 퍼즐";
    toggle_aid => "Show the face that would land", "닿을 면 미리 보기";
    bottom_face => "Bottom", "아랫면";
    to_claim => "To claim", "남은 목표";
    hint_is(way: &str) => "Hint: roll {way}.", "힌트: {way}으로 굴리세요.";
    but_needs => "but it needs", "필요한 면은";
    why_lost => "From here, some piece cannot be reached with its face down.", "여기서는 맞는 면으로 도착할 수 없는 영역이 남습니다.";
    cannot_be_won => "This can no longer be won.", "이대로는 풀 수 없습니다.";

    steering_title => "A Steer puzzle", "조종 퍼즐";
    choose_loose_tile => "Choose a tile", "바꿀 칸 고르기";
    renumber => "Give it a number", "칸에 수 적기";
    put_back => "Put its number back", "원래 수로";
    run_or_stop => "Run the die, or stop it", "출발 / 멈춤";
    run_die => "Run", "출발";
    stop_die => "Stop", "멈춤";
    loose_tile(cell: &str) => "Tile {cell}", "{cell} 칸";
    strip_move => "Move, then turn", "이동 순서와 회전";
    strip_faces => "Bottom A and tile B", "아랫면 A와 칸의 수 B";
    reaches_gems(reached: usize, gems: usize, moves: usize) => "Gems on the path: {reached} of {gems}. The die has {moves} moves.", "경로 위의 보석 {reached} / {gems}, 이동은 {moves}번까지";
    reaches_every_gem => "The path reaches every gem.", "경로가 보석을 모두 지납니다.";
    out_of_moves(reached: usize, gems: usize) => "Out of moves, with {reached} of {gems} gems. Change a tile.", "보석 {gems}개 중 {reached}개만 모았습니다. 칸을 바꿔 보세요.";
    hint_renumber(cell: &str, number: u8) => "Hint: make {cell} a {number}.", "힌트: {cell} 칸 → {number}";

    win_title => "After a win", "성공한 뒤";
    solved => "Solved!", "성공!";
    perfect => "Perfect!", "완벽!";
    chapter_complete(name: &str) => "Chapter complete: {name}", "‘{name}’ 장 완료!";
    game_complete => "You have finished the game!", "모든 장을 끝냈습니다!";
    at_par(count: &str) => "{count}, the fewest possible.", "{count}, 최소 횟수입니다.";
    over_par(used: &str, par: &str) => "You used {used}. It can be done in {par}.", "{used} 걸렸습니다. {par}으로도 풀 수 있습니다.";
    hint_cost_a_star => "That is par. Do it without a hint for the last star.", "최소 횟수입니다. 힌트 없이 풀면 마지막 별을 얻습니다.";
    next_puzzle => "Next", "다음";
    retry => "Retry", "다시 풀기";

    choose_level => "Choose a level", "레벨 고르기";
    play_level => "Play it", "시작";
    type_seed => "Type an endless puzzle's seed", "무한 퍼즐의 시드 입력";
    any_seed => "a new seed", "새 시드";
    this_seed(seed: &str) => "seed {seed}", "시드 {seed}";
    stars_earned(earned: usize, all: usize) => "{earned} of {all} stars", "별 {earned} / {all}";
    map_note => "Choose with the arrow keys or the pointer. Type digits to play an endless puzzle by its seed.", "방향키나 마우스로 고르세요. 숫자를 입력하면 그 시드의 무한 퍼즐을 풉니다.";
}
