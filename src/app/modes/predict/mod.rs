//! Predict: say what the next move will do, and then watch it.

mod panel;
mod round;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use round::{Answer, Graded, Question, ROUND_MOVES, Round};

use crate::app::document::Document;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::key::Key;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{self, Entered, Mode, ModeInfo, in_mode};
use crate::app::palette::TEXT;
use crate::app::playback::{
    Abilities, LoadTimeline, Missed, Motion, Playback, Tempo, Timeline, Won,
};
use crate::app::saved::Saved;
use crate::app::scene::{Mark, Orbit, PointerUse, SceneBuilder, SceneSpec, Shape};
use crate::app::seeds::Seeds;
use crate::app::ui::NeighbourPicked;
use crate::lang::Lang;
use crate::solver::Heading;
use crate::store::{Progress, Settings, Step};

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

/// The seconds left until the next question is shown. The question can be answered sooner.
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
    ToggleOwnBoard,
    RetryMisses,
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let info = ModeInfo {
        mode: Mode::Predict,
        name: Lang::predict,
        summary: Lang::predict_summary,
    };
    // No key repeats, so that a held key cannot answer later questions.
    let keys = [
        Binding::arrows(Predict::Arrow, Lang::answer_with_way),
        Binding::digits(0..=9, Predict::Digit, Lang::type_number),
        Binding::new(Backspace, Predict::Erase, Lang::erase),
        Binding::new(Enter, Predict::Submit, Lang::submit),
        Binding::new(KeyR, Predict::NewRound, Lang::new_round),
        Binding::new(KeyD, Predict::ToggleHard, Lang::hard_quiz),
        Binding::new(KeyB, Predict::ToggleOwnBoard, Lang::use_own_board),
    ];
    let go_on = Binding::new(Key::Any, Predict::GoOn, Lang::go_on);
    let is_gentle = is_beginner(app.world().resource::<Saved<Progress>>());
    let round = Round::new(app.world_mut().resource_mut::<Seeds>().draw(), is_gentle);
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

fn is_beginner(progress: &Progress) -> bool {
    !progress.has_finished(Step::Predict)
}

fn is_asking(mode: Res<Mode>, round: Res<Round>) -> bool {
    *mode == Mode::Predict && !round.is_explaining
}

fn is_explaining(mode: Res<Mode>, round: Res<Round>) -> bool {
    *mode == Mode::Predict && round.is_explaining
}

fn enter(entered: On<Entered>, document: Res<Document>, round: Res<Round>, mut commands: Commands) {
    if entered.0 != Mode::Predict {
        return;
    }
    let has_changed =
        round.is_own_board && round.case != document.case().with_moves(ROUND_MOVES as u64);
    match round.is_over() || has_changed {
        true => commands.run_system_cached_with(new_round, round.is_own_board),
        false => commands.run_system_cached(load_round),
    }
}

fn new_round(
    In(is_own_board): In<bool>,
    document: Res<Document>,
    progress: Res<Saved<Progress>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    commands.insert_resource(match is_own_board {
        true => Round::on(document.case(), seeds.draw(), is_beginner(&progress)),
        false => Round::new(seeds.draw(), is_beginner(&progress)),
    });
    commands.run_system_cached(load_round);
}

/// Puts the die where the next question finds it.
fn go_to_question(round: Res<Round>, mut playback: Playback) {
    playback.seek(round.next_place().unwrap_or(ROUND_MOVES) as u64);
}

fn load_round(round: Res<Round>, mut praise: ResMut<Praise>, mut commands: Commands) {
    praise.0 = 0.0;
    let explained = round.answered.filter(|_| round.is_explaining);
    let number = explained.map(|place| place + 1).or(round.next_place());
    let timeline = Timeline::of_case(&round.case).at(number.unwrap_or(ROUND_MOVES) as u64);
    commands.trigger(LoadTimeline(timeline.with(ABILITIES)));
}

fn operate(
    action: On<Predict>,
    mode: Res<Mode>,
    orbit: Res<Orbit>,
    mut round: ResMut<Round>,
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
        Predict::Submit | Predict::RetryMisses if round.right_count() < ROUND_MOVES => {
            round.retry();
            commands.run_system_cached(load_round);
        }
        Predict::Submit | Predict::RetryMisses | Predict::NewRound => {
            commands.run_system_cached_with(new_round, round.is_own_board)
        }
        Predict::ToggleOwnBoard => commands.run_system_cached_with(new_round, !round.is_own_board),
        Predict::GoOn => {
            round.is_explaining = false;
            // What is left of the slow move would keep the next question waiting.
            commands.run_system_cached(go_to_question);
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
    let place = round.next_place().unwrap_or_default() as u64;
    let Some(graded) = round.answer(given.0, settings.hard_quiz) else {
        return;
    };
    if playback.timeline().cursor() != place || !graded.is_right() {
        playback.seek(place);
    }
    if graded.is_right() {
        praise.0 = PRAISE_SECONDS;
        playback.forward(Tempo::at_speed(RIGHT_MOVES_PER_SECOND));
    } else {
        praise.0 = 0.0;
        playback.forward(Tempo {
            stretch: 1.5,
            ..Tempo::at_speed(MISSED_MOVES_PER_SECOND)
        });
        commands.write_message(Missed);
    }
    if round.is_passed() {
        progress.finish_step(Step::Predict);
    }
    if round.next_place().is_none() && !round.is_own_board && !round.is_retry {
        progress.record_round(round.is_hard, round.right_count());
    }
}

fn end_praise(
    clock: Res<Clock>,
    motion: Res<Motion>,
    round: Res<Round>,
    mut praise: ResMut<Praise>,
    mut pacing: ResMut<Pacing>,
    timeline: Res<Timeline>,
    mut commands: Commands,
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
    if praise.0 > 0.0 {
        return;
    }
    if round.right_count() == ROUND_MOVES {
        commands.write_message(Won);
    }
    // When misses are asked again, the next question may be several moves on.
    if round
        .next_place()
        .is_some_and(|place| place as u64 != timeline.cursor())
    {
        commands.run_system_cached(go_to_question);
    }
}

/// The answer whose move is being shown, and its place.
fn revealed(round: &Round, praise: &Praise) -> Option<(usize, Graded)> {
    let place = round
        .answered
        .filter(|_| round.is_explaining || praise.0 > 0.0)?;
    Some((place, round.results()[place]?))
}

/// While a question waits, nothing in the picture answers it. A reveal shows only what was asked,
/// since the rest of its move would answer the next question.
fn describe_scene(
    scene: SceneBuilder,
    round: Res<Round>,
    praise: Res<Praise>,
    settings: Res<Saved<Settings>>,
    mut spec: ResMut<SceneSpec>,
) {
    *spec = scene.by_the_rules();
    spec.can_see_through = round.is_explaining || !settings.hard_quiz;
    let revealed = revealed(&round, &praise);
    let has_landed =
        |&(place, _): &(usize, Graded)| scene.displayed().moment.number == place as u64 + 1;
    let landed = revealed.filter(has_landed).map(|(_, graded)| graded);
    if landed.is_none_or(|graded| graded.question != Question::Points) {
        spec.tiles.scoring = None;
    }
    match (landed, &mut spec.arrow) {
        (Some(graded), _) if graded.question == Question::Heading => {
            spec.comparison = Some(graded.made)
        }
        (Some(graded), Some(arrow)) => arrow.heading = graded.made.rolled(),
        _ => {}
    }
    match round.waiting() {
        Some((Question::Way, _)) => {
            spec.pointer = PointerUse::Rolls;
            spec.arrow = spec.arrow.filter(|_| round.is_gentle || revealed.is_some());
        }
        // A gentle question shows where the die will land, even after a reversal.
        Some((_, made)) if round.is_gentle && revealed.is_none() => {
            spec.arrow
                .iter_mut()
                .for_each(|arrow| arrow.heading = made.rolled());
            spec.marks
                .push(Mark::new(made.after().cell(), Shape::Frame, TEXT));
        }
        _ => {}
    }
}
