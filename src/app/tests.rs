//! The game, played by sending actions to an app with no window, under a manual clock.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui;

use super::game::*;
use super::scene::pose;
use super::{Launch, Opening, controls, ui};
use crate::checker::{Failure, GhostPose, Options, Outcome, Report, Stage, Subject};
use crate::generate::{Rng, presets};
use crate::lang::{Lang, Phrase};
use crate::puzzle::{LEVELS, Solution};
use crate::solver::Heading::{self, East, North, South, West};
use crate::solver::{Die, MAX_MOVES, Rules, Side};
use crate::store::Toggle;
use crate::text::Phase;

mod boards;
mod games;
mod monkey;
mod watching;

const FRAME: Duration = Duration::from_millis(20);

struct Player(App);

impl Player {
    fn opening(opening: Opening) -> Self {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Game::new(
                Launch {
                    opening,
                    lang: Lang::En,
                    lang_is_chosen: false,
                },
                Stored::default(),
            ))
            .add_message::<KeyboardInput>()
            .add_message::<KeyboardFocusLost>()
            .add_plugins((super::game::plugin, controls::plugin))
            .update();
        Self(app)
    }

    /// Paused on the sample.
    fn at(number: u64) -> Self {
        Self::opening(Opening::Board {
            loaded: None,
            rules: None,
            at: Some(number),
        })
    }

    /// All in one frame.
    fn send(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        self.0.world_mut().write_message_batch(actions);
        self.0.update();
        self
    }

    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.send([action.into()])
    }

    fn roll(&mut self, ways: &[Heading]) -> &mut Self {
        self.send(ways.iter().copied().map(Action::Arrow))
    }

    /// Presses each chord in turn, all in one frame, as an input method that hides the letters would.
    fn press(&mut self, chords: &[&[KeyCode]]) -> &mut Self {
        for chord in chords {
            for (state, &key_code) in [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .flat_map(|state| chord.iter().map(move |code| (state, code)))
            {
                let logical_key = Key::Unidentified(NativeKey::Unidentified);
                self.0.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                });
            }
        }
        self.send([])
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds / FRAME.as_secs_f32()).round() as u32).for_each(|_| self.0.update());
        self
    }

    /// Until nothing moves and no background work is left.
    fn settle(&mut self) -> &mut Self {
        while self.game().pace() != Pace::Still {
            self.0.update();
        }
        self
    }

    fn game(&self) -> &Game {
        self.0.world().resource()
    }

    fn show(&self) -> &Show {
        self.0.world().resource()
    }

    fn errands(&mut self) -> Vec<Errand> {
        self.0.world_mut().resource_mut::<Game>().take_errands()
    }

    fn title(&self) -> String {
        self.game().title().replace("dicewalk · ", "")
    }

    /// Checks that every face of the drawn die points where the solver has it, on the solver's cell.
    fn assert_die_matches_solver(&self) {
        let Some(figure) = self.show().die else {
            return;
        };
        let (transform, die) = (pose::world_from_die(&figure), self.game().timeline().die());
        for side in Side::ALL {
            let is_there = |&home: &Side| {
                (transform.rotation * pose::normal(home)).dot(pose::normal(side)) > 0.999
            };
            let home = Side::ALL.into_iter().find(is_there).unwrap();
            assert_eq!(Die::new(die.rules()).face(home), die.face(side));
        }
        if self.game().timeline().phase > Phase::Edge {
            assert_eq!(figure.cell, self.game().timeline().now().state().cell());
        }
    }
}

/// A check's result in which the program's die goes on east at move 2 of the sample.
fn wrong_turn() -> Opening {
    let case = presets::opening_case().with_moves(2);
    let ghost = (0..4)
        .map(|col| GhostPose {
            cell: case.board().cell(0, col).unwrap(),
            die: None,
        })
        .collect();
    let outcome = Outcome::Answer {
        value: 6,
        extra_output: false,
    };
    let failure = Failure {
        case,
        expected: 8,
        outcome,
        stage: Some(Stage::Movement),
        mistake: None,
        ghost,
    };
    let report = Report {
        cases_run: 2,
        failure: Some(failure),
        warnings: Vec::new(),
    };
    Opening::Report {
        subject: Subject::Source("missing.py".into()),
        options: Options::DEFAULT,
        report,
    }
}
