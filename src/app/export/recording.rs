//! Plays the moves at a fixed step and captures each frame, so that a clip is smooth on any machine.
//!
//! The progress bar takes the top bar's place, and that strip is cut off every frame.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy_egui::egui;

use super::encode::{self, Capture, FRAME_SECONDS, Watch};
use crate::app::desktop_requests::report_saving;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::jobs::{Job, Jobs};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::palette::{PANEL, SELECTED};
use crate::app::playback::{Moment, Motion, Timeline, Transport};
use crate::app::saved::Saved;
use crate::app::scene::CameraView;
use crate::app::ui::{Interface, Layout, Panels, Part, TOP_BAR_POINTS, View, widgets};
use crate::lang::Lang;
use crate::store::{self, Settings};

/// The panels need a few frames to find their places, before the camera can find its own.
const LAYOUT_FRAMES: u32 = 4;
const SETTLING_STEP_SECONDS: f32 = 0.2;
/// Between moves, at one move a second.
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

#[derive(Resource)]
struct Recording {
    order: Order,
    path: PathBuf,
    /// The move and the chrome to go back to.
    before: (u64, Interface),
    /// Counts down to the first frame.
    settling_frames: u32,
    rested_seconds: f32,
    /// Dropped after the last frame, which tells the encoder to finish.
    captures: Option<Sender<Capture>>,
    captured: usize,
    watch: Arc<Watch>,
    /// `Ok(false)` if it was cancelled.
    job: Job<io::Result<bool>>,
}

pub fn plugin(app: &mut App) {
    let is_recording = resource_exists::<Recording>;
    let cancel = Binding::new(KeyCode::Escape, CancelRecording, Lang::cancel);
    app.bind_keys(Lang::recording, Layer::Dialog, is_recording, [cancel])
        .add_observer(start)
        .add_observer(|_: On<CancelRecording>, mut commands: Commands| {
            commands.run_system_cached(end)
        })
        .add_systems(
            Update,
            (collect, direct)
                .run_if(is_recording)
                .in_set(Frame::Results),
        )
        .add_systems(PostUpdate, capture.run_if(is_recording))
        .add_systems(
            Panels,
            draw_progress.run_if(is_recording).in_set(Part::Dialogs),
        );
}

fn start(
    record: On<Record>,
    timeline: Res<Timeline>,
    mut interface: ResMut<Interface>,
    mut commands: Commands,
) {
    let Record(order, path) = record.clone();
    let clip = order.clip;
    let (captures, received) = mpsc::channel();
    let watch = Arc::new(Watch::default());
    let job = Job::spawn({
        let (path, watch) = (path.clone(), watch.clone());
        move || {
            let frames = encode::in_order(received, &watch);
            let bytes = match clip {
                Some(clip) => encode::gif(frames, clip.width),
                None => encode::png(frames),
            };
            if watch.is_cancelled() {
                return Ok(false);
            }
            store::write_atomically(&path, &bytes?).map(|()| true)
        }
    });
    commands.insert_resource(Recording {
        order,
        path,
        before: (timeline.cursor(), *interface),
        settling_frames: LAYOUT_FRAMES,
        rested_seconds: 0.0,
        captures: Some(captures),
        captured: 0,
        watch,
        job,
    });
    *interface = Interface::Recording {
        has_panel: order.has_panel,
    };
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
    // A file dropped meanwhile can put a shorter walk, or a puzzle, on show.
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
    layout: Res<Layout>,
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
        let cut_share = TOP_BAR_POINTS / layout.window.height();
        let hand_in = move |shot: On<ScreenshotCaptured>| {
            let image = shot.image.clone();
            // This fails only after the recording has been cancelled.
            let _ = captures.send(Capture {
                index,
                image,
                cut_share,
            });
        };
        commands
            .spawn(Screenshot::primary_window())
            .observe(hand_in);
        recording.captured += 1;
        if recording.order.clip.is_none() {
            recording.captures = None;
        }
    }
    let has_room = recording.captured < recording.watch.encoded() + MOST_FRAMES_WAITING;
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
    mut commands: Commands,
) {
    let Some(recording) = recording else { return };
    let (number, chrome_before) = recording.before;
    *interface = chrome_before;
    clock.fixed_step = None;
    if recording.order.clip.is_some() {
        commands.trigger(Transport::Seek(number));
    }
    commands.remove_resource::<Recording>();
}

/// A recording that is dropped before its end, as when the game closes, writes nothing.
impl Drop for Recording {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

fn draw_progress(
    view: View,
    recording: Res<Recording>,
    timeline: Res<Timeline>,
    layout: Res<Layout>,
) {
    let done = recording.order.clip.map_or(0.0, |clip| {
        let moves = (clip.last + 1).saturating_sub(clip.first);
        (timeline.cursor() + 1).saturating_sub(clip.first) as f32 / (moves + 1) as f32
    });
    // The panel's own buttons are in the picture, and must not be clicked.
    let mut ui = view.place("recording", layout.window);
    ui.interact(
        layout.window,
        "recording shield".into(),
        egui::Sense::CLICK | egui::Sense::DRAG,
    );
    let strip = layout.window.with_max_y(TOP_BAR_POINTS - 2.0);
    ui.painter().rect_filled(strip, 0, PANEL);
    ui.scope_builder(
        egui::UiBuilder::new().max_rect(strip.shrink2(egui::vec2(20.0, 0.0))),
        |ui| {
            ui.horizontal_centered(|ui| {
                ui.label(view.lang().recording());
                widgets::at_right(ui, |ui| {
                    if ui.button(view.lang().cancel()).clicked() {
                        view.send(CancelRecording);
                    }
                    ui.add(
                        egui::ProgressBar::new(done)
                            .fill(SELECTED)
                            .show_percentage(),
                    );
                });
            });
        },
    );
}
