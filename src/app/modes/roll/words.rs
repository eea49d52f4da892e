//! The words of Roll.

use crate::lang::messages;

messages! {
    roll_mode => "Roll", "굴리기";
    roll_summary => "Roll the die by hand, and see what each move scores", "주사위를 직접 굴리며 이동마다 얻는 점수를 봅니다";
    take_over => "Take over the die", "직접 굴리기";
    by_the_rules => "Move by the rules", "규칙대로 한 번";
    redo_all => "Redo every roll", "모두 다시 실행";
    go_back => "Go back", "돌아가기";

    try_rolling => "The die follows its own rules. Try rolling it yourself", "주사위는 규칙대로 굴러갑니다. 직접 굴려 보세요";
    want_a_goal => "Play this board as a puzzle", "이 지도를 퍼즐로 풀기";
    how_to_roll => "Roll with the arrow keys, or click a tile beside the die.", "방향키를 누르거나 주사위 옆 칸을 눌러 굴리세요.";
}
