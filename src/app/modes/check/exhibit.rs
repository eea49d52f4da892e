//! What a failure looks like on the board: the true die, and the program's beside it.

use bevy::prelude::*;

use super::Check;
use crate::app::document::{OwnText, Shared};
use crate::app::frame::Frame;
use crate::app::mode::{Entered, Leaving, Mode, in_mode};
use crate::app::palette;
use crate::app::playback::{Abilities, Board, ClearTimeline, Displayed, LoadTimeline, Timeline};
use crate::app::scene::{DiePose, Lane, Mark, SceneBuilder, SceneSpec, Shape};
use crate::app::ui::lesson::Faces;
use crate::checker::{self, Fact, Failure, MeasuredDie};
use crate::input::Case;
use crate::solver::{self, Heading, Side};

/// How many moves past the first wrong one can be played, to watch the two dice part.
const MOVES_BEYOND: u64 = 6;
const ABILITIES: Abilities = Abilities {
    transport: true,
    phases: false,
    score: true,
    explanation: true,
};

/// Which of a failure's cases is on the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChosenCase {
    #[default]
    Finding,
    FailingCase,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum LayOut {
    /// The check has changed.
    Afresh,
    Case(ChosenCase),
}

/// The move that was on show when the mode was left.
#[derive(Resource, Default)]
struct Bookmark(Option<u64>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenCase>()
        .init_resource::<Bookmark>()
        .add_observer(lay_out)
        .add_observer(enter)
        .add_observer(leave)
        .add_systems(
            Update,
            describe_scene
                .run_if(in_mode(Mode::Check))
                .in_set(Frame::Describe),
        );
}

/// The failure, if it is one that a board can show. A program's habits are not.
pub(super) fn on_board(check: &Check) -> Option<&Failure> {
    check
        .failure()
        .filter(|failure| failure.advice.is_none() && failure.obstacle.is_none())
}

impl ChosenCase {
    pub fn finding(self, failure: &Failure) -> Option<&checker::Finding> {
        failure.finding.as_ref().filter(|_| self == Self::Finding)
    }

    pub fn case(self, failure: &Failure) -> &Case {
        self.finding(failure)
            .map_or(&failure.case, |finding| &finding.case)
    }

    pub fn faces(self, failure: &Failure) -> Option<&checker::Faces> {
        match &self.finding(failure)?.fact {
            Fact::Faces(faces) => Some(faces),
            _ => None,
        }
    }

    fn timeline(self, failure: &Failure) -> Timeline {
        let case = self.case(failure);
        let wrong = case.k();
        let (last, first_shown) = match (self.faces(failure), self.finding(failure)) {
            (Some(faces), _) => (wrong.max(faces.rolls.len() as u64), wrong),
            (None, Some(_)) => (wrong, wrong.saturating_sub(1)),
            (None, None) => {
                let known = (failure.ghost.len() as u64).saturating_sub(1);
                (
                    known.clamp(wrong, wrong + MOVES_BEYOND),
                    wrong.saturating_sub(1),
                )
            }
        };
        let mut timeline = Timeline::of_case(&case.with_moves(last));
        timeline.case_moves = Some(wrong);
        timeline.at(first_shown).with(ABILITIES)
    }
}

fn lay_out(
    request: On<LayOut>,
    mode: Res<Mode>,
    mut exhibit: ResMut<ChosenCase>,
    mut bookmark: ResMut<Bookmark>,
    mut commands: Commands,
) {
    bookmark.0 = None;
    *exhibit = match *request {
        LayOut::Afresh => ChosenCase::default(),
        LayOut::Case(chosen) => chosen,
    };
    if *mode == Mode::Check {
        commands.run_system_cached(load_timeline);
    }
}

fn enter(entered: On<Entered>, mut commands: Commands) {
    if entered.0 == Mode::Check {
        commands.run_system_cached(load_timeline);
    }
}

fn leave(leaving: On<Leaving>, timeline: Res<Timeline>, mut bookmark: ResMut<Bookmark>) {
    if leaving.0 == Mode::Check {
        bookmark.0 = timeline.abilities.transport.then(|| timeline.cursor());
    }
}

fn load_timeline(
    check: Res<Check>,
    exhibit: Res<ChosenCase>,
    bookmark: Res<Bookmark>,
    mut own: ResMut<OwnText>,
    mut commands: Commands,
) {
    let failure = on_board(&check);
    own.to_copy = failure.map(|failure| Shared::Case(failure.case.clone()));
    let next = match (failure.map(|failure| exhibit.timeline(failure)), bookmark.0) {
        (Some(next), Some(number)) => next.at(number),
        (Some(next), None) => next,
        (None, _) => return commands.trigger(ClearTimeline),
    };
    commands.trigger(LoadTimeline(next));
}

fn listed(die: MeasuredDie) -> Faces {
    Side::ALL.map(|side| die.face(side))
}

/// The program's faces after move `number`, as far as they were measured. `wrong` is the first move
/// after which they differ.
pub fn measured(faces: &checker::Faces, wrong: u64, number: u64) -> Faces {
    let mut known = match number {
        _ if number == wrong => listed(faces.after),
        _ if number + 1 == wrong => listed(faces.before),
        _ => Faces::default(),
    };
    if number == faces.rolls.len() as u64 {
        known[Side::Bottom as usize] = Some(faces.bottom);
    }
    known
}

/// Where the program's path was recovered, a blank die follows it.
fn on_its_path(
    failure: &Failure,
    board: &solver::Board,
    displayed: &Displayed,
    die: DiePose,
    going_to: Option<u64>,
) -> Option<DiePose> {
    let cell_after = |number: u64| failure.ghost.get(number as usize).map(|pose| pose.cell);
    let cell = cell_after(displayed.moment.number)?;
    let leads_on = |&way: &Heading| board.neighbour(cell, way) == going_to.and_then(cell_after);
    let way = Heading::ALL
        .into_iter()
        .filter(|&way| board.neighbour(cell, way).is_some())
        .find(leads_on);
    Some(DiePose {
        cell,
        tip: way.zip(die.tip.map(|(_, fraction)| fraction)),
        faces: Some(Faces::default()),
        ..die
    })
}

/// The first face that differs, as a badge in front of each die, since it may be out of sight.
fn differing_face(die: DiePose, yours: Faces) -> Option<[Mark; 2]> {
    const BADGE_CELLS: f32 = 0.34;
    const IN_FRONT: Vec2 = Vec2::new(0.245, 0.44);
    let differs = |side: Side| {
        let right = die.die.face(side).pips();
        let yours = yours[side as usize].filter(|&pips| pips != right && pips < 10)?;
        Some((right, yours))
    };
    let (right, yours) = Side::ALL.into_iter().find_map(differs)?;
    let badge = |pips, colour| Mark::new(die.cell, Shape::Face(pips), colour);
    Some([
        badge(right, palette::TEXT).placed(IN_FRONT.with_x(-IN_FRONT.x), BADGE_CELLS),
        badge(yours, palette::BAD).placed(IN_FRONT, BADGE_CELLS),
    ])
}

fn describe_scene(
    scene: SceneBuilder,
    check: Res<Check>,
    exhibit: Res<ChosenCase>,
    board: Res<Board>,
    mut spec: ResMut<SceneSpec>,
) {
    let Some(failure) = on_board(&check) else {
        *spec = SceneSpec::default();
        return;
    };
    *spec = scene.explained();
    let Some(die) = spec.die else { return };
    let displayed = scene.displayed();
    let ghost = match (exhibit.faces(failure), exhibit.finding(failure)) {
        (Some(faces), _) => {
            // These would be the right die's alone.
            spec.comparison = None;
            spec.arrow = None;
            let faces = Some(measured(
                faces,
                exhibit.case(failure).k(),
                displayed.moment.number,
            ));
            Some(DiePose { faces, ..die })
        }
        (None, Some(_)) => None,
        (None, None) => on_its_path(failure, &board, displayed, die, scene.going_to()),
    };
    if let Some(yours) = ghost
        .and_then(|ghost| ghost.faces)
        .filter(|_| die.tip.is_none())
    {
        spec.marks
            .extend(differing_face(die, yours).into_iter().flatten());
    }
    // Each keeps to its own side all the way, so that neither jumps when they meet or part.
    if let Some(ghost) = ghost {
        spec.die = Some(DiePose {
            lane: Lane::Left,
            ..die
        });
        spec.ghost = Some(DiePose {
            lane: Lane::Right,
            ..ghost
        });
    }
}
