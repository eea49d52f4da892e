//! Roll: the player takes over the die, and plays freely for a score.

mod invitation;
mod panel;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

use crate::app::document::Bookmark;
use crate::app::frame::Frame;
use crate::app::history::{HistoryAction, redo_keys, undo_keys};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{self, Entered, Leaving, Mode, ModeInfo, Switch, in_mode};
use crate::app::playback::{Abilities, LoadTimeline, Playback, Tempo, Timeline, has_transport};
use crate::app::preferences::Toggle;
use crate::app::saved::Saved;
use crate::app::scene::{Orbit, SceneBuilder, SceneSpec};
use crate::app::ui::{Interface, Layout, NeighbourPicked};
use crate::lang::Lang;
use crate::solver::Heading;
use crate::solver::Phase;
use crate::store::Progress;

const ABILITIES: Abilities = Abilities {
    transport: false,
    phases: false,
    score: true,
    explanation: true,
};

/// The mode that Esc goes back to, and the walk that it had on show if that can be taken over.
#[derive(Resource, Default)]
struct Origin {
    mode: Mode,
    walk: Option<Timeline>,
    is_from_roll: bool,
}

/// The rolls that were made, kept while the player looks at another mode.
#[derive(Resource, Default)]
struct Parked(Option<Timeline>);

/// An arrow key in a mode where the die follows the rules.
#[derive(Event, Clone, Copy, PartialEq)]
struct TakeOver(Heading);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum RollAction {
    /// The way that the arrow points on the screen.
    Roll(Heading),
    ByTheRules,
    Restart,
    RedoAll,
    GoBack,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    use RollAction::{ByTheRules, GoBack, RedoAll, Restart, Roll};
    let info = ModeInfo {
        mode: Mode::Roll,
        name: Lang::roll_mode,
        summary: Lang::roll_summary,
    };
    let keys = [
        Binding::arrows(Roll, Lang::roll_the_die).repeating(),
        Binding::new(Period, ByTheRules, Lang::by_the_rules)
            .or(PageDown)
            .repeating(),
        undo_keys().or(Comma).or(PageUp),
        redo_keys(),
        Binding::new(KeyR, Restart, Lang::restart).or(Home),
        Binding::new(End, RedoAll, Lang::redo_all),
        Binding::new(Escape, GoBack, Lang::go_back),
    ];
    let arrows = Binding::arrows(TakeOver, Lang::take_over);
    let panel = Binding::new(KeyD, Toggle::Panel, Lang::toggle_panel);
    let has_panel = |mode: Res<Mode>, timeline: Res<Timeline>| {
        matches!(*mode, Mode::Watch | Mode::Roll) && timeline.abilities.explanation
    };
    mode::register(app, info);
    app.init_resource::<Origin>()
        .init_resource::<Parked>()
        .add_plugins((panel::plugin, invitation::plugin))
        .bind_keys(Lang::explaining_title, Layer::Shared, has_panel, [panel])
        .bind_keys(Lang::roll_mode, Layer::Mode, in_mode(Mode::Roll), keys)
        .bind_keys(Lang::playing_title, Layer::Shared, has_transport, [arrows])
        .add_observer(note_origin)
        .add_observer(enter)
        .add_observer(operate)
        .add_observer(undo_or_redo.run_if(in_mode(Mode::Roll)))
        .add_observer(
            |arrow: On<TakeOver>, orbit: Res<Orbit>, mut commands: Commands| {
                commands.run_system_cached_with(take_over, orbit.on_board(arrow.0))
            },
        )
        .add_observer(click.run_if(in_mode(Mode::Roll).or_else(has_transport)))
        .add_systems(
            Update,
            describe_scene
                .run_if(in_mode(Mode::Roll))
                .in_set(Frame::Describe),
        );
}

fn click(picked: On<NeighbourPicked>, mut commands: Commands) {
    commands.run_system_cached_with(take_over, picked.0);
}

/// Switches to Roll if need be, and rolls from the move on show.
fn take_over(In(way): In<Heading>, mode: Res<Mode>, mut commands: Commands) {
    if *mode != Mode::Roll {
        commands.insert_resource(Parked(None));
        commands.trigger(Switch::To(Mode::Roll));
    }
    commands.run_system_cached_with(roll, way);
}

fn roll(In(way): In<Heading>, mut playback: Playback, mut progress: ResMut<Saved<Progress>>) {
    let before = playback.timeline().cursor();
    playback.roll(way);
    progress.has_rolled |= playback.timeline().cursor() != before;
}

/// The timeline is this mode's history.
fn undo_or_redo(action: On<HistoryAction>, mut playback: Playback) {
    match *action {
        HistoryAction::Undo => playback.backward(Tempo::BY_HAND),
        HistoryAction::Redo => playback.forward(Tempo::BY_HAND),
    }
}

fn note_origin(
    leaving: On<Leaving>,
    timeline: Res<Timeline>,
    mut origin: ResMut<Origin>,
    mut parked: ResMut<Parked>,
) {
    if leaving.0 == Mode::Roll {
        parked.0 = Some(timeline.clone());
    }
    *origin = match timeline.abilities.transport && timeline.abilities.explanation {
        true => Origin {
            mode: leaving.0,
            walk: Some(timeline.clone()),
            ..default()
        },
        false => Origin {
            is_from_roll: leaving.0 == Mode::Roll,
            ..default()
        },
    };
}

fn enter(
    entered: On<Entered>,
    origin: Res<Origin>,
    parked: Res<Parked>,
    bookmark: Res<Bookmark>,
    mut playback: Playback,
    mut commands: Commands,
) {
    let is_from_watch = origin.mode == Mode::Watch && origin.walk.is_some();
    let is_back_in_watch = entered.0 == Mode::Watch && origin.is_from_roll;
    if is_back_in_watch || (entered.0 == Mode::Roll && is_from_watch) {
        commands.run_system_cached(|mut layout: ResMut<Layout>| layout.skip_slide());
    }
    if entered.0 != Mode::Roll {
        return;
    }
    let walk = origin.walk.as_ref().unwrap_or(&bookmark.0);
    let fresh = walk.taken_over().with(ABILITIES);
    match parked.0.clone().filter(|rolls| rolls.sets_out_as(&fresh)) {
        // Watch's roll in progress finishes, and the player's roll follows it.
        None if is_from_watch && walk.moment().phase == Phase::Turn => {
            playback.follow(fresh, Tempo::BY_HAND)
        }
        resumed => commands.trigger(LoadTimeline(resumed.unwrap_or(fresh))),
    }
}

fn operate(
    action: On<RollAction>,
    mode: Res<Mode>,
    origin: Res<Origin>,
    orbit: Res<Orbit>,
    mut playback: Playback,
    mut commands: Commands,
) {
    if *mode != Mode::Roll {
        return;
    }
    match *action {
        RollAction::Roll(on_screen) => {
            commands.run_system_cached_with(roll, orbit.on_board(on_screen))
        }
        RollAction::ByTheRules => {
            let made = playback
                .timeline()
                .state(playback.timeline().cursor())
                .step(playback.board());
            playback.make(made, Tempo::BY_HAND);
        }
        RollAction::Restart => playback.seek(0),
        RollAction::RedoAll => playback.seek(u64::MAX),
        RollAction::GoBack => commands.trigger(Switch::To(origin.mode)),
    }
}

fn describe_scene(scene: SceneBuilder, interface: Res<Interface>, mut spec: ResMut<SceneSpec>) {
    *spec = scene.explained(*interface == Interface::Presentation);
}
