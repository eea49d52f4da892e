//! What the swing rule, the searches, the level reader and a refused edit say.

use super::level::MAX_MIB;
use super::roll::{MAX_ROUTE, MAX_SEARCH_SIDE, MAX_SEARCH_SIZE};
use super::steer::{FEW_LOOSE, FEW_MOVES, MAX_MOVES};
use super::swing::{MAX_POSITIONS, MAX_SWING_WORK, MAX_TILES_SWUNG};
use super::{MAX_GEMS, Puzzle};
use crate::lang::{Lang, messages};

messages! {
    unsolvable => "Unsolvable: no route lands on every region with its face down.",
        "풀 수 없는 퍼즐입니다. 모든 영역에 맞는 면을 아랫면으로 해서 도착하는 경로가 없습니다.";
    unsteerable => "Unsolvable: no numbers on the loose tiles lead the die to every gem in time.",
        "풀 수 없는 퍼즐입니다. 바꿀 수 있는 칸에 어떤 수를 넣어도 이동 횟수 안에 보석을 다 모을 수 없습니다.";
    no_route_to_gems => "Unsolvable: no route reaches every gem.",
        "풀 수 없는 퍼즐입니다. 보석을 모두 모으는 경로가 없습니다.";
    nothing_to_claim => "Nothing to claim: this board has no region numbered 1 to 6.",
        "차지할 영역이 없습니다. 1부터 6까지의 수가 적힌 칸이 없습니다.";
    past_roll_limit(rows: usize, cols: usize) =>
        "this {rows} × {cols} board is past the limit of the search: cells × 2^regions at most {MAX_SEARCH_SIZE}, sides at most {MAX_SEARCH_SIDE}, and routes of at most {MAX_ROUTE} rolls",
        "이 {rows} × {cols} 지도는 탐색 제한(칸 수 × 2^영역 수 ≤ {MAX_SEARCH_SIZE}, 한 변 ≤ {MAX_SEARCH_SIDE}, 경로 ≤ {MAX_ROUTE}번)을 넘습니다";
    past_steer_limit(loose: usize, moves: usize) =>
        "{loose} loose tiles with {moves} moves are past the limit of the search: at most {FEW_LOOSE} loose tiles, or else at most {FEW_MOVES} moves",
        "바꿀 수 있는 칸 {loose}개와 이동 {moves}번은 탐색 제한(바꿀 수 있는 칸 {FEW_LOOSE}개 이하 또는 이동 {FEW_MOVES}번 이하)을 넘습니다";
    past_swing_limit(rows: usize, cols: usize) =>
        "this {rows} × {cols} level is past the limit of the search: at most {MAX_POSITIONS} positions and {MAX_TILES_SWUNG} tiles swung, and cells × swings tried at most {MAX_SWING_WORK}",
        "이 {rows} × {cols} 레벨은 탐색 제한(상태 수 ≤ {MAX_POSITIONS}, 돌려 본 칸 수 ≤ {MAX_TILES_SWUNG}, 지도의 칸 수 × 시도한 회전 수 ≤ {MAX_SWING_WORK})을 넘습니다";
    par_differs(stated: u64, found: u64) => "The file says par = {stated}, but par is {found}.",
        "파일에는 par = {stated}(으)로 적혀 있지만 실제 최소 횟수는 {found}입니다.";
    level_has_other_die => "this level uses the other die; a level's file chooses its die, so leave out --rules",
        "이 레벨은 다른 주사위를 씁니다. 레벨의 주사위는 파일이 정하므로 --rules를 빼세요";
    level_place(line: usize, column: usize, cause: &str) => "line {line}, column {column}: {cause}",
        "{line}번째 줄 {column}번째 글자: {cause}";
}

messages! {
    swing_goal => "Reach every gem. A piece that you board swings a quarter turn, and turns the die with it.",
        "보석을 모두 모으세요. 조각에 올라타면 조각이 90° 돌고, 주사위도 함께 돕니다.";
    swing_rule => "Board a piece and it swings a quarter turn about the tile that you stand on, carrying the die: clockwise if the bottom face is greater than its number, anticlockwise if less, and not at all if equal.",
        "조각에 올라타면 조각이 그 칸을 축으로 주사위와 함께 90도 돕니다. 아랫면이 조각의 수보다 크면 시계 방향, 작으면 반시계 방향으로 돌고, 같으면 돌지 않습니다.";
    boarding_rule => "A piece is a group of joined tiles with one number. Rolling along it or off it does not swing it. Floor never moves, and the die cannot roll into the sky.",
        "같은 수가 이어진 칸들이 한 조각입니다. 조각 위에서 구르거나 조각에서 내릴 때는 돌지 않습니다. 바닥은 움직이지 않고, 허공으로는 굴릴 수 없습니다.";
    jam_rule => "A piece that would end on floor, on another piece or off the board jams, and nothing turns. Only where it would end matters.",
        "돌고 난 자리가 바닥이나 다른 조각과 겹치거나 지도를 벗어나면, 조각이 걸려서 아무것도 돌지 않습니다. 도는 도중에 지나는 칸은 상관없습니다.";
    weld_rule => "A piece that ends beside an equal number is one piece with it from then on.",
        "돌고 나서 같은 수의 조각과 맞닿으면 그때부터 한 조각이 됩니다.";
    swing_par_rule => "Any face takes a gem. Par is the fewest rolls that take them all, and earns three stars.",
        "보석은 어느 면으로 도착해도 얻습니다. 최소 횟수로 모두 모으면 별 세 개를 얻습니다.";
}

impl Puzzle {
    pub fn unsolvable_message(&self, lang: Lang) -> &'static str {
        match self {
            Self::Roll(_) => lang.unsolvable(),
            Self::Swing(_) => lang.no_route_to_gems(),
            Self::Steer(_) => lang.unsteerable(),
        }
    }

    /// States the limit of the search for this kind of puzzle.
    pub fn past_limit_message(&self, lang: Lang) -> String {
        let (rows, cols) = self.size();
        match self {
            Self::Roll(_) => lang.past_roll_limit(rows, cols),
            Self::Swing(_) => lang.past_swing_limit(rows, cols),
            Self::Steer(steer) => lang.past_steer_limit(steer.loose().len(), steer.moves()),
        }
    }
}

messages! {
    refused_off_board => "That cell is off the board.", "지도 밖의 칸입니다.";
    refused_not_a_number => "A tile is 1 to 9.", "칸의 수는 1부터 9까지입니다.";
    refused_hole_under_start => "The die cannot start on a hole. Move the start first.",
        "출발 칸은 구멍이 될 수 없습니다. 출발 칸을 먼저 옮기세요.";
    refused_start_cut_off => "That would cut off the start. Move it first.",
        "출발 칸이 잘려 나갑니다. 출발 칸을 먼저 옮기세요.";
    refused_last_gem => "This level needs a gem. Place another first.",
        "보석이 하나는 있어야 합니다. 다른 칸에 보석을 먼저 놓으세요.";
    refused_too_many_gems() => "A level holds at most {MAX_GEMS} gems.",
        "보석은 {MAX_GEMS}개까지 놓을 수 있습니다.";
    refused_side_out_of_range(min_side: usize, max_side: usize) => "A side is {min_side} to {max_side} tiles.",
        "한 변은 {min_side}칸부터 {max_side}칸까지입니다.";
    refused_moves_out_of_range(min_moves: usize, max_moves: usize) => "The die may take {min_moves} to {max_moves} moves.",
        "이동 횟수는 {min_moves}번부터 {max_moves}번까지입니다.";
    refused_needs_floor => "The start and the gems must be on floor. Move them first.",
        "출발 칸과 보석은 바닥에 있어야 합니다. 먼저 다른 칸으로 옮기세요.";
    refused_not_in_steer => "A Steer level starts in the corner, and has no holes.",
        "조종 레벨은 모퉁이에서 출발하며, 구멍이 없습니다.";
    refused_not_in_roll => "A rolling level has no gems.", "굴리기 레벨에는 보석이 없습니다.";
    refused_only_in_roll => "Only a rolling level crumbles.", "무너지는 땅은 굴리기 레벨에만 있습니다.";
    refused_only_in_steer => "Only a Steer level has loose tiles and a number of moves.",
        "바꿀 수 있는 칸과 이동 횟수는 조종 레벨에만 있습니다.";
    refused_mirrored_die => "This level has Codetree's die, and the other kinds need Baekjoon's.",
        "이 레벨은 코드트리 주사위를 쓰는데, 다른 종류의 레벨은 백준 주사위만 씁니다.";
}

messages! {
    level_too_many_bytes() => "past the limit: a level file is at most {MAX_MIB} MiB",
        "제한을 넘습니다. 레벨 파일은 {MAX_MIB} MiB 이하여야 합니다";
    level_not_toml(detail: &str) => "this is not valid TOML: {detail}",
        "TOML 문법에 맞지 않습니다: {detail}";
    level_missing_key(key: &str) => "the key `{key}` is missing", "`{key}` 키가 없습니다";
    level_unknown_key(key: &str, known: &str) => "`{key:.20}` is not a key here; the keys are {known}",
        "여기에는 `{key:.20}` 키를 쓸 수 없습니다. 쓸 수 있는 키: {known}";
    level_wrong_value(key: &str, expected: &str) => "`{key}` needs {expected}",
        "`{key}`에 필요한 값: {expected}";
    level_not_a_cell(word: &str) => "“{word:.20}” is not a cell; a cell is 1 to 9, or . for a hole",
        "“{word:.20}”은(는) 칸이 아닙니다. 칸은 1부터 9까지의 수이고 구멍은 .입니다";
    level_row_length(found: &str, expected: usize) => "this row has {found}, and the first row has {expected}",
        "이 행은 {found}인데 첫 행은 {expected}칸입니다";
    level_too_large(rows: usize, cols: usize) => "this {rows} × {cols} board is past the limit: a level's sides are at most {MAX_SEARCH_SIDE}",
        "이 {rows} × {cols} 지도는 제한을 넘습니다. 레벨의 한 변은 {MAX_SEARCH_SIDE} 이하여야 합니다";
    level_off_board(rows: usize, cols: usize) => "this cell is off the board, which has rows 1 to {rows} and columns 1 to {cols}",
        "지도 밖의 칸입니다. 행은 1부터 {rows}까지, 열은 1부터 {cols}까지입니다";
    level_listed_twice => "this cell is listed twice", "같은 칸이 두 번 적혀 있습니다";
    level_starts_on_hole => "the die would start on a hole; set `start` to a tile",
        "주사위가 구멍에서 출발하게 됩니다. `start`를 구멍이 아닌 칸으로 정하세요";
    level_start_off_floor => "the die must start on floor; set `start` to a 7, 8 or 9",
        "주사위는 바닥에서 출발해야 합니다. `start`를 7, 8, 9가 적힌 칸으로 정하세요";
    level_gem_off_floor => "a gem must be on floor, which is a 7, 8 or 9",
        "보석은 바닥(7, 8, 9가 적힌 칸)에 있어야 합니다";
    level_too_small_to_steer => "a Steer board is at least 2 × 2",
        "조종 레벨의 지도는 2 × 2 이상이어야 합니다";
    level_hole_in_steer => "a Steer board cannot have a hole", "조종 레벨의 지도에는 구멍을 둘 수 없습니다";
    level_gem_count(found: usize) => "`gems` lists {found} cells, and the limit is 1 to {MAX_GEMS}",
        "`gems`에 칸이 {found}개 있습니다. 1개부터 {MAX_GEMS}개까지여야 합니다";

    level_needs_moves() => "a whole number from 1 to the limit of {MAX_MOVES}", "1부터 {MAX_MOVES}까지의 정수";
    level_needs_kind => r#""roll", "swing" or "steer""#, r#""roll", "swing" 또는 "steer""#;
    level_needs_rules => r#""boj" or "codetree""#, r#""boj" 또는 "codetree""#;
    level_needs_board => r#"rows of cells between """ and """"#, r#""""와 """ 사이에 적은 지도"#;
    level_needs_text => "text in quotes", "따옴표로 감싼 글";
    level_needs_phrase => r#"a text for each language, such as { en = "…", ko = "…" }"#, r#"{ en = "…", ko = "…" }처럼 언어별로 적은 글"#;
    level_needs_switch => "true or false", "true 또는 false";
    level_needs_whole_number => "a whole number, 0 or more", "0 이상의 정수";
    level_needs_cell => "a cell as [row, column], counted from 1", "1부터 세는 [행, 열] 형태의 칸";
    level_needs_cells => "a list of cells, such as [[1, 2], [3, 1]]", "[[1, 2], [3, 1]] 같은 칸의 목록";
}
