//! The problem's four rules, each with a small picture.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, Pos2, Sense, Shape, Stroke, StrokeKind, vec2};

use super::theme::bold;
use super::widgets::{self, paint_arc_arrow, paint_arrowhead, paint_chip};
use super::{AddDialog, View, close_key};
use crate::app::dialogs::{CloseDialog, Dialogs};
use crate::app::keymap::{BindKeys, Binding, Layer, always};
use crate::app::palette::*;
use crate::lang::{Lang, messages};
use crate::text::Phase;

const PROBLEM_URL: &str = "https://www.acmicpc.net/problem/23288";
const PICTURE_POINTS: egui::Vec2 = vec2(150.0, 84.0);
const TILE_POINTS: f32 = 25.0;
const WOOD: egui::Color32 = egui::Color32::from_rgb(0xa0, 0x66, 0x3e);

messages! {
    rules_name => "Rules", "규칙";
    rules_start => "The die starts on (1, 1), heading east, with 1 on top, 3 to the east and 5 to the south. Each move has four phases. The answer is the score after K moves.",
        "주사위는 (1, 1)에서 동쪽을 향해 출발합니다. 윗면은 1, 동쪽 면은 3, 남쪽 면은 5입니다. 이동 한 번은 네 단계이고, K번 이동해서 얻은 점수의 합이 답입니다.";
    edge_rule => "If there is no tile ahead, the heading reverses. It stays reversed.",
        "이동 방향에 칸이 없으면 이동 방향을 반대로 바꿉니다. 바뀐 방향은 그대로 유지됩니다.";
    roll_rule => "The die tips over one edge onto the next tile. Four of its faces change places, and two stay.",
        "이동 방향으로 한 칸 굴러갑니다. 네 면은 자리가 바뀌고 두 면은 그대로입니다.";
    score_rule => "Add B × C. B is the tile's number. C counts the tiles with that number that join it side to side, itself included.",
        "B × C점을 얻습니다. B는 칸에 적힌 수이고, C는 동서남북으로 B가 적힌 칸만 밟아서 갈 수 있는 칸의 개수입니다. 현재 칸도 셉니다.";
    turn_rule => "Compare the bottom face A with B. If A > B the heading turns clockwise, if A < B anticlockwise, and if A = B it stays.",
        "아랫면의 수 A와 B를 비교합니다. A > B이면 시계 방향으로 90°, A < B이면 반시계 방향으로 90° 회전하고, A = B이면 그대로입니다.";
    problem_link => "Baekjoon 23288, the problem itself", "백준 23288번 주사위 굴리기 2";
}

/// Paints round a point.
type Picture = fn(&Painter, Pos2);

struct Rules;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct ToggleRules;

pub fn plugin(app: &mut App) {
    let open = Binding::new(KeyCode::F2, ToggleRules, Lang::rules_name);
    app.bind_keys(Lang::help_title, Layer::Shared, always, [open])
        .add_dialog::<Rules, _>([close_key().or(KeyCode::F2)], draw)
        .add_observer(|_: On<ToggleRules>, mut dialogs: ResMut<Dialogs>| dialogs.open(Rules));
}

fn draw(view: View) {
    let lang = view.lang();
    let rules: [(&str, Picture); 4] = [
        (lang.edge_rule(), paint_edge),
        (lang.roll_rule(), paint_roll),
        (lang.score_rule(), paint_score),
        (lang.turn_rule(), paint_turn),
    ];
    view.dialog("rules", 600.0, |ui| {
        ui.heading(lang.rules_name());
        widgets::note(ui, lang.rules_start());
        ui.add_space(4.0);
        for (index, (phase, (rule, paint))) in Phase::ALL.into_iter().zip(rules).enumerate() {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(PICTURE_POINTS, Sense::hover());
                ui.painter().rect_filled(rect, 10, FELT);
                paint(ui.painter(), rect.center());
                ui.add_space(10.0);
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    widgets::strong(
                        ui,
                        format!("{}. {}", index + 1, lang.phase(phase)),
                        16.0,
                        TEXT,
                    );
                    ui.label(rule);
                });
            });
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.hyperlink_to(lang.problem_link(), PROBLEM_URL);
            widgets::at_right(ui, |ui| view.main_button(ui, lang.close(), CloseDialog));
        });
    });
}

/// A die of one pip, turned by `angle`.
fn paint_die(painter: &Painter, centre: Pos2, angle: f32) {
    let corner = |quarter: u8| {
        let direction = egui::Vec2::angled(angle + FRAC_PI_2 * (f32::from(quarter) + 0.5));
        centre + direction * TILE_POINTS * 0.62
    };
    painter.add(Shape::convex_polygon(
        (0..4).map(corner).collect(),
        TEXT,
        Stroke::new(2.0, TEXT),
    ));
    painter.circle_filled(centre, 4.0, pips(1));
}

fn paint_edge(painter: &Painter, centre: Pos2) {
    paint_chip(painter, centre + vec2(-44.0, 0.0), TILE_POINTS + 4.0, 3);
    paint_die(painter, centre + vec2(-10.0, 0.0), 0.0);
    let rim = egui::Rect::from_center_size(centre + vec2(42.0, 0.0), vec2(12.0, 68.0));
    painter.rect_filled(rim, 4, WOOD);
    let stroke = Stroke::new(2.5, HEADING);
    paint_arc_arrow(
        painter,
        centre + vec2(10.0, 0.0),
        22.0,
        [-FRAC_PI_2, FRAC_PI_2],
        stroke,
    );
}

fn paint_roll(painter: &Painter, centre: Pos2) {
    for (x, number) in [(-22.0, 4), (22.0, 5)] {
        let top = egui::Rect::from_center_size(centre + vec2(x, 25.0), vec2(41.0, 11.0));
        painter.rect_filled(top, 3, tile(number));
    }
    paint_die(painter, centre + vec2(-6.0, 3.0), 0.5);
    let stroke = Stroke::new(2.5, HEADING);
    paint_arc_arrow(
        painter,
        centre + vec2(-2.0, 10.0),
        36.0,
        [-0.68 * PI, -0.2 * PI],
        stroke,
    );
}

fn paint_score(painter: &Painter, centre: Pos2) {
    const NUMBERS: [[u8; 3]; 2] = [[3, 3, 5], [1, 3, 3]];
    for (row, numbers) in NUMBERS.into_iter().enumerate() {
        for (col, number) in numbers.into_iter().enumerate() {
            let at = centre + vec2(col as f32 - 1.0, row as f32 - 0.9) * (TILE_POINTS + 2.0);
            paint_chip(painter, at, TILE_POINTS - 2.0, number);
            if number == 3 {
                let outline = egui::Rect::from_center_size(at, egui::Vec2::splat(TILE_POINTS));
                painter.rect_stroke(outline, 6, Stroke::new(2.0, GOLD), StrokeKind::Middle);
            }
        }
    }
    painter.text(
        centre + vec2(0.0, 29.0),
        Align2::CENTER_CENTER,
        "3 × 4 = 12",
        bold(13.0),
        GOLD,
    );
}

fn paint_turn(painter: &Painter, centre: Pos2) {
    let stroke = Stroke::new(2.5, HEADING);
    let fork = centre + vec2(-30.0, 0.0);
    let radius = 19.0;
    paint_arc_arrow(
        painter,
        fork - vec2(0.0, radius),
        radius,
        [FRAC_PI_2, 0.0],
        stroke,
    );
    paint_arc_arrow(
        painter,
        fork + vec2(0.0, radius),
        radius,
        [-FRAC_PI_2, 0.0],
        stroke,
    );
    painter.line_segment([fork - vec2(8.0, 0.0), fork + vec2(36.0, 0.0)], stroke);
    paint_arrowhead(
        painter,
        fork + vec2(36.0, 0.0),
        egui::Vec2::X,
        10.0,
        HEADING,
    );
    paint_die(painter, fork - vec2(21.0, 0.0), 0.0);
    for (text, x, y) in [
        ("A < B", 0.0, -24.0),
        ("A = B", 22.0, 0.0),
        ("A > B", 0.0, 24.0),
    ] {
        painter.text(
            centre + vec2(x, y),
            Align2::LEFT_CENTER,
            text,
            bold(13.0),
            TEXT,
        );
    }
}
