//! Small pictures for the map: a level from above, and a chapter as islands under its sky.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::palette::{self, *};
use crate::app::scene::Sky;
use crate::app::ui::widgets;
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
    let is_drawn = |&cell: &_| pitch >= SMALLEST_CELL_POINTS && !puzzle.is_hole(cell);
    for cell in board.cells().filter(is_drawn) {
        let number = board.number(cell);
        let centre = corner + vec2(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5) * pitch;
        let (is_bright, start) = match puzzle {
            Puzzle::Roll(roll) => (!is_floor(number), roll.start()),
            Puzzle::Steer(steer) => (steer.loose().contains(&cell), steer.start()),
        };
        let colour = if is_bright {
            palette::tile(number)
        } else {
            sky.stone()
        };
        painter.rect_filled(
            Rect::from_center_size(centre, Vec2::splat(0.9 * pitch)),
            2,
            colour,
        );
        if cell == start.cell() {
            painter.rect_filled(
                Rect::from_center_size(centre, Vec2::splat(0.6 * pitch)),
                2,
                TEXT,
            );
            painter.circle_filled(centre, 0.11 * pitch, palette::pips(1));
        }
        if matches!(puzzle, Puzzle::Steer(steer) if steer.gems().contains(&cell)) {
            widgets::paint_gem(painter, centre, pitch * 0.85, INK);
            widgets::paint_gem(painter, centre, pitch * 0.62, GEM);
        }
    }
}

/// A disc of the chapter's sky, with a column for each level. Those that are won are gold, and so is
/// as much of the rim.
pub fn paint_chapter(painter: &Painter, centre: Pos2, radius: f32, sky: Sky, are_won: &[bool]) {
    const PIECES: u32 = 48;
    let on_rim = |turns: f32| Vec2::angled(TAU * turns - FRAC_PI_2);
    let mut disc = Mesh::default();
    disc.colored_vertex(centre, sky.middle());
    for piece in 0..PIECES {
        let outward = on_rim(piece as f32 / PIECES as f32);
        let colour = match outward.y {
            ..0.0 => sky.middle().lerp_to_gamma(sky.top(), -outward.y),
            down => sky.middle().lerp_to_gamma(sky.glow(), down * down),
        };
        disc.colored_vertex(centre + outward * radius, colour);
        disc.add_triangle(0, piece + 1, (piece + 1) % PIECES + 1);
    }
    painter.add(disc);
    painter.circle_stroke(
        centre,
        radius,
        Stroke::new(2.0, sky.bottom().lerp_to_gamma(sky.glow(), 0.45)),
    );

    let won = are_won.iter().filter(|&&is_won| is_won).count();
    if won > 0 {
        let share = won as f32 / are_won.len() as f32;
        let arc = (0..=PIECES)
            .map(|piece| centre + on_rim(share * piece as f32 / PIECES as f32) * radius);
        painter.add(Shape::line(arc.collect(), Stroke::new(3.5, GOLD)));
    }

    // Each chapter leaves out other places of a 3 × 3 grid, so no two have one shape.
    let mut places: Vec<usize> = (0..9)
        .map(|place| (place * 4 + sky.number() * 2) % 9)
        .take(are_won.len())
        .collect();
    places.sort_by_key(|place| place / 3 + place % 3);
    for (place, &is_won) in places.into_iter().zip(are_won) {
        let (row, col) = ((place / 3) as f32, (place % 3) as f32);
        let half = vec2(0.235, 0.14) * radius;
        let top = centre + vec2(col - row, row + col - 2.9) * half;
        let colour = if is_won {
            GOLD
        } else {
            sky.stone().lerp_to_gamma(sky.glow(), 0.55)
        };
        paint_column(painter, top, 0.9 * half, colour, sky.stone());
    }
}

/// Its walls fade out downwards.
fn paint_column(painter: &Painter, top: Pos2, half: Vec2, cap: Color32, wall: Color32) {
    let [north, east, south, west] =
        [-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X].map(|way| top + way * half);
    let drop = vec2(0.0, 5.5 * half.y);
    for (side, shade) in [(west, 0.2), (east, 0.5)] {
        let colour = wall.lerp_to_gamma(Color32::BLACK, shade);
        let mut mesh = Mesh::default();
        for corner in [side, south] {
            mesh.colored_vertex(corner, colour);
            mesh.colored_vertex(corner + drop, Color32::TRANSPARENT);
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(1, 2, 3);
        painter.add(mesh);
    }
    painter.add(Shape::convex_polygon(
        vec![north, east, south, west],
        cap,
        Stroke::NONE,
    ));
}
