//! A move, told in four lines.

use crate::lang::{Lang, messages};
use crate::solver::{Cell, Heading, Move, Phase, Side, Turn};

messages! {
    edge_reverses(ahead: &str) => "{ahead} is off the board: reverse", "{ahead}에 칸이 없음: 방향 반대로";
    edge_clear(ahead: &str) => "{ahead} is on the board: go on", "{ahead}에 칸이 있음: 그대로";
    rolls_onto(way: &str, cell: &str) => "Rolls {way} onto {cell}", "{way}으로 굴러 {cell}에 도착";
    scores_alone(b: u8) => "A lone {b}: B × C = {b} × 1 = {b}", "한 칸뿐: B × C = {b} × 1 = {b}";
    scores_region(b: u8, c: u32, points: u32) => "{c} connected {b}s: B × C = {b} × {c} = {points}",
        "이어진 {c}칸: B × C = {b} × {c} = {points}";
    turns_clockwise(a: u8, b: u8, way: &str) => "Bottom {a} > {b}: clockwise, to {way}", "아랫면 {a} > {b}: 시계 방향 90° → {way}";
    turns_back(a: u8, b: u8, way: &str) => "Bottom {a} < {b}: anticlockwise, to {way}", "아랫면 {a} < {b}: 반시계 방향 90° → {way}";
    keeps_heading(a: u8, b: u8, way: &str) => "Bottom {a} = {b}: no turn, still {way}", "아랫면 {a} = {b}: 그대로 {way}";
}

impl Cell {
    /// "(row, column)", with the first row and column numbered `origin`.
    pub(crate) fn label(self, origin: usize) -> String {
        format!("({}, {})", self.row() + origin, self.col() + origin)
    }
}

impl Lang {
    pub fn heading(self, heading: Heading) -> &'static str {
        self.pick(
            ["north", "east", "south", "west"],
            ["북쪽", "동쪽", "남쪽", "서쪽"],
        )[heading as usize]
    }

    pub fn heading_title(self, heading: Heading) -> &'static str {
        self.pick(
            ["North", "East", "South", "West"][heading as usize],
            self.heading(heading),
        )
    }

    pub fn side(self, side: Side) -> &'static str {
        match side {
            Side::Top => self.pick("top", "윗면"),
            Side::Bottom => self.pick("bottom", "아랫면"),
            Side::North => self.heading(Heading::North),
            Side::East => self.heading(Heading::East),
            Side::South => self.heading(Heading::South),
            Side::West => self.heading(Heading::West),
        }
    }

    pub fn phase(self, phase: Phase) -> &'static str {
        self.pick(
            ["Edge", "Roll", "Score", "Turn"],
            ["경계", "이동", "점수", "회전"],
        )[phase as usize]
    }

    pub fn point_count(self, count: u128) -> String {
        self.count(count, "point", "점")
    }

    /// What happened in one phase of `made`, with coordinates counted from `origin`.
    pub fn explain(self, made: &Move, phase: Phase, origin: usize) -> String {
        let (ahead, after) = (made.before().heading(), made.after());
        let (a, b, next) = (
            after.die().bottom().pips(),
            made.tile(),
            self.heading(after.heading()),
        );
        match phase {
            Phase::Edge if made.bounced() => self.edge_reverses(self.heading_title(ahead)),
            Phase::Edge => self.edge_clear(self.heading_title(ahead)),
            Phase::Roll => {
                self.rolls_onto(self.heading(made.rolled()), &after.cell().label(origin))
            }
            Phase::Score if made.region_size() == 1 => self.scores_alone(b),
            Phase::Score => self.scores_region(b, made.region_size(), made.points()),
            Phase::Turn => match made.turn() {
                Turn::Clockwise => self.turns_clockwise(a, b, next),
                Turn::CounterClockwise => self.turns_back(a, b, next),
                Turn::Straight => self.keeps_heading(a, b, next),
            },
        }
    }
}
