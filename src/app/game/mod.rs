//! What is being played. Each file adds one concern to [`Game`].

mod action;
mod camera;
mod check;
mod dialog;
mod dispatch;
mod document;
mod editor;
mod loading;
mod motion;
mod predict;
mod puzzles;
mod show;
mod staging;
mod timeline;
mod transport;

pub use action::{Action, BoardAction, CameraAction, CheckAction, Errand, PuzzleAction};
use bevy::prelude::*;
pub use camera::Camera;
pub use check::{Check, CheckState};
pub use dialog::{Dialog, RandomBoard};
pub use document::Document;
pub use editor::Editor;
pub use loading::{Loaded, MAX_WINDOW_SIDE};
pub use predict::{Answer, Question, ROUND_MOVES, Round};
pub use puzzles::{Attempt, LevelMap, PuzzleSource};
pub use show::{Figure, Labels, Lane, Mark, Paint, Show};
pub use timeline::Timeline;

use super::jobs::Job;
use super::{Frame, Launch, Opening};
use crate::generate::{fresh_seed, presets};
use crate::lang::{Lang, Phrase};
use crate::solver;
use crate::store::{Progress, Settings};
use motion::Motion;

/// A longer frame than this is a stall, and the game does not race to make it up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// The board on show. The scene follows it by change detection.
#[derive(Resource, Deref, PartialEq)]
pub struct Board(solver::Board);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Roll,
    Predict,
    Puzzles,
    Check,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Watch,
        Self::Roll,
        Self::Predict,
        Self::Puzzles,
        Self::Check,
    ];

    pub fn name(self, lang: Lang) -> &'static str {
        [
            lang.watch(),
            lang.roll(),
            lang.predict(),
            lang.puzzles(),
            lang.check_my_code(),
        ][self as usize]
    }
}

/// How soon the game needs another frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Moving,
    /// For background work.
    Waiting,
    Still,
}

/// What was read from the configuration folder.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub progress: Progress,
    pub problems: Vec<Phrase<String>>,
}

pub struct Notice {
    pub text: Phrase<String>,
    /// A warning stays until it is dismissed. Anything else goes with the next move.
    pub is_warning: bool,
}

#[derive(Resource)]
pub struct Game {
    mode: Mode,
    /// The user's own case, which no other mode touches.
    document: Document,
    editor: Option<Editor>,
    watch: Timeline,
    /// Roll mode's moves, and the mode that it took over from.
    roll: (Timeline, Mode),
    round: Round,
    attempt: Option<Attempt>,
    check: Check,

    playing: bool,
    /// The part of a move that autoplay has earned and not yet made.
    credit: f32,
    motion: Motion,
    camera: Camera,
    /// Whether the last frame was drawn straight before this one, so that the time between them counts.
    is_awake: bool,

    dialog: Option<Dialog>,
    notices: Vec<Notice>,
    loading: Job<Result<Loaded, Phrase<String>>>,
    /// The last file or paste, kept so that its other cases can be chosen.
    loaded: Option<Loaded>,
    /// From `--rules`, for every board that is read.
    chosen_rules: Option<solver::Rules>,
    errands: Vec<Errand>,
    lang: Lang,
    settings: Settings,
    progress: Progress,
}

/// Needs a [`Game`] in the world.
pub fn plugin(app: &mut App) {
    let board = Board(app.world().resource::<Game>().timeline().board().clone());
    app.add_message::<Action>()
        .insert_resource(board)
        .init_resource::<Show>()
        .configure_sets(Update, (Frame::Input, Frame::Apply, Frame::Present).chain())
        .add_systems(
            Update,
            (apply_actions, publish).chain().in_set(Frame::Apply),
        );
}

fn apply_actions(
    mut actions: MessageReader<Action>,
    time: Res<Time<Real>>,
    mut game: ResMut<Game>,
) {
    // Time passes first, so that a roll asked for in this frame starts from its beginning.
    let seconds = if game.is_awake {
        time.delta_secs().min(LONGEST_FRAME_SECONDS)
    } else {
        0.0
    };
    game.advance(seconds);
    actions.read().for_each(|action| game.apply(action.clone()));
    let has_news = game.poll_jobs();
    game.is_awake = has_news || game.playing || game.motion.is_moving();
}

fn publish(mut game: ResMut<Game>, mut board: ResMut<Board>, mut show: ResMut<Show>) {
    board.set_if_neq(Board(game.timeline().board().clone()));
    game.camera.fit(&board);
    *show = game.show();
}

impl Game {
    pub fn new(
        Launch {
            opening,
            lang,
            lang_is_chosen,
        }: Launch,
        Stored {
            settings,
            progress,
            problems,
        }: Stored,
    ) -> Self {
        let document = Document::new(presets::opening_case(), Phrase::of(Lang::the_sample));
        let watch = Timeline::of_case(document.case());
        let mut game = Self {
            mode: Mode::Watch,
            editor: None,
            roll: (watch.taken_over(), Mode::Watch),
            round: Round::new(fresh_seed(), false),
            attempt: None,
            check: Check::default(),
            playing: false,
            credit: 0.0,
            motion: Motion::default(),
            camera: Camera::framing(watch.board()),
            is_awake: false,
            dialog: None,
            notices: problems
                .into_iter()
                .map(|text| Notice {
                    text,
                    is_warning: true,
                })
                .collect(),
            loading: Job::default(),
            loaded: None,
            chosen_rules: None,
            errands: Vec::new(),
            lang: settings
                .language
                .filter(|_| !lang_is_chosen)
                .unwrap_or(lang),
            document,
            watch,
            settings,
            progress,
        };
        match opening {
            Opening::Board { loaded, rules, at } => game.open_first_board(loaded, rules, at),
            Opening::Report {
                subject,
                options,
                report,
            } => game.open_report(subject, options, report),
        }
        game
    }

    /// Collects finished background work. Returns whether there was any.
    fn poll_jobs(&mut self) -> bool {
        [self.poll_loading(), self.poll_search(), self.poll_check()].contains(&true)
    }

    fn notify(&mut self, text: Phrase<String>, is_warning: bool) {
        self.notices
            .retain(|notice| notice.is_warning && notice.text != text);
        self.notices.push(Notice { text, is_warning });
    }

    fn clear_passing_notices(&mut self) {
        self.notices.retain(|notice| notice.is_warning);
    }

    pub fn timeline(&self) -> &Timeline {
        match self.mode {
            Mode::Watch => &self.watch,
            Mode::Roll => &self.roll.0,
            Mode::Predict => &self.round.timeline,
            Mode::Puzzles => self
                .attempt
                .as_ref()
                .map_or(&self.watch, |attempt| &attempt.timeline),
            Mode::Check => self.check.timeline().unwrap_or(&self.watch),
        }
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        match self.mode {
            Mode::Watch => &mut self.watch,
            Mode::Roll => &mut self.roll.0,
            Mode::Predict => &mut self.round.timeline,
            Mode::Puzzles => self
                .attempt
                .as_mut()
                .map_or(&mut self.watch, |attempt| &mut attempt.timeline),
            Mode::Check => self.check.timeline_mut().unwrap_or(&mut self.watch),
        }
    }

    /// Always in English. A puzzle's score is the number of regions claimed.
    pub fn title(&self) -> String {
        let timeline = self.timeline();
        let score = self
            .attempt()
            .map_or(timeline.score(), |attempt| attempt.claimed_count() as u128);
        format!(
            "dicewalk · {} · move {} · score {score}",
            self.mode.name(Lang::En),
            timeline.cursor()
        )
    }

    pub fn pace(&self) -> Pace {
        if self.is_awake {
            Pace::Moving
        } else if self.loading.is_pending()
            || self.check.is_running()
            || self.attempt.as_ref().is_some_and(Attempt::is_searching)
        {
            Pace::Waiting
        } else {
            Pace::Still
        }
    }

    pub fn keep_awake(&mut self) {
        self.is_awake = true;
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    /// The puzzle being played, in Puzzles mode.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| self.mode == Mode::Puzzles)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn check(&self) -> &Check {
        &self.check
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}
