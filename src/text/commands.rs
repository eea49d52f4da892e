//! What every command but `check` says.

use crate::lang::messages;

messages! {
    standard_input => "standard input", "표준 입력";
    codetree_header => "Using Codetree's rules and its mirrored die, as a two-number header or a “# rules” line asks.",
        "첫 줄의 수가 두 개이거나 “# rules” 줄이 있어 코드트리(Codetree) 규칙의 거울상 주사위를 씁니다.";
    moves_needed(source: &str) => "{source}: the grid has no header, so the number of moves is missing; pass --moves K or start with a line “N M K”",
        "{source}: 첫 줄이 없어 이동 횟수를 알 수 없습니다. --moves K를 주거나 첫 줄에 “N M K”를 쓰세요";
    typing_hint(keys: &str) => "Type or paste a case, then press {keys}.", "케이스를 입력하거나 붙여 넣은 뒤 {keys} 키를 누르세요.";
    searching_for_loop => "Stepping until the walk loops", "순환을 찾는 중";
    using_first_case(count: usize) => "Found {count} cases and used the first; --case chooses another.",
        "케이스 {count}개 중 첫 번째를 씁니다. 다른 케이스는 --case로 고르세요.";
    no_such_case(wanted: usize, count: usize) => "there is no case {wanted}; the input has {count}", "{wanted}번째 케이스가 없습니다. 케이스는 {count}개입니다";
    range_backwards(from: u64, to: u64) => "--from {from} is after --to {to}", "--from {from} 값이 --to {to} 값보다 큽니다";
    past_last_move(number: u64, moves: u64) => "--from {number} is past the last move, {moves}; --moves raises it",
        "--from {number} 값이 마지막 이동({moves})보다 큽니다. --moves로 늘릴 수 있습니다";
    codetree_is_square => "a Codetree board is square, so --cols must equal --rows", "코드트리 지도는 정사각형이므로 --cols와 --rows가 같아야 합니다";
    after_the_problem(flag: &str) => "To start:  dicewalk new solution.py{flag}\nTo check:  dicewalk check solution.py{flag}",
        "시작하기:  dicewalk new solution.py{flag}\n채점하기:  dicewalk check solution.py{flag}";
    wrote_starter(name: &str, flag: &str) => "Wrote {name}. Write its five parts in the order of their numbers, and give the file to `dicewalk check{flag}` after each.",
        "{name} 파일을 만들었습니다. 다섯 부분을 번호 순서대로 작성하면서, 하나를 끝낼 때마다 `dicewalk check{flag}`로 채점하세요.";
    cannot_write(cause: &str) => "cannot write the output: {cause}", "출력할 수 없습니다: {cause}";
}

#[cfg(not(feature = "gui"))]
messages! {
    no_window_built => "this build has no window; `dicewalk solve` and the other commands work without one",
        "창 기능 없이 빌드되었습니다. `dicewalk solve` 등의 명령은 창 없이 쓸 수 있습니다";
}
