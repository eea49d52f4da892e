//! Which case is on the board: first the sample, as the program walks it, and then a story's.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{Check, CheckRequest};
use crate::app::document::{OwnText, Shared};
use crate::app::frame::Frame;
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::mode::{Entered, Leaving, Mode, in_mode};
use crate::app::playback::{
    Abilities, Autoplay, Board, LoadTimeline, Motion, Timeline, Transport, Won,
};
use crate::checker::{ProgramPose, Report, Story, Topic, TracedWalk};
use crate::generate::presets;
use crate::input::Case;
use crate::lang::Lang;
use crate::solver::{Die, State};

#[derive(Resource, Default)]
pub struct OnBoard(pub Option<Exhibit>);

pub struct Exhibit {
    pub case: Case,
    pub walk: Option<Arc<TracedWalk>>,
    /// The index of the report's story that is told on this case. `None` for the sample.
    pub story: Option<usize>,
    /// The right die is left out where the program's has gone its own way before the story begins.
    pub has_right_die: bool,
    pub is_accepted: bool,
    /// Whether the panel shows the case and its right moves, in place of the program's statements.
    pub shows_case: bool,
    /// The move on show when the mode is entered.
    opens_at: u64,
    /// The first story takes the board when this walk has ended.
    is_before_story: bool,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Show {
    /// Whatever the check's latest result calls for.
    Latest,
    SampleWalk,
    Story(usize),
    /// The wrong move of the story on show, or else of the first.
    WrongMove,
    CaseText,
}

impl Exhibit {
    fn of_sample(case: Case, walk: Option<Arc<TracedWalk>>) -> Self {
        Self {
            case,
            has_right_die: !walk.as_ref().is_some_and(|walk| walk.has_die()),
            walk,
            story: None,
            is_accepted: false,
            shows_case: false,
            opens_at: 0,
            is_before_story: false,
        }
    }

    fn of_story(report: &Report, index: usize) -> Option<Self> {
        let story = report.stories.get(index).filter(|it| has_own_case(it))?;
        let mut exhibit = Self::of_sample(story.case.clone(), story.walk.clone());
        exhibit.has_right_die |= story.keeps_up_with_right_die();
        exhibit.story = Some(index);
        exhibit.shows_case = story.walk.is_none();
        exhibit.opens_at = story.move_number.unwrap_or(exhibit.last_move());
        Some(exhibit)
    }

    /// The walk, if the program's variables say where its die is.
    pub fn own_die(&self) -> Option<&TracedWalk> {
        self.walk.as_deref().filter(|walk| walk.has_die())
    }

    pub fn own_pose(&self, number: u64) -> Option<ProgramPose> {
        Some(self.own_die()?.moves.get(number as usize)?.pose)
    }

    fn last_move(&self) -> u64 {
        match self.own_die() {
            Some(walk) => (walk.moves.len() as u64).saturating_sub(1),
            None => self.case.k(),
        }
    }
}

/// What to write next and a habit of the program are both told beside the sample.
pub fn has_own_case(story: &Story) -> bool {
    !matches!(story.topic, Topic::WriteNext(_) | Topic::Habit)
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    let is_on_board = |on_board: Res<OnBoard>| on_board.0.is_some();
    let keys = [
        Binding::new(ArrowRight, Transport::Step, Lang::step_forward).repeating(),
        Binding::new(ArrowLeft, Transport::Back, Lang::step_back).repeating(),
        Binding::new(KeyW, Show::WrongMove, Lang::to_the_fault),
    ];
    app.init_resource::<OnBoard>()
        .bind_keys(
            Lang::your_program,
            Layer::Mode,
            in_mode(Mode::Check).and_then(is_on_board),
            keys,
        )
        .add_observer(show)
        .add_observer(enter)
        .add_observer(leave)
        .add_systems(
            Update,
            go_on_to_story
                .run_if(in_mode(Mode::Check))
                .in_set(Frame::Results),
        );
}

fn show(
    request: On<Show>,
    mode: Res<Mode>,
    check: Res<Check>,
    check_request: Res<CheckRequest>,
    mut on_board: ResMut<OnBoard>,
    mut commands: Commands,
) {
    let report = check.current_report();
    let is_accepted = report.is_some_and(|report| report.failure.is_none());
    let story = |index| Exhibit::of_story(report?, index);
    let sample = || {
        let walk = check.sample_walk().cloned();
        let case = match &walk {
            Some(walk) => walk.case.clone(),
            None if is_accepted => presets::opening_case()
                .with_moves(presets::SHORT_SAMPLE_MOVES)
                .with_rules(check_request.options.rules),
            None => return None,
        };
        Some(Exhibit {
            is_accepted,
            ..Exhibit::of_sample(case, walk)
        })
    };
    let next = match (*request, &mut on_board.0) {
        // The sample that the program has set out on is left to finish.
        (Show::Latest, Some(shown))
            if shown.is_before_story
                && !is_accepted
                && check.sample_walk().is_some()
                && *mode == Mode::Check =>
        {
            shown.walk = check.sample_walk().cloned();
            return;
        }
        (Show::Latest, _) => story(0).or_else(sample),
        (Show::SampleWalk, _) => sample().map(|it| Exhibit {
            is_before_story: check.is_report_outdated(),
            ..it
        }),
        (Show::CaseText, Some(shown)) if shown.story.is_some() => return shown.shows_case = true,
        (Show::CaseText, _) => story(0).map(|it| Exhibit {
            shows_case: true,
            ..it
        }),
        (Show::Story(index), _) => story(index),
        (Show::WrongMove, shown) => story(shown.as_ref().and_then(|it| it.story).unwrap_or(0)),
    };
    if next.is_none() && *request != Show::Latest {
        return;
    }
    let is_sample = next.as_ref().is_some_and(|it| it.story.is_none());
    on_board.0 = next;
    if *mode != Mode::Check {
        return;
    }
    commands.run_system_cached(load_timeline);
    if is_sample {
        commands.trigger(Transport::PlayBriskly);
    }
    if is_accepted && *request == Show::Latest {
        commands.write_message(Won);
    }
}

/// A learner who stops the walk halfway keeps the sample.
fn go_on_to_story(
    check: Res<Check>,
    (timeline, autoplay, motion): (Res<Timeline>, Res<Autoplay>, Res<Motion>),
    mut on_board: ResMut<OnBoard>,
    mut commands: Commands,
) {
    let is_still = !autoplay.is_playing() && motion.current().is_none();
    if let Some(exhibit) = &mut on_board.0
        && exhibit.is_before_story
        && check.run.is_none()
        && is_still
    {
        exhibit.is_before_story = false;
        if timeline.is_at_end() {
            commands.trigger(Show::Story(0));
        }
    }
}

fn enter(entered: On<Entered>, mut commands: Commands) {
    if entered.0 == Mode::Check {
        commands.run_system_cached(load_timeline);
    }
}

fn leave(leaving: On<Leaving>, timeline: Res<Timeline>, mut on_board: ResMut<OnBoard>) {
    if let Some(exhibit) = on_board.0.as_mut().filter(|_| leaving.0 == Mode::Check) {
        exhibit.opens_at = timeline.cursor();
    }
}

fn load_timeline(
    on_board: Res<OnBoard>,
    board: Res<Board>,
    request: Res<CheckRequest>,
    mut own: ResMut<OwnText>,
    mut commands: Commands,
) {
    own.to_copy = on_board.0.as_ref().map(|it| Shared::Case(it.case.clone()));
    let Some(exhibit) = &on_board.0 else {
        // No board is drawn, but the Problem page follows the rules of the die.
        let start = State::start(Die::new(request.options.rules));
        return commands.trigger(LoadTimeline(Timeline::by_hand(&board, start)));
    };
    // The right die's moves keep the time, even where only the program's die is drawn.
    let last = exhibit.last_move().max(exhibit.opens_at);
    let mut timeline = Timeline::of_case(&exhibit.case.with_moves(last)).at(exhibit.opens_at);
    timeline.case_moves = Some(exhibit.case.k());
    timeline.abilities = Abilities {
        transport: true,
        phases: false,
        score: exhibit.has_right_die || exhibit.is_accepted,
        explanation: true,
    };
    commands.trigger(LoadTimeline(timeline));
}
