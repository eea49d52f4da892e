//! Plays the game with no window, under a manual clock. Each feature's own tests use this too.

mod clicker;
mod keys;
mod monkey;
mod playing;
mod shell;

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{self, KeyboardFocusLost, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui;
pub use clicker::Clicker;
use egui_kittest::Harness;

use super::action::Action;
use super::desktop_requests::{DesktopRequest, Incoming};
use super::dialogs::Dialogs;
use super::frame::{Pace, Pacing};
use super::inbox::{Inbox, KeyboardOwner};
use super::key::{IS_MAC, Key};
use super::mode::{Mode, Switch};
use super::notices::Notices;
use super::playback::{Displayed, Timeline};
use super::preferences::{ShownLanguage, Toggle};
use super::saved::Saved;
use super::scene::{self, CameraView, SceneSpec, pose};
use super::seeds::Seeds;
use super::{Launch, Opening, add_game, ui};
use crate::generate::Rng;
use crate::lang::Lang;
use crate::solver::{Die, Heading, Rules, Side};
use crate::store::{Progress, Settings};

const FRAME: Duration = Duration::from_millis(20);
/// Two minutes of the game's time.
const MOST_MOVING_FRAMES: u32 = 6000;
const WINDOW: [f32; 2] = [1280.0, 800.0];
pub const LANGUAGES: [Lang; 2] = [Lang::En, Lang::Ko];

pub struct Player {
    pub app: App,
}

/// Every message of one kind that has not been taken yet.
#[derive(Resource)]
struct Log<M>(Vec<M>);

/// How the game is started. The default is paused at move 0 of the sample, with nothing saved.
pub struct Setup<'a> {
    pub opening: Opening,
    pub rules: Option<Rules>,
    pub folder: Option<&'a Path>,
    pub seed: u64,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self {
            opening: Opening::Board {
                file: None,
                at: Some(0),
            },
            rules: None,
            folder: None,
            seed: 0,
        }
    }
}

impl Player {
    pub fn start(setup: Setup) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Seeds(Rng::new(setup.seed)))
            .add_message::<KeyboardInput>()
            .add_message::<KeyboardFocusLost>();
        let resolution = WINDOW.map(|side| side as u32).into();
        app.world_mut().spawn(Window {
            resolution,
            ..default()
        });
        let launch = Launch {
            opening: setup.opening,
            rules: setup.rules,
            lang: Lang::En,
            lang_is_chosen: false,
        };
        add_game(&mut app, launch, setup.folder.map(Path::to_owned));
        let mut player = Self { app };
        player
            .log::<DesktopRequest, _>(DesktopRequest::clone)
            .log::<AppExit, _>(AppExit::clone);
        player.app.update();
        player
    }

    /// Paused on the sample.
    pub fn at(number: u64) -> Self {
        let opening = Opening::Board {
            file: None,
            at: Some(number),
        };
        Self::start(Setup {
            opening,
            ..default()
        })
    }

    /// Keeps its settings and results in `folder`.
    pub fn saving_in(folder: &Path) -> Self {
        Self::start(Setup {
            folder: Some(folder),
            ..default()
        })
    }

    pub fn in_mode(mode: Mode) -> Self {
        let mut player = Self::at(0);
        player.act(Switch::To(mode));
        player
    }

    /// Keeps what `note` makes of each message from now on, for [`Self::take`].
    pub fn log<M: Message, T: Send + Sync + 'static>(&mut self, note: fn(&M) -> T) -> &mut Self {
        let keep = move |mut messages: MessageReader<M>, mut log: ResMut<Log<T>>| {
            log.0.extend(messages.read().map(note));
        };
        self.app
            .insert_resource(Log::<T>(Vec::new()))
            .add_systems(Last, keep);
        self
    }

    pub fn take<T: Send + Sync + 'static>(&mut self) -> Vec<T> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Log<T>>().0)
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.get::<Inbox>().send(action);
        self.wait_frames(1)
    }

    /// Presses each key in turn, all in one frame, as an input method that hides the letters would.
    pub fn press(&mut self, keys: impl IntoIterator<Item = impl Into<Key>>) -> &mut Self {
        let command = if IS_MAC {
            KeyCode::SuperLeft
        } else {
            KeyCode::ControlLeft
        };
        for key in keys {
            let chord = match key.into() {
                Key::Plain(code) | Key::Released(code) => vec![code],
                Key::Shift(code) => vec![KeyCode::ShiftLeft, code],
                Key::Command(code) => vec![command, code],
                Key::CommandShift(code) => vec![command, KeyCode::ShiftLeft, code],
                Key::Any => vec![KeyCode::KeyJ],
            };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                chord
                    .iter()
                    .for_each(|&code| self.send_key(code, state, false));
            }
        }
        self.wait_frames(1)
    }

    pub fn send_key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: keyboard::Key::Unidentified(NativeKey::Unidentified),
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        });
    }

    pub fn resize(&mut self, [width, height]: [f32; 2]) -> &mut Self {
        let world = self.app.world_mut();
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        window.resolution.set(width, height);
        self
    }

    pub fn roll(&mut self, ways: &[Heading]) -> &mut Self {
        self.press(ways.iter().copied().map(Key::arrow))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.act(Incoming::Text(text.to_owned())).settle()
    }

    /// Answers the file dialog that the game has asked for.
    pub fn choose_file(&mut self, path: &Path) -> &mut Self {
        self.answer_file_dialog(path).settle()
    }

    pub fn answer_file_dialog(&mut self, path: &Path) -> &mut Self {
        match self.take::<DesktopRequest>().pop() {
            Some(
                DesktopRequest::ChooseFile { then, .. }
                | DesktopRequest::ChooseDestination { then, .. },
            ) => {
                then(path.to_owned()).run(self.app.world_mut());
            }
            _ => panic!("no file dialog is open"),
        }
        self
    }

    /// What the game has last put on the clipboard.
    pub fn clipboard(&mut self) -> String {
        match self.take::<DesktopRequest>().pop() {
            Some(DesktopRequest::SetClipboard(text)) => text,
            _ => panic!("nothing was copied"),
        }
    }

    fn wait_frames(&mut self, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.app.update());
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.wait_frames((seconds / FRAME.as_secs_f32()).round() as u32)
    }

    /// Until nothing moves and no background work is left. News on show is not waited out.
    pub fn settle(&mut self) -> &mut Self {
        let notices = self.app.world_mut().resource_mut::<Notices>();
        let mut kept = std::mem::take(notices.into_inner());
        // The deadline only ends a failure, and measures nothing.
        let deadline = Instant::now() + Duration::from_secs(600);
        let mut moving_frames = 0;
        loop {
            assert!(
                moving_frames < MOST_MOVING_FRAMES && Instant::now() < deadline,
                "the game never came to rest"
            );
            self.app.update();
            kept.absorb(&mut self.app.world_mut().resource_mut());
            match self.get::<Pacing>().pace() {
                Pace::Still => break,
                Pace::Waiting => std::thread::sleep(Duration::from_millis(1)),
                Pace::Changed | Pace::Moving => moving_frames += 1,
            }
        }
        self.app.insert_resource(kept);
        self
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn spec(&self) -> &SceneSpec {
        self.get()
    }

    pub fn dialog<D: std::any::Any>(&self) -> Option<&D> {
        self.get::<Dialogs>().get()
    }

    pub fn has_dialog(&self) -> bool {
        !self.get::<Dialogs>().is_empty()
    }

    pub fn settings(&self) -> &Settings {
        self.get::<Saved<Settings>>()
    }

    pub fn progress(&self) -> &Progress {
        self.get::<Saved<Progress>>()
    }

    /// The notices on show, in English, one to a line.
    pub fn notices(&self) -> String {
        let texts = self
            .get::<Notices>()
            .iter()
            .map(|notice| notice.text.en.as_str());
        texts.collect::<Vec<_>>().join("\n")
    }

    pub fn title(&mut self) -> String {
        let world = self.app.world_mut();
        let window = world.query::<&Window>().single(world).unwrap();
        window.title.strip_prefix("dicewalk · ").unwrap().to_owned()
    }

    /// Where the die's entity is.
    pub fn die(&self) -> Transform {
        let world = self.app.world();
        let dice = world.try_query_filtered::<&GlobalTransform, With<scene::Die>>();
        dice.unwrap().single(world).unwrap().compute_transform()
    }

    /// Checks that every face of the die's entity points where the solver has it, on the solver's cell.
    pub fn assert_die_matches_solver(&self) {
        let expected = self.get::<Timeline>().displayed();
        let Transform {
            translation,
            rotation,
            ..
        } = self.die();
        for side in Side::ALL {
            let is_there =
                |&home: &Side| (rotation * pose::normal(home)).dot(pose::normal(side)) > 0.999;
            let home = Side::ALL.into_iter().find(is_there).unwrap();
            assert_eq!(
                Die::new(expected.die.rules()).face(home),
                expected.die.face(side)
            );
        }
        assert_eq!(
            translation.xz().floor(),
            pose::centre(expected.cell).xz().floor()
        );
        assert_eq!(*self.get::<Displayed>(), expected);
    }

    /// The same game with the panel of Watch and Roll open.
    pub fn with_open_panel(mut self, lang: Lang) -> Clicker {
        self.act(Toggle::Panel);
        self.with_panels(lang)
    }

    /// The same game with its panels, to be clicked.
    pub fn with_panels(mut self, lang: Lang) -> Clicker {
        self.app.insert_resource(ShownLanguage(lang));
        let frame = |ui: &mut egui::Ui, player: &mut Player| {
            player.app.update();
            ui::draw(player.app.world_mut(), ui.ctx());
        };
        let mut clicker = Clicker(
            Harness::builder()
                .with_size(WINDOW)
                .build_ui_state(frame, self),
        );
        clicker.redraw();
        clicker
    }
}
