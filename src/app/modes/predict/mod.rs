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
use crate::app::playback::{
    Abilities, LoadTimeline, Missed, Motion, Playback, Tempo, Timeline, Won,
};
use crate::app::saved::Saved;
use crate::app::scene::{Orbit, PointerUse, SceneBuilder, SceneSpec};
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
    ToggleOwnBoard,
    /// By its place among the misses.
    Replay(usize),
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
        Binding::new(KeyB, Predict::ToggleOwnBoard, Lang::use_own_board),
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
    *mode == Mode::Predict && !round.is_explaining()
}

fn is_explaining(mode: Res<Mode>, round: Res<Round>) -> bool {
    *mode == Mode::Predict && round.is_explaining()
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
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    commands.insert_resource(match is_own_board {
        true => Round::on(document.case(), seeds.draw()),
        false => Round::new(seeds.draw()),
    });
    commands.run_system_cached(load_round);
}

/// Plays a missed move slowly, with its explanation.
fn explain(
    In(place): In<usize>,
    mut round: ResMut<Round>,
    mut praise: ResMut<Praise>,
    mut playback: Playback,
) {
    round.explaining = Some(place);
    praise.0 = 0.0;
    playback.seek(place as u64);
    playback.forward(Tempo {
        stretch: 1.5,
        ..Tempo::at_speed(MISSED_MOVES_PER_SECOND)
    });
}

fn load_round(round: Res<Round>, mut praise: ResMut<Praise>, mut commands: Commands) {
    praise.0 = 0.0;
    let timeline = Timeline::of_case(&round.case)
        .at(round
            .explaining
            .map_or(round.results().len(), |place| place + 1) as u64);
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
        // The tenth miss is on the 0 key.
        Predict::Digit(digit) if round.is_over() => {
            commands.trigger(Predict::Replay(usize::from(digit + 9) % 10))
        }
        Predict::Digit(digit) => round.type_digit(digit),
        Predict::Replay(nth) => {
            if let Some(place) = round.misses().nth(nth) {
                commands.run_system_cached_with(explain, place);
            }
        }
        Predict::Erase => round.erase_digit(),
        Predict::Submit if !round.is_over() => {
            if let Some(number) = round.typed {
                commands.trigger(Given(Answer::Number(number)));
            }
        }
        Predict::Submit | Predict::NewRound => {
            commands.run_system_cached_with(new_round, round.is_own_board)
        }
        Predict::ToggleOwnBoard => commands.run_system_cached_with(new_round, !round.is_own_board),
        Predict::GoOn => {
            round.explaining = None;
            // What is left of the slow move would keep the next question waiting.
            let answered = round.results().len() as u64;
            commands.run_system_cached_with(
                |In(number), mut playback: Playback| playback.seek(number),
                answered,
            );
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
        commands.run_system_cached_with(explain, round.results().len() - 1);
        commands.write_message(Missed);
    }
    if round.results().len() == ROUND_MOVES {
        progress.finish_step(Step::Predict);
        if !round.is_own_board {
            progress.record_round(round.is_hard, round.right_count());
        }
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
    spec.can_see_through = round.is_explaining() || !settings.hard_quiz;
    let feedback = round.explaining.or(round
        .results()
        .len()
        .checked_sub(1)
        .filter(|_| praise.0 > 0.0));
    let landed = feedback.filter(|&place| scene.displayed().moment.number == place as u64 + 1);
    match landed.map(|place| round.results()[place]) {
        // The turn that follows was not asked about, and would be taken for the answer.
        Some(Graded {
            question: Question::Way,
            made,
            ..
        }) => {
            spec.tiles.scoring = None;
            spec.arrow
                .iter_mut()
                .for_each(|arrow| arrow.heading = made.rolled());
        }
        Some(graded) => spec.comparison = Some(graded.made),
        None => spec.tiles.scoring = None,
    }
    if round.question() == Some(Question::Way) {
        spec.pointer = PointerUse::Rolls;
        spec.arrow = None;
    }
}
