//! Where the player wants the camera. The scene eases towards it.

use std::f32::consts::FRAC_PI_2;

use bevy::math::Vec2;

use super::CameraAction;
use crate::solver::{Board, Heading};

/// Turned enough to show a third face of the die, and steep enough to see the tile behind it.
const USUAL_YAW_RADIANS: f32 = 0.28;
const USUAL_PITCH_RADIANS: f32 = 1.0;
const LOWEST_PITCH_RADIANS: f32 = 0.45;
const ZOOM_RANGE: (f32, f32) = (0.4, 80.0);
/// On a board with a longer side the numbers would be too small, so the camera starts by following.
const MOST_CELLS_FRAMED: usize = 28;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// From due south, towards the east.
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
    pub pan: Vec2,
    pub follows: bool,
    size: (usize, usize),
}

impl Camera {
    pub fn framing(board: &Board) -> Self {
        let size = (board.rows(), board.cols());
        let follows = size.0.max(size.1) > MOST_CELLS_FRAMED;
        Self {
            yaw: USUAL_YAW_RADIANS,
            pitch: USUAL_PITCH_RADIANS,
            zoom: 1.0,
            pan: Vec2::ZERO,
            follows,
            size,
        }
    }

    /// Frames a board of a new size, from the same side as before.
    pub fn fit(&mut self, board: &Board) {
        if self.size != (board.rows(), board.cols()) {
            *self = Self {
                yaw: self.yaw,
                pitch: self.pitch,
                ..Self::framing(board)
            };
        }
    }

    pub fn apply(&mut self, action: CameraAction, board: &Board) {
        let reach = Vec2::new(board.cols() as f32, board.rows() as f32);
        match action {
            CameraAction::Orbit(by) => {
                self.yaw += by.x;
                self.pitch = (self.pitch + by.y).clamp(LOWEST_PITCH_RADIANS, FRAC_PI_2);
            }
            CameraAction::Pan(by) => self.pan = (self.pan + by).clamp(-reach, reach),
            CameraAction::Zoom(factor) => {
                self.zoom = (self.zoom * factor).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1)
            }
            CameraAction::Follow => {
                *self = Self {
                    follows: !self.follows,
                    zoom: 1.0,
                    pan: Vec2::ZERO,
                    ..*self
                }
            }
            CameraAction::Reset => *self = Self::framing(board),
        }
    }

    /// The yaw to the nearest quarter turn.
    pub fn quarter_turns(self) -> f32 {
        (self.yaw / FRAC_PI_2).round()
    }

    /// The direction on the board that looks most like `on_screen`.
    pub fn on_board(self, on_screen: Heading) -> Heading {
        on_screen.rotated((-self.quarter_turns()).rem_euclid(4.0) as usize)
    }
}
