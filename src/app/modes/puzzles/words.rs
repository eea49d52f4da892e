//! The words of Puzzles.

use crate::lang::messages;

messages! {
    puzzles => "Puzzles", "퍼즐";
    puzzles_summary => "Claim islands, swing bridges, and steer the die to its gems", "섬을 차지하고, 다리를 돌리고, 주사위를 보석으로 이끕니다";
    puzzle_rule => "Land on each numbered piece with that face down, to claim it.", "적힌 수가 아랫면이 되게 도착해서 모든 영역을 차지하세요.";
    holes_goal => "Claim every piece. The die cannot roll into a hole.", "모든 영역을 차지하세요. 구멍으로는 굴릴 수 없습니다.";
    crumble_goal => "Claim every piece. A claimed piece falls when you leave it.", "모든 영역을 차지하세요. 차지한 영역은 떠나는 순간 무너집니다.";
    steer_rule => "Change the numbers on the bright, loose tiles so that the die reaches every gem.", "밝은 칸의 수를 바꿔 주사위가 보석을 모두 지나가게 하세요.";
    rolls => "Rolls", "굴린 횟수";
    changes => "Changes", "바꾼 칸";
    par => "Par", "최소 횟수";
    hint => "Hint", "힌트";
    first_hint_is_free => "That hint was free. The next shows a move, and costs a star.", "이 힌트는 무료입니다. 다음 힌트는 수를 알려 주는 대신 별 하나를 잃습니다.";
    hint_has_cost_a_star => "A move has been shown, so this attempt can earn two stars.", "수를 알려 주었으므로 이번에는 별을 두 개까지 얻습니다.";
    hint_costs_a_star(key: &str) => "Press {key} again to be shown a move. That costs a star.", "{key} 키를 한 번 더 누르면 다음 수를 알려 줍니다. 대신 별 하나를 잃습니다.";
    levels => "Levels", "레벨";
    extras => "Extras", "보너스";
    endless => "Endless", "무한 퍼즐";
    your_board => "Your board", "내 지도";
    your_level => "Your level", "내 레벨";
    as_a_puzzle => "as a puzzle", "퍼즐로 풀기";
    play_as_puzzle => "Play your board as a puzzle", "내 지도를 퍼즐로 풀기";
    copy_puzzle_code => "Copy its code for a friend", "퍼즐 코드 복사";
    no_such_puzzle => "There is no such puzzle.", "그런 퍼즐은 없습니다.";
    no_hint_from_here => "From here there are too many ways to search for a hint. Undo a few moves.", "여기서는 경우의 수가 너무 많아 힌트를 찾을 수 없습니다. 몇 번 되돌려 보세요.";
    too_large_to_search => "This puzzle is too large to search, so it has no par and no hints.", "퍼즐이 너무 커서 탐색할 수 없습니다. 최소 횟수와 힌트 없이 풉니다.";

    rolling_title => "A rolling or swing puzzle", "굴리기·다리 퍼즐";
    toggle_previews => "Show what each roll would do", "굴린 결과 미리 보기";
    bottom_face => "Bottom", "아랫면";
    to_claim => "To claim", "남은 목표";
    hint_is(key: &str) => "Hint: press {key}.", "힌트: {key} 키를 누르세요.";
    has_jammed => "The piece jammed, because it had no room to land.", "다리가 걸렸습니다. 돌아서 놓일 자리가 없습니다.";
    but_needs => "but it needs", "필요한 면은";
    why_lost => "From here, some goal can no longer be reached.", "여기서는 닿을 수 없는 목표가 남습니다.";
    cannot_be_won => "This can no longer be won.", "이대로는 풀 수 없습니다.";

    steering_title => "A Steer puzzle", "조종 퍼즐";
    choose_loose_tile => "Choose a tile", "바꿀 칸 고르기";
    renumber => "Give it a number", "칸에 수 적기";
    put_back => "Put its number back", "원래 수로";
    run_or_stop => "Run the die, or stop it", "출발 / 멈춤";
    run_die => "Run", "출발";
    stop_die => "Stop", "멈춤";
    loose_tile(cell: &str) => "Tile {cell}", "{cell} 칸";
    strip_reverses => "The edge is ahead, so the die reverses.", "앞이 가장자리여서 반대 방향으로 굴러갑니다.";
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
    next_chapter => "Next chapter", "다음 장";
    retry => "Retry", "다시 풀기";

    choose_level => "Choose a level", "레벨 고르기";
    play_level => "Play it", "시작";
    type_seed => "Type an endless puzzle's seed", "무한 퍼즐의 시드 입력";
    any_seed => "a new seed", "새 시드";
    this_seed(seed: &str) => "seed {seed}", "시드 {seed}";
    stars_earned(earned: usize, all: usize) => "{earned} of {all} stars", "별 {earned} / {all}";
    map_title => "The map of levels", "레벨 지도";
    back_to_level => "Back", "돌아가기";
    never_the_same => "always a new one", "매번 새 퍼즐";
    unfinished => "go on with it", "이어서 풀기";
    new_puzzle_of(kind: &str, key: &str) => "Another {kind}  ({key})", "새 {kind} 퍼즐  ({key})";
    about_seeds => "Type digits to play a puzzle by its seed.", "숫자를 입력하면 그 시드의 퍼즐을 풉니다.";
    about_extras => "More levels, many of them long. Their stars are not part of the total.", "긴 레벨이 많습니다. 여기서 얻은 별은 합계에 들어가지 않습니다.";

    my_levels => "My levels", "내 레벨";
    would_stay => "stays", "그대로";
    would_jam => "jams", "걸림";
    would_weld => "welds", "붙음";
    about_my_levels => "Make one, or paste a friend's.", "직접 만들거나 친구의 레벨을 붙여 넣으세요.";
    new_level => "New level", "새 레벨";
    new_level_or_puzzle => "A new level, or a new endless puzzle", "새 레벨 또는 새 무한 퍼즐";
    not_kept => "not kept", "보관 안 함";
    damaged_level => "cannot be read", "읽을 수 없음";
    keep_level => "Keep in My levels", "내 레벨에 보관";
    level_kept(name: &str) => "“{name}” is in My levels.", "‘{name}’ 레벨을 내 레벨에 보관했습니다.";
    could_not_keep(name: &str, cause: &str) => "“{name}” could not be kept in My levels: {cause}", "‘{name}’ 레벨을 보관하지 못했습니다: {cause}";
    delete_level => "Delete", "삭제";
    delete_question(name: &str) => "Delete “{name}”?", "‘{name}’ 레벨을 삭제할까요?";
    delete_warning => "Its file is deleted, and this cannot be undone.", "파일이 삭제되며 되돌릴 수 없습니다.";
    could_not_delete(name: &str, cause: &str) => "“{name}” could not be deleted: {cause}", "‘{name}’ 레벨을 삭제하지 못했습니다: {cause}";

    puzzle_rules => "Rules", "규칙";
    rules_of(name: &str) => "The rules of {name}", "‘{name}’의 규칙";
    starting_faces => "The die as it starts. Opposite faces add up to 7.", "처음의 주사위입니다. 마주 보는 면의 합은 7입니다.";
    roll_rule => "You roll the die, one tile at a time, in any direction.", "주사위를 한 칸씩, 원하는 방향으로 직접 굴립니다.";
    miss_rule => "A piece is a group of joined tiles with one number. Landing on it with another face down does no harm.", "같은 수가 이어진 칸들이 한 영역입니다. 다른 면으로 도착해도 불이익은 없습니다.";
    hole_rule => "The die cannot roll into a hole, or off the edge.", "구멍이나 가장자리 밖으로는 굴릴 수 없습니다.";
    crumble_rule => "Cracked pieces crumble: a claimed one falls when the die rolls off it.", "금이 간 영역은 차지한 뒤 주사위가 떠나는 순간 무너집니다.";
    roll_par_rule => "Claim every piece to win. Par is the fewest rolls that do it, and earns three stars.", "모든 영역을 차지하면 성공입니다. 최소 횟수로 풀면 별 세 개를 얻습니다.";
    steer_moves_rule => "The die drives itself. It sets off along the white line, and turns back where it meets the edge.", "주사위는 스스로 움직입니다. 흰 선을 따라 출발하고, 가장자리에 닿으면 반대 방향으로 굴러갑니다.";
    steer_turns_rule => "After each roll it compares its bottom face A with the tile's number B. If A is greater it turns clockwise, if less anticlockwise, and if equal it goes straight on.",
        "구를 때마다 아랫면 A와 칸의 수 B를 비교합니다. A가 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 직진합니다.";
    steer_par_rule => "It has only so many moves. Par is the fewest tiles that must be changed, and earns three stars.", "이동 횟수는 정해져 있습니다. 가장 적은 칸을 바꿔 풀면 별 세 개를 얻습니다.";
}
