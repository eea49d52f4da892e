//! The window's dealings with the desktop: its icon, the clipboard, drops, full screen and closing.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::EguiClipboard;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Icon;

use crate::app::desktop_requests::{
    DesktopRequest, Incoming, Paste, Quit, TakesDrops, ToggleFullScreen,
};
use crate::app::frame::{Frame, Pacing, Waker};
use crate::app::jobs::{Job, Jobs};
use crate::app::notices::Notify;
use crate::interrupt;
use crate::lang::Phrase;

const ICON: &[u8] = include_bytes!("../../../assets/icon/dicewalk.png");
/// The part of a screen that a task bar or dock leaves.
const USABLE_SCREEN_HEIGHT: f32 = 0.9;

/// Files that have been dropped, and wait for their turn in the frame.
#[derive(Resource, Default)]
struct Dropped(Vec<PathBuf>);

pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let proxy = Mutex::new(proxy);
    let waker = Waker(Some(Arc::new(move || {
        if let Ok(proxy) = proxy.lock() {
            // This fails only when the window has already closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    })));
    app.insert_resource(waker.clone())
        .init_resource::<Dropped>()
        .add_observer(toggle_full_screen)
        .add_observer(paste)
        .add_systems(PreUpdate, (listen, copy, show_in_folder))
        .add_systems(
            Update,
            (
                open_dropped.in_set(Frame::Results),
                prepare_window.in_set(Frame::Present),
            ),
        );
    interrupt::listen_and_wake(move || waker.wake());
}

fn open_dropped(mut dropped: ResMut<Dropped>, mut pacing: ResMut<Pacing>, mut commands: Commands) {
    for path in dropped.0.drain(..) {
        commands.trigger(Incoming::File(path));
        pacing.note_change();
    }
}

fn listen(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut dropped: ResMut<Dropped>,
    mut exit: MessageWriter<AppExit>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    for _ in closes.read() {
        commands.trigger(Quit);
        pacing.note_change();
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            dropped.0.push(path_buf.clone());
        }
    }
    if interrupt::requested() {
        exit.write(AppExit::Success);
    }
}

fn copy(mut requests: MessageReader<DesktopRequest>, mut clipboard: ResMut<EguiClipboard>) {
    for request in requests.read() {
        if let DesktopRequest::SetClipboard(text) = request {
            clipboard.set_text(text);
        }
    }
}

fn paste(_: On<Paste>, mut clipboard: ResMut<EguiClipboard>, mut commands: Commands) {
    commands.trigger(Incoming::Text(clipboard.get_text().unwrap_or_default()));
}

/// The file manager is asked on a thread, because it can be slow to answer.
fn show_in_folder(
    mut requests: MessageReader<DesktopRequest>,
    mut asking: Local<Job<Result<(), PathBuf>>>,
    mut jobs: Jobs,
    mut commands: Commands,
) {
    for request in requests.read() {
        if let DesktopRequest::ShowInFolder(path) = request.clone() {
            *asking = Job::spawn(move || opener::reveal(&path).or(Err(path)));
        }
    }
    if let Some(Err(path)) = jobs.collect(&mut asking) {
        let path = crate::input::printable(&path.to_string_lossy());
        commands.trigger(Notify::Warning(Phrase::of(|lang| {
            lang.cannot_show_folder(&path)
        })));
    }
}

fn toggle_full_screen(_: On<ToggleFullScreen>, mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

fn prepare_window(
    mut created: MessageReader<WindowCreated>,
    mut takes_drops: ResMut<TakesDrops>,
    _main_thread: NonSendMarker,
) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon());
                let handle = window.window_handle().map(|handle| handle.as_raw());
                takes_drops.0 = !matches!(handle, Ok(RawWindowHandle::Wayland(_)));
                // On a small or scaled laptop screen, the bottom bar would open out of sight.
                if overflows_screen(window) {
                    window.set_maximized(true);
                }
            }
        });
    }
}

fn overflows_screen(window: &winit::window::Window) -> bool {
    let size = window.outer_size().cast::<f32>();
    window.current_monitor().is_some_and(|monitor| {
        let screen = monitor.size().cast::<f32>();
        size.width > screen.width || size.height > screen.height * USABLE_SCREEN_HEIGHT
    })
}

fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(ICON)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[test]
fn the_icon_can_be_read() {
    assert!(icon().is_some());
}
