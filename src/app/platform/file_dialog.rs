//! The system's file dialogs. The game goes on while one is open.

use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::WINIT_WINDOWS;
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::action::Action;
use crate::app::desktop_requests::{DesktopRequest, WithPath};
use crate::app::frame::Frame;
use crate::app::jobs::{Job, Jobs};
use crate::app::notices::Notify;
use crate::lang::{Lang, Phrase};

/// Nobody cancels a dialog this fast, so one that returns sooner never opened.
const TOO_QUICK: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
struct OpenDialog(Job<Option<Action>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_systems(PreUpdate, open)
        .add_systems(Update, collect.in_set(Frame::Results));
}

fn open(
    mut requests: MessageReader<DesktopRequest>,
    mut open: ResMut<OpenDialog>,
    window: Single<Entity, With<Window>>,
    mut commands: Commands,
    // macOS opens dialogs only from the main thread.
    _main_thread: NonSendMarker,
) {
    for request in requests.read().cloned() {
        match request {
            DesktopRequest::SetClipboard(_) | DesktopRequest::ShowInFolder(_) => {}
            _ if open.0.is_pending() => {
                commands.trigger(Notify::News(Phrase::of(Lang::file_dialog_is_open)))
            }
            DesktopRequest::ChooseFile { filter, then } => {
                let mut dialog = dialog_over(*window);
                if let Some((name, extensions)) = filter {
                    dialog = dialog.add_filter(name, extensions);
                }
                open.0 = wait_for(dialog.pick_file(), then);
            }
            DesktopRequest::ChooseDestination { file_name, then } => {
                let mut dialog = dialog_over(*window).set_file_name(file_name);
                // Windows gives a bare name the extension of the filter.
                if let Some((_, extension)) = file_name.rsplit_once('.') {
                    dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
                }
                open.0 = wait_for(dialog.save_file(), then);
            }
        }
    }
}

/// A dialog with no parent can fall behind the game.
fn dialog_over(window: Entity) -> AsyncFileDialog {
    WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(window) {
        Some(parent) => AsyncFileDialog::new().set_parent(&**parent),
        None => AsyncFileDialog::new(),
    })
}

fn wait_for(
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: WithPath,
) -> Job<Option<Action>> {
    let opened = Instant::now();
    Job::spawn(move || match block_on(dialog) {
        Some(file) => Some(then(file.path().to_owned())),
        None if opened.elapsed() < TOO_QUICK => {
            Some(Notify::Warning(Phrase::of(Lang::no_file_dialog)).into())
        }
        None => None,
    })
}

fn collect(mut open: ResMut<OpenDialog>, mut jobs: Jobs, mut commands: Commands) {
    if let Some(action) = jobs.collect(&mut open.0).flatten() {
        action.queue(&mut commands);
    }
}

/// Without a desktop portal the dialog is a `zenity` process, which would outlive the game.
#[cfg(target_os = "linux")]
impl Drop for OpenDialog {
    fn drop(&mut self) {
        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
        let Some(Ok(mut system)) = self.0.is_pending().then(System::new) else {
            return;
        };
        let details = ProcessRefreshKind::nothing();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        let own_id = Some(Pid::from_u32(std::process::id()));
        let dialogs = system.processes_by_exact_name("zenity".as_ref());
        for dialog in dialogs.filter(|it| it.parent() == own_id) {
            // This fails only if zenity has just closed by itself.
            let _ = dialog.kill();
        }
    }
}
