//! Plays the moves at a fixed step and captures each frame, so that a clip is smooth on any machine.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;

use bevy_egui::egui;

use super::encode::{self, Capture, EncoderStatus, FRAME_SECONDS};
use crate::app::canvas::Canvas;
use crate::app::desktop_requests::report_saving;
use crate::app::dialogs::Dialogs;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::jobs::{Job, Jobs};
use crate::app::keymap::Binding;
use crate::app::palette::SELECTED;
use crate::app::playback::{Advance, Moment, Motion, Timeline, Transport};
use crate::app::saved::Saved;
use crate::app::scene::CameraView;
use crate::app::ui::{AddDialog, Interface, View};
use crate::lang::Lang;
use crate::store::{self, Settings};

/// Frames to wait before the first capture, while the panels and then the camera settle.
const LAYOUT_FRAMES: u32 = 6;
const SETTLING_STEP_SECONDS: f32 = 0.2;
/// The pause between moves, at one move a second.
const REST_SECONDS: f32 = 0.55;
const LAST_REST_SECONDS: f32 = 1.4;
/// Time stands still while the encoder is this many frames behind, so that memory stays flat.
const MOST_FRAMES_WAITING: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub has_panel: bool,
    /// `None` for a picture.
    pub clip: Option<Clip>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Clip {
    pub first: u64,
    pub last: u64,
    /// In pixels. A narrower window is not enlarged.
    pub width: u32,
}

#[derive(Event, Clone, PartialEq)]
pub struct Record(pub Order, pub PathBuf);

#[derive(Event, Clone, Copy, PartialEq)]
struct CancelRecording;

/// The dialog that is open while a recording is made.
struct ProgressDialog;

/// Asks for this frame to be captured, and sent to the encoder with its index.
#[derive(Event)]
pub(super) struct FrameIsReady {
    pub index: usize,
    pub captures: Sender<Capture>,
}

#[derive(Resource)]
pub(super) struct Recording {
    /// The image that is being drawn to.
    pub preview: Option<egui::TextureId>,
    order: Order,
    path: PathBuf,
    /// The move and the interface to go back to.
    before: (u64, Interface),
    /// Counts down to the first frame.
    settling_frames: u32,
    rested_seconds: f32,
    /// Dropped after the last frame, which tells the encoder to finish.
    captures: Option<Sender<Capture>>,
    captured: usize,
    status: Arc<EncoderStatus>,
    /// Encodes and writes the file. `Ok(false)` if the recording was cancelled.
    job: Job<io::Result<bool>>,
}

pub fn plugin(app: &mut App) {
    let is_recording = resource_exists::<Recording>;
    let cancel = Binding::new(KeyCode::Escape, CancelRecording, Lang::cancel);
    app.add_dialog::<ProgressDialog, _>([cancel], draw_progress)
        .add_observer(start.run_if(not(is_recording)))
        .add_observer(|_: On<CancelRecording>, mut commands: Commands| {
            commands.run_system_cached(end)
        })
        .add_systems(
            Update,
            (collect, direct)
                .run_if(is_recording)
                .after(Advance)
                .in_set(Frame::Time),
        )
        .add_systems(PostUpdate, capture.run_if(is_recording));
}

fn start(
    record: On<Record>,
    timeline: Res<Timeline>,
    mut interface: ResMut<Interface>,
    mut canvas: ResMut<Canvas>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let Record(order, path) = record.clone();
    let clip = order.clip;
    let (captures, received) = mpsc::channel();
    let status = Arc::new(EncoderStatus::default());
    let job = Job::spawn({
        let (path, status) = (path.clone(), status.clone());
        move || {
            let frames = encode::in_order(received, &status);
            let bytes = match clip {
                Some(clip) => encode::gif(frames, clip.width),
                None => encode::png(frames),
            };
            if status.is_cancelled() {
                return Ok(false);
            }
            store::write_atomically(&path, &bytes?).map(|()| true)
        }
    });
    commands.insert_resource(Recording {
        preview: None,
        order,
        path,
        before: (timeline.cursor(), *interface),
        settling_frames: LAYOUT_FRAMES,
        rested_seconds: 0.0,
        captures: Some(captures),
        captured: 0,
        status,
        job,
    });
    if *interface != Interface::Presentation || !order.has_panel {
        *interface = Interface::Picture {
            has_panel: order.has_panel,
        };
    }
    canvas.is_recording = true;
    dialogs.open(ProgressDialog);
    commands.trigger(clip.map_or(Transport::Pause, |clip| Transport::Seek(clip.first - 1)));
}

/// Makes the next move when the last has had its rest.
fn direct(
    clock: Res<Clock>,
    timeline: Res<Timeline>,
    motion: Res<Motion>,
    settings: Res<Saved<Settings>>,
    mut recording: ResMut<Recording>,
    mut commands: Commands,
) {
    let Some(clip) = recording.order.clip else {
        return;
    };
    if recording.settling_frames > 0 || !motion.is_still() {
        return;
    }
    recording.rested_seconds += clock.delta_seconds();
    let is_through = timeline.moment() == Moment::after(clip.last) || timeline.cursor() > clip.last;
    // While the file dialog was open, a shorter walk or a puzzle may have been put on show.
    let can_step = timeline.abilities.transport && !timeline.is_at_end();
    if is_through || !can_step {
        if recording.rested_seconds > LAST_REST_SECONDS {
            recording.captures = None;
        }
    } else if recording.rested_seconds > REST_SECONDS / settings.speed().min(1.0) {
        recording.rested_seconds = 0.0;
        commands.trigger(Transport::Step);
    }
}

fn capture(
    camera: Res<CameraView>,
    mut recording: ResMut<Recording>,
    mut clock: ResMut<Clock>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    pacing.keep_moving();
    if recording.settling_frames > 0 {
        let is_camera_still = camera.lens == camera.wanted;
        recording.settling_frames -= u32::from(is_camera_still);
        clock.fixed_step = Some(SETTLING_STEP_SECONDS);
        return;
    }
    if let Some(captures) = recording
        .captures
        .clone()
        .filter(|_| clock.delta_seconds() > 0.0)
    {
        let index = recording.captured;
        commands.trigger(FrameIsReady { index, captures });
        recording.captured += 1;
        if recording.order.clip.is_none() {
            recording.captures = None;
        }
    }
    let has_room = recording.captured < recording.status.encoded() + MOST_FRAMES_WAITING;
    clock.fixed_step = Some(if has_room { FRAME_SECONDS } else { 0.0 });
}

fn collect(mut recording: ResMut<Recording>, mut jobs: Jobs, mut commands: Commands) {
    match jobs.collect(&mut recording.job) {
        Some(Ok(false)) | None => {}
        Some(outcome) => commands.trigger(report_saving(&recording.path, &outcome.map(drop))),
    }
    if !recording.job.is_pending() {
        commands.run_system_cached(end);
    }
}

fn end(
    recording: Option<Res<Recording>>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
    mut canvas: ResMut<Canvas>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let Some(recording) = recording else { return };
    let (number, interface_before) = recording.before;
    *interface = interface_before;
    clock.fixed_step = None;
    canvas.is_recording = false;
    dialogs.close::<ProgressDialog>();
    if recording.order.clip.is_some() {
        commands.trigger(Transport::Seek(number));
    }
    commands.remove_resource::<Recording>();
}

/// A recording that is dropped before its end, as when the game closes, writes nothing.
impl Drop for Recording {
    fn drop(&mut self) {
        self.status.cancel();
    }
}

fn draw_progress(
    view: View,
    recording: Res<Recording>,
    timeline: Res<Timeline>,
    canvas: Res<Canvas>,
) {
    const WIDTH_POINTS: f32 = 560.0;
    let done = recording.order.clip.map_or(0.0, |clip| {
        let moves = (clip.last + 1).saturating_sub(clip.first);
        (timeline.cursor() + 1).saturating_sub(clip.first) as f32 / (moves + 1) as f32
    });
    view.dialog("recording", WIDTH_POINTS, |ui| {
        ui.heading(view.lang().recording());
        if let Some(preview) = recording.preview {
            let size = egui::vec2(canvas.size.x, canvas.size.y) * ui.available_width()
                / canvas.size.max_element();
            ui.add(egui::Image::new((preview, size)).corner_radius(8));
        }
        ui.add(
            egui::ProgressBar::new(done)
                .fill(SELECTED)
                .desired_height(8.0),
        );
        view.button(ui, CancelRecording);
    });
}
