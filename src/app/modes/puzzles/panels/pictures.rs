//! Small pictures for the map: a level from above, and a chapter as its place under its sky.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::palette::{self, *};
use crate::app::scene::{Finish, Hour, Place, Sky};
use crate::app::ui::{PaintAt, paint};
use crate::puzzle::{Puzzle, is_floor};

const LARGEST_CELL_POINTS: f32 = 22.0;
/// A board with smaller cells than this is not drawn.
const SMALLEST_CELL_POINTS: f32 = 1.0;

pub fn paint_level(painter: &Painter, area: Rect, puzzle: &Puzzle, sky: Sky) {
    let board = puzzle.board();
    let cells = vec2(board.cols() as f32, board.rows() as f32);
    let pitch = (area.size() / cells)
        .min_elem()
        .min(LARGEST_CELL_POINTS)
        .floor();
    let corner = area.center() - cells * pitch / 2.0;
    let start = puzzle.start();
    let is_drawn = |&cell: &_| pitch >= SMALLEST_CELL_POINTS && !puzzle.is_hole(cell);
    for cell in board.cells().filter(is_drawn) {
        let number = board.number(cell);
        let centre = corner + vec2(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5) * pitch;
        let is_bright = match puzzle {
            Puzzle::Steer(steer) => steer.loose().contains(&cell),
            _ => !is_floor(number),
        };
        let colour = if is_bright {
            palette::tile(number)
        } else {
            sky.colours().stone.lerp_to_gamma(TEXT, 0.15)
        };
        painter.square(centre, 0.9 * pitch, 2.0, colour);
        if cell == start.cell() {
            painter.square(centre, 0.6 * pitch, 2.0, TEXT);
            painter.circle_filled(centre, 0.11 * pitch, palette::pips(1));
        }
        if puzzle.gems().contains(&cell) {
            paint::gem(painter, centre, pitch * 0.85, INK);
            paint::gem(painter, centre, pitch * 0.62, GEM);
        }
    }
}

/// A disc of the chapter's sky with three landmarks. The rim is gold for the share of levels won.
pub fn paint_chapter(painter: &Painter, centre: Pos2, radius: f32, sky: Sky, are_won: &[bool]) {
    const PIECES: u32 = 48;
    let colours = sky.colours();
    let on_rim = |turns: f32| Vec2::angled(TAU * turns - FRAC_PI_2);
    let mut disc = Mesh::default();
    disc.colored_vertex(centre, colours.middle);
    for piece in 0..PIECES {
        let outward = on_rim(piece as f32 / PIECES as f32);
        let colour = match outward.y {
            ..0.0 => colours.middle.lerp_to_gamma(colours.top, -outward.y),
            down => colours.middle.lerp_to_gamma(colours.glow, down * down),
        };
        disc.colored_vertex(centre + outward * radius, colour);
        disc.add_triangle(0, piece + 1, (piece + 1) % PIECES + 1);
    }
    painter.add(disc);
    painter.circle_stroke(
        centre,
        radius,
        Stroke::new(2.0, colours.bottom.lerp_to_gamma(colours.glow, 0.45)),
    );

    let won = are_won.iter().filter(|&&is_won| is_won).count();
    if won > 0 {
        let share = won as f32 / are_won.len() as f32;
        let arc = (0..=PIECES)
            .map(|piece| centre + on_rim(share * piece as f32 / PIECES as f32) * radius);
        painter.add(Shape::line(arc.collect(), Stroke::new(3.5, GOLD)));
    }

    for (top, height, haze) in [
        (vec2(-0.48, -0.26), 0.9, 0.4),
        (vec2(0.48, -0.36), 1.0, 0.3),
        (vec2(0.0, -0.76), 1.6, 0.0),
    ] {
        let [wall, roof] =
            [colours.wall, colours.roof].map(|it| it.lerp_to_gamma(colours.middle, haze));
        let lamp = if sky.hour() == Hour::Day {
            wall.lerp_to_gamma(INK, 0.5)
        } else {
            GOLD
        };
        paint_landmark(
            painter,
            sky.place(),
            centre + top * radius,
            height * radius,
            [wall, roof, lamp],
        );
    }
}

/// Paints a landmark from the side, lit from the left and fading out towards its foot.
fn paint_landmark(
    painter: &Painter,
    place: &Place,
    top: Pos2,
    height: f32,
    [wall, roof, lamp]: [Color32; 3],
) {
    let mut mesh = Mesh::default();
    for pair in place.profile.windows(2) {
        let colour = match pair[0].2 {
            Finish::Wall | Finish::Windows => wall,
            Finish::Roof => roof,
            Finish::Lamp => lamp,
        };
        for (side, shade) in [(-1.2, 0.0), (1.2, 0.25)] {
            let first = mesh.vertices.len() as u32;
            for &(radius, y, _) in pair {
                let colour = colour
                    .lerp_to_gamma(Color32::BLACK, shade)
                    .gamma_multiply((2.5 * (y + 1.0)).min(1.0));
                mesh.colored_vertex(top + vec2(0.0, -y) * height, colour);
                mesh.colored_vertex(top + vec2(side * radius, -y) * height, colour);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    painter.add(mesh);
}
