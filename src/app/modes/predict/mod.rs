//! Predict: say what the next move will do, and then watch it.

mod panel;
mod round;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use round::{Answer, Question, ROUND_MOVES, Round};

use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{self, Entered, Mode, ModeInfo, in_mode};
use crate::app::playback::{
    Abilities, LoadTimeline, Missed, Motion, Playback, Tempo, Timeline, Won,
};
use crate::app::saved::Saved;
use crate::app::scene::{Orbit, PointerUse, SceneBuilder, SceneSpec};
use crate::app::seeds::Seeds;
use crate::app::ui::NeighbourPicked;
use crate::lang::Lang;
use crate::solver::Heading;
use crate::store::{Progress, Settings};

const ABILITIES: Abilities = Abilities {
    transport: false,
    phases: false,
    score: true,
    explanation: false,
};
const RIGHT_MOVES_PER_SECOND: f32 = 1.3;
const MISSED_MOVES_PER_SECOND: f32 = 0.3;
/// How long a right answer's move stays on show after it lands.
const PRAISE_SECONDS: f32 = 0.7;

/// The time left until the next question is shown. It can be answered sooner.
#[derive(Resource, Default)]
struct Praise(f32);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Predict {
    /// The way that the arrow points on the screen.
    Arrow(Heading),
    Digit(u8),
    Erase,
    Submit,
    Answer(Answer),
    GoOn,
    NewRound,
    ToggleHard,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let info = ModeInfo {
        mode: Mode::Predict,
        name: Lang::predict,
        summary: Lang::predict_summary,
    };
    // None repeats, so that a held key cannot answer later questions.
    let keys = [
        Binding::arrows(Predict::Arrow, Lang::answer_with_way),
        Binding::digits(0..=9, Predict::Digit, Lang::type_number),
        Binding::new(Backspace, Predict::Erase, Lang::erase),
        Binding::new(Enter, Predict::Submit, Lang::submit),
        Binding::new(KeyR, Predict::NewRound, Lang::new_round),
        Binding::new(KeyD, Predict::ToggleHard, Lang::hard_quiz),
    ];
    let go_on = Binding::new(Key::Any, Predict::GoOn, Lang::go_on);
    let round = Round::new(app.world_mut().resource_mut::<Seeds>().draw());
    let systems = (end_praise, describe_scene)
        .chain()
        .run_if(in_mode(Mode::Predict));
    mode::register(app, info);
    app.insert_resource(round)
        .init_resource::<Praise>()
        .add_plugins(panel::plugin)
        .bind_keys(Lang::predict, Layer::Mode, is_asking, keys)
        .bind_keys(Lang::predict, Layer::Mode, is_explaining, [go_on])
        .add_observer(enter)
        .add_observer(operate)
        .add_observer(click.run_if(is_asking))
        .add_observer(grade)
        .add_systems(Update, systems.in_set(Frame::Describe));
}

fn is_asking(mode: Res<Mode>, round: Res<Round>) -> bool {
    *mode == Mode::Predict && !round.is_explaining
}

fn is_explaining(mode: Res<Mode>, round: Res<Round>) -> bool {
    *mode == Mode::Predict && round.is_explaining
}

fn enter(
    entered: On<Entered>,
    mut round: ResMut<Round>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    if entered.0 != Mode::Predict {
        return;
    }
    if round.is_over() {
        *round = Round::new(seeds.draw());
    }
    commands.run_system_cached(load_round);
}

fn load_round(round: Res<Round>, mut praise: ResMut<Praise>, mut commands: Commands) {
    praise.0 = 0.0;
    let timeline = Timeline::of_case(&round.case).at(round.results().len() as u64);
    commands.trigger(LoadTimeline(timeline.with(ABILITIES)));
}

fn operate(
    action: On<Predict>,
    mode: Res<Mode>,
    orbit: Res<Orbit>,
    mut round: ResMut<Round>,
    mut seeds: ResMut<Seeds>,
    mut settings: ResMut<Saved<Settings>>,
    mut commands: Commands,
) {
    if *mode != Mode::Predict {
        return;
    }
    match *action {
        Predict::Arrow(on_screen) => {
            commands.trigger(Given(Answer::Way(orbit.on_board(on_screen))))
        }
        Predict::Answer(answer) => commands.trigger(Given(answer)),
        Predict::Digit(digit) => round.type_digit(digit),
        Predict::Erase => round.erase_digit(),
        Predict::Submit if !round.is_over() => {
            if let Some(number) = round.typed {
                commands.trigger(Given(Answer::Number(number)));
            }
        }
        Predict::Submit | Predict::NewRound => {
            *round = Round::new(seeds.draw());
            commands.run_system_cached(load_round);
        }
        Predict::GoOn => {
            round.is_explaining = false;
            // What is left of the slow move would keep the next question waiting.
            commands.run_system_cached(|mut playback: Playback| {
                playback.seek(playback.timeline().cursor())
            });
        }
        Predict::ToggleHard => settings.hard_quiz = !settings.hard_quiz,
    }
}

fn click(picked: On<NeighbourPicked>, mut commands: Commands) {
    commands.trigger(Given(Answer::Way(picked.0)));
}

#[derive(Event)]
struct Given(Answer);

fn grade(
    given: On<Given>,
    settings: Res<Saved<Settings>>,
    mut round: ResMut<Round>,
    mut praise: ResMut<Praise>,
    mut progress: ResMut<Saved<Progress>>,
    mut playback: Playback,
    mut commands: Commands,
) {
    let Some(graded) = round.answer(given.0, settings.hard_quiz) else {
        return;
    };
    if graded.is_right() {
        praise.0 = PRAISE_SECONDS;
        playback.forward(Tempo::at_speed(RIGHT_MOVES_PER_SECOND));
    } else {
        praise.0 = 0.0;
        let slow = Tempo::at_speed(MISSED_MOVES_PER_SECOND);
        playback.forward(Tempo {
            stretch: 1.5,
            ..slow
        });
        commands.write_message(Missed);
    }
    if round.results().len() == ROUND_MOVES {
        progress.record_round(round.is_hard, round.right_count());
    }
}

fn end_praise(
    clock: Res<Clock>,
    motion: Res<Motion>,
    round: Res<Round>,
    mut praise: ResMut<Praise>,
    mut pacing: ResMut<Pacing>,
    mut wins: MessageWriter<Won>,
) {
    if praise.0 <= 0.0 {
        return;
    }
    pacing.keep_moving();
    if round.typed.is_some() {
        praise.0 = 0.0;
    } else if motion.is_still() {
        praise.0 -= clock.delta_seconds();
    }
    if praise.0 <= 0.0 && round.right_count() == ROUND_MOVES {
        wins.write(Won);
    }
}

/// While a question waits, nothing in the picture answers it.
fn describe_scene(
    scene: SceneBuilder,
    round: Res<Round>,
    praise: Res<Praise>,
    settings: Res<Saved<Settings>>,
    mut spec: ResMut<SceneSpec>,
) {
    *spec = scene.by_the_rules();
    spec.can_see_through = round.is_explaining || !settings.hard_quiz;
    let has_landed = scene.displayed().moment.number == round.results().len() as u64;
    if has_landed && (round.is_explaining || praise.0 > 0.0) {
        spec.comparison = scene.displayed().made;
    } else {
        spec.tiles.scoring = None;
    }
    if round.question() == Some(Question::Way) {
        spec.pointer = PointerUse::Rolls;
        spec.arrow = None;
    }
}
