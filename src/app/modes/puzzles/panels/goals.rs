//! Points to each goal that is out of sight, from the edge of the window.

use bevy::prelude::*;
use bevy_egui::egui;

use super::super::state::{Playing, is_playing};
use crate::app::palette::{GEM, PANEL, TEXT};
use crate::app::scene::{CameraView, SceneSpec, pose};
use crate::app::ui::{Layout, Panels, Part, View, paint};
use crate::puzzle::{Attempt, Tile};
use crate::solver::Cell;

const RADIUS_POINTS: f32 = 17.0;
/// With more goals than this out of sight, only the nearest are shown.
const MOST_MARKERS: usize = 8;

pub fn plugin(app: &mut App) {
    let overflows = |camera: Res<CameraView>| camera.overflows;
    app.add_systems(
        Panels,
        draw.run_if(is_playing)
            .run_if(overflows)
            .in_set(Part::Board),
    );
}

/// The cells of each goal that is left, with a piece's number. A gem has none.
fn goals(attempt: &Attempt, spec: &SceneSpec) -> Vec<(Vec<Cell>, Option<u8>)> {
    let gems = spec.gems.iter().filter(|gem| !gem.is_taken);
    let mut goals: Vec<_> = gems.map(|gem| (vec![gem.cell], None)).collect();
    if let Attempt::Roll(rolling) = attempt {
        let board = attempt.board();
        let mut seen = vec![false; board.area()];
        for cell in board
            .cells()
            .filter(|&cell| rolling.tile(cell) == Tile::Target)
        {
            if !seen[board.index(cell)] {
                goals.push((board.flood(cell, &mut seen), Some(board.number(cell))));
            }
        }
    }
    goals
}

fn draw(
    view: View,
    playing: Res<Playing>,
    spec: Res<SceneSpec>,
    camera: Res<CameraView>,
    layout: Res<Layout>,
) {
    let on_screen = |&cell: &Cell| view.to_points(camera.lens.project(pose::centre(cell)));
    let rim = layout.stage.shrink(RADIUS_POINTS);
    let in_sight = layout
        .stage
        .with_min_x(0.0)
        .with_max_x(layout.window.right());
    let from_middle = |at: &egui::Pos2| at.distance(rim.center()) as u32;
    let nearest = |(cells, number): (Vec<Cell>, _)| {
        Some((cells.iter().map(on_screen).min_by_key(from_middle)?, number))
    };
    let goals = goals(playing.now(), &spec).into_iter().filter_map(nearest);
    let mut hidden: Vec<_> = goals
        .filter(|&(at, _)| !in_sight.contains(at) && rim.is_positive())
        .collect();
    hidden.sort_by_key(|(at, _)| from_middle(at));

    let painter = view.painter();
    for (at, number) in hidden.into_iter().take(MOST_MARKERS) {
        let way = (at - rim.center()).normalized();
        let centre = rim.center() + way * (rim.size() / 2.0 / way.abs()).min_elem();
        paint::arrowhead(
            &painter,
            centre + way * (RADIUS_POINTS + 1.0),
            way,
            10.0,
            TEXT,
        );
        painter.circle_filled(centre, RADIUS_POINTS, PANEL);
        match number {
            Some(number) => paint::chip(&painter, centre, 21.0, number),
            None => paint::gem(&painter, centre, 21.0, GEM),
        }
    }
}
