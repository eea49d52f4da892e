//! The board, as a resource.

use bevy::prelude::*;

use crate::solver;

/// The board on show. Everything that draws or rolls reads it from here.
#[derive(Resource, Deref, PartialEq)]
pub struct Board(pub(super) solver::Board);
