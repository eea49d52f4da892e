//! The words of Roll.

use crate::lang::messages;

messages! {
    roll_mode => "Roll", "굴리기";
    roll_summary => "Roll the die by hand, and outscore the rules", "주사위를 직접 굴려 규칙보다 높은 점수를 노립니다";
    take_over => "Take over the die", "직접 굴리기";
    by_the_rules => "Move by the rules", "규칙대로 한 번";
    redo_all => "Redo every roll", "모두 다시 하기";
    go_back => "Go back", "돌아가기";
    rules_would_score => "Score by the rules", "규칙대로 간 점수";
    roll_challenge => "Roll with the arrow keys, or click a tile beside the die. Can you outscore the rules?",
        "방향키를 누르거나 주사위 옆 칸을 눌러 굴리세요. 규칙대로 갈 때보다 높은 점수를 낼 수 있을까요?";
    ahead_by(points: &str) => "You are {points} ahead of the rules.", "규칙대로 갈 때보다 {points} 앞섭니다.";
    behind_by(points: &str) => "You are {points} behind the rules.", "규칙대로 갈 때보다 {points} 뒤집니다.";
    level_with_rules => "You have the same score as the rules.", "규칙대로 갈 때와 점수가 같습니다.";
}
