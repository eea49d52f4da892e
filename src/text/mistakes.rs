//! What to look for, for each named mistake.

use crate::checker::Mistake;
use crate::lang::{Lang, messages};

messages! {
    neighbours_only => "C counts only the cell and its direct neighbours. The fill has to go on from every cell that it adds.",
        "C를 셀 때 바로 옆 칸까지만 봅니다. 새로 찾은 칸에서도 탐색을 이어 가야 합니다.";
    straight_lines => "C is counted along straight lines only. A region also goes round corners: use BFS or DFS.",
        "C를 직선 방향으로만 셉니다. 영역은 꺾여서도 이어지므로 BFS나 DFS를 쓰세요.";
    ignores_numbers => "The fill never compares numbers, so C is the whole board. Enter a cell only if it holds B.",
        "탐색할 때 칸의 수를 비교하지 않아 C가 지도 전체가 됩니다. B가 적힌 칸으로만 이동하세요.";
    start_counted_twice => "The fill's first cell is counted twice. Mark it as visited before the loop starts.",
        "탐색의 시작 칸을 두 번 셉니다. 반복을 시작하기 전에 방문 표시를 하세요.";
    diagonal_regions => "The fill goes in eight directions. Regions connect only north, south, east and west.",
        "여덟 방향으로 탐색합니다. 영역은 동서남북으로만 이어집니다.";
    square_score_table => "Columns past N score nothing. Look for a loop over columns that runs to N instead of M.",
        "N번째 뒤의 열은 점수가 0이 됩니다. 열을 M이 아니라 N까지 도는 반복문을 찾아보세요.";
    first_move_unmultiplied => "Move 1 adds C instead of B × C. Look at code that handles the first move apart from the rest.",
        "첫 이동에서 B × C가 아니라 C를 더합니다. 첫 이동만 따로 처리하는 부분을 확인하세요.";
    rolls_inverted => "Every roll tips the faces the opposite way. Rolling east must bring the east face to the bottom.",
        "굴릴 때마다 면이 반대 방향으로 돕니다. 동쪽으로 굴리면 동쪽 면이 아랫면이 되어야 합니다.";
    mirrored_die => "Either the starting die has north and south swapped, or the north and south rolls are exchanged: both give the same totals. Baekjoon's die starts with north 2 and south 5, and Codetree's with north 5 and south 2. Rolling south brings the south face to the bottom.",
        "처음 주사위의 북쪽 면과 남쪽 면이 바뀌었거나, 북쪽과 남쪽으로 굴리는 코드가 서로 바뀌었습니다. 어느 쪽이든 점수는 같습니다. 처음에 백준은 북쪽 2, 남쪽 5이고 코드트리는 북쪽 5, 남쪽 2입니다. 남쪽으로 굴리면 남쪽 면이 아랫면이 됩니다.";
    top_face_compared => "The turn is decided by the top face. A is the bottom face: check the index that you read.",
        "윗면으로 이동 방향을 정합니다. A는 아랫면이므로 읽는 인덱스를 확인하세요.";
    turns_swapped => "Clockwise and anticlockwise are swapped. A > B turns east to south: check the order of your direction table.",
        "시계 방향과 반시계 방향이 바뀌었습니다. A > B이면 동쪽은 남쪽이 됩니다. 방향 배열의 순서를 확인하세요.";
    rolls_before_bounce => "At an edge the faces tip along the old heading. Reverse first, then roll.",
        "경계에서 원래 방향으로 면을 돌립니다. 이동 방향을 먼저 반대로 바꾼 뒤에 굴리세요.";
    bounce_forgotten => "The reversal at an edge lasts for one roll only. Store the reversed heading, and turn from that.",
        "경계에서 바꾼 방향을 그 한 번만 씁니다. 반대로 바꾼 이동 방향을 저장하고, 그 방향에서 회전하세요.";
    one_roll_copied(way: &str, opposite: &str) => "Rolling {way} tips the faces as rolling {opposite} does. Look for a copied branch that was never changed.",
        "{way}으로 굴릴 때 면이 {opposite}으로 굴릴 때처럼 돕니다. 복사한 뒤 고치지 않은 분기를 찾아보세요.";
}

impl Lang {
    pub fn explain_mistake(self, mistake: Mistake) -> String {
        match mistake {
            Mistake::NeighboursOnly => self.neighbours_only(),
            Mistake::StraightLines => self.straight_lines(),
            Mistake::IgnoresNumbers => self.ignores_numbers(),
            Mistake::StartCountedTwice => self.start_counted_twice(),
            Mistake::DiagonalRegions => self.diagonal_regions(),
            Mistake::SquareScoreTable => self.square_score_table(),
            Mistake::FirstMoveUnmultiplied => self.first_move_unmultiplied(),
            Mistake::RollsInverted => self.rolls_inverted(),
            Mistake::MirroredDie => self.mirrored_die(),
            Mistake::TopFaceCompared => self.top_face_compared(),
            Mistake::TurnsSwapped => self.turns_swapped(),
            Mistake::RollsBeforeBounce => self.rolls_before_bounce(),
            Mistake::BounceForgotten => self.bounce_forgotten(),
            Mistake::OneRollCopied(way) => {
                return self.one_roll_copied(self.heading(way), self.heading(way.reversed()));
            }
        }
        .to_owned()
    }
}
