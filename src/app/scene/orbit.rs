//! Where the player wants the camera. `camera.rs` eases towards it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::pose::size_of;
use super::stage::SceneSet;
use crate::app::frame::Frame;
use crate::app::playback::Board;
use crate::app::preferences::Toggle;
use crate::app::saved::Saved;
use crate::solver::Heading;
use crate::store::Settings;

/// Turned enough to read a third face of the die, and steep enough to see the tile behind it.
const USUAL_YAW_RADIANS: f32 = 0.58;
const USUAL_PITCH_RADIANS: f32 = 0.85;
const LOWEST_PITCH_RADIANS: f32 = 0.4;
const LEAST_ZOOM: f32 = 0.4;
/// The closest view is about this many cells across.
const FEWEST_CELLS_IN_VIEW: f32 = 1.6;
/// With a side longer than this the die is hard to find, so the camera starts by following it.
const MOST_CELLS_FRAMED: f32 = 12.0;
/// The columns and rows that are in view when the camera follows.
const FOLLOWED_CELLS: Vec2 = Vec2::new(8.0, 7.0);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CameraAction {
    /// By a yaw and a pitch, in radians.
    Orbit(Vec2),
    /// In cells east and south.
    Pan(Vec2),
    /// `towards` is the point that stays put, in cells from the middle of the view.
    Zoom {
        factor: f32,
        towards: Vec2,
    },
    Follow,
    Reset,
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct Orbit {
    /// From due south, towards the east.
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
    pub pan: Vec2,
    pub follows: bool,
    /// The player has dragged the view, so the camera does not pan to keep the die in sight.
    pub looks_elsewhere: bool,
    board_size: Vec2,
}

impl Orbit {
    fn framing(board_size: Vec2) -> Self {
        Self {
            yaw: USUAL_YAW_RADIANS,
            pitch: USUAL_PITCH_RADIANS,
            zoom: 1.0,
            pan: Vec2::ZERO,
            follows: board_size.max_element() > MOST_CELLS_FRAMED,
            looks_elsewhere: false,
            board_size,
        }
    }

    /// The columns and rows that fill the view before any zoom.
    pub fn framed_cells(&self) -> Vec2 {
        match self.follows {
            true => self.board_size.min(FOLLOWED_CELLS),
            false => self.board_size,
        }
    }

    /// The yaw to the nearest quarter turn.
    pub fn square_yaw(&self) -> f32 {
        self.quarter_turns() as f32 * FRAC_PI_2
    }

    fn quarter_turns(&self) -> i32 {
        (self.yaw / FRAC_PI_2).round() as i32
    }

    /// The direction on the board that looks most like `on_screen`.
    pub fn on_board(&self, on_screen: Heading) -> Heading {
        on_screen.rotated((-self.quarter_turns()).rem_euclid(4) as usize)
    }

    pub fn on_screen(&self, on_board: Heading) -> Heading {
        on_board.rotated(self.quarter_turns().rem_euclid(4) as usize)
    }

    fn pan_by(&mut self, cells: Vec2) {
        self.pan = (self.pan + cells).clamp(-self.board_size, self.board_size);
    }
}

pub fn plugin(app: &mut App) {
    let size = size_of(app.world().resource::<Board>());
    app.insert_resource(Orbit::framing(size))
        .add_observer(move_camera)
        .add_systems(
            Update,
            fit_new_board
                .before(SceneSet::Camera)
                .after(Frame::Describe),
        );
}

/// A board of another size is framed afresh, but from the side that the player has turned to.
fn fit_new_board(board: Res<Board>, mut orbit: ResMut<Orbit>) {
    if orbit.board_size == size_of(&board) {
        return;
    }
    *orbit = Orbit {
        yaw: orbit.yaw,
        pitch: orbit.pitch,
        ..Orbit::framing(size_of(&board))
    };
}

fn move_camera(
    action: On<CameraAction>,
    settings: Res<Saved<Settings>>,
    mut orbit: ResMut<Orbit>,
    mut commands: Commands,
) {
    match *action {
        // Orbiting leaves the view from above, starting from where that view looks.
        CameraAction::Orbit(_) if settings.from_above => {
            orbit.yaw = orbit.square_yaw();
            orbit.pitch = FRAC_PI_2;
            commands.trigger(Toggle::FromAbove);
        }
        CameraAction::Orbit(by) => {
            orbit.yaw += by.x;
            orbit.pitch = (orbit.pitch + by.y).clamp(LOWEST_PITCH_RADIANS, FRAC_PI_2);
        }
        CameraAction::Pan(by) => {
            orbit.looks_elsewhere = !orbit.follows;
            orbit.pan_by(by);
        }
        CameraAction::Zoom { factor, towards } => {
            let most = orbit.framed_cells().max_element() / FEWEST_CELLS_IN_VIEW;
            let zoom = (orbit.zoom * factor).clamp(LEAST_ZOOM, most);
            let closed_in = 1.0 - orbit.zoom / zoom;
            orbit.zoom = zoom;
            // A following camera keeps the die in the middle.
            if !orbit.follows {
                orbit.pan_by(towards * closed_in);
            }
        }
        CameraAction::Follow => {
            orbit.follows = !orbit.follows;
            orbit.looks_elsewhere = false;
            orbit.zoom = 1.0;
            orbit.pan = Vec2::ZERO;
        }
        CameraAction::Reset => {
            *orbit = Orbit::framing(orbit.board_size);
            if settings.from_above {
                commands.trigger(Toggle::FromAbove);
            }
        }
    }
}
