//! The game's dealings with the desktop: title, icon, clipboard, file dialogs, full screen and closing.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};
use winit::window::Icon;

use super::Frame;
use super::game::{Action, BoardAction, CheckAction, Errand, Game};
use super::jobs::Job;
use crate::checker::SOURCE_EXTENSIONS;
use crate::lang::{Lang, Phrase};
use crate::{interrupt, store};

const ICON_PIXELS: u32 = 64;
/// The part of a screen that a task bar or dock leaves.
const USABLE_SCREEN_HEIGHT: f32 = 0.9;
/// Nobody cancels a dialog this fast, so one that returns sooner never opened.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// The file dialog that is open, if any.
#[derive(Resource, Default)]
pub struct Picker(Job<Option<Action>>);

impl Picker {
    pub fn is_open(&self) -> bool {
        self.0.is_pending()
    }

    fn open<F>(
        &mut self,
        dialog: impl FnOnce() -> F,
        chosen: impl FnOnce(PathBuf) -> Action + Send + 'static,
    ) where
        F: Future<Output = Option<FileHandle>> + Send + 'static,
    {
        if !self.is_open() {
            let (dialog, opened) = (dialog(), Instant::now());
            self.0 = Job::spawn(move || match block_on(dialog) {
                Some(file) => Some(chosen(file.path().to_owned())),
                None => (opened.elapsed() < TOO_QUICK)
                    .then(|| Action::Warn(Phrase::of(Lang::no_file_dialog))),
            });
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Picker>()
        .add_systems(Startup, wake_on_interrupt)
        .add_systems(
            Update,
            (
                listen.in_set(Frame::Input),
                (run_errands, set_title, prepare_window).in_set(Frame::Present),
            ),
        );
}

fn wake_on_interrupt(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = std::sync::Mutex::new((**proxy).clone());
    interrupt::listen_and_wake(move || {
        drop(
            proxy
                .lock()
                .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)),
        )
    });
}

fn listen(
    (mut closes, mut drops): (
        MessageReader<WindowCloseRequested>,
        MessageReader<FileDragAndDrop>,
    ),
    mut picker: ResMut<Picker>,
    mut actions: MessageWriter<Action>,
    mut exit: MessageWriter<AppExit>,
) {
    actions.write_batch(closes.read().map(|_| Action::Quit));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(Action::Dropped(path_buf.clone()));
        }
    }
    actions.write_batch(picker.0.poll().flatten());
    if interrupt::requested() {
        exit.write(AppExit::Success);
    }
}

fn run_errands(
    (mut game, mut picker, mut clipboard): (ResMut<Game>, ResMut<Picker>, ResMut<EguiClipboard>),
    mut window: Single<&mut Window>,
    mut actions: MessageWriter<Action>,
    mut exit: MessageWriter<AppExit>,
    // macOS opens dialogs only from the main thread.
    _: NonSendMarker,
) {
    for errand in game.take_errands() {
        match errand {
            Errand::Quit => drop(exit.write(AppExit::Success)),
            Errand::Copy(text) => clipboard.set_text(&text),
            Errand::Paste => {
                drop(actions.write(Action::Pasted(clipboard.get_text().unwrap_or_default())))
            }
            Errand::FullScreen => {
                window.mode = match window.mode {
                    WindowMode::Windowed => {
                        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                    }
                    _ => WindowMode::Windowed,
                };
            }
            Errand::ChooseBoard => picker.open(
                || AsyncFileDialog::new().pick_file(),
                |path| BoardAction::Open(path).into(),
            ),
            Errand::ChooseSource => picker.open(
                || {
                    AsyncFileDialog::new()
                        .add_filter(game.lang().source_files(), &SOURCE_EXTENSIONS)
                        .pick_file()
                },
                |path| CheckAction::Start(path).into(),
            ),
            Errand::Save(case) => picker.open(
                || {
                    AsyncFileDialog::new()
                        .set_file_name("board.txt")
                        .save_file()
                },
                move |path| match store::write_atomically(&path, case.to_string().as_bytes()) {
                    Ok(()) => BoardAction::Saved(case, path).into(),
                    Err(error) => Action::Warn(Phrase::of(|lang| {
                        lang.cannot_save(&path.display().to_string(), &lang.io_error(&error))
                    })),
                },
            ),
        }
    }
}

fn set_title(game: Res<Game>, mut window: Single<&mut Window>) {
    let title = game.title();
    if window.title != title {
        window.title = title;
    }
}

fn prepare_window(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(window) = windows.get_window(created.window) else {
                return;
            };
            let pixels = (0..ICON_PIXELS * ICON_PIXELS)
                .flat_map(|i| icon_pixel(UVec2::new(i % ICON_PIXELS, i / ICON_PIXELS)));
            window
                .set_window_icon(Icon::from_rgba(pixels.collect(), ICON_PIXELS, ICON_PIXELS).ok());
            // On a small or scaled laptop screen, the bottom bar would open out of sight.
            let (size, screen) = (
                window.outer_size().cast::<f32>(),
                window
                    .current_monitor()
                    .map(|monitor| monitor.size().cast::<f32>()),
            );
            if screen.is_some_and(|screen| {
                size.width > screen.width || size.height > screen.height * USABLE_SCREEN_HEIGHT
            }) {
                window.set_maximized(true);
            }
        });
    }
}

/// An amber die that shows five.
fn icon_pixel(pixel: UVec2) -> [u8; 4] {
    let at = ((pixel.as_vec2() + 0.5) / ICON_PIXELS as f32 - 0.5).abs();
    let inside = |distance: f32| (0.5 - distance * ICON_PIXELS as f32).clamp(0.0, 1.0);
    let body = inside((at - 0.28).max(Vec2::ZERO).length() - 0.19);
    let pip = inside(at.length().min(at.distance(Vec2::splat(0.23))) - 0.09);
    let colour = Vec3::new(255.0, 196.0, 77.0).lerp(Vec3::new(24.0, 27.0, 38.0), pip);
    colour
        .extend(255.0 * body)
        .to_array()
        .map(|channel| channel as u8)
}
