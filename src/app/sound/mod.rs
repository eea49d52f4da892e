//! Sound. It listens to what happens on the board, and nothing else in the game knows of it.

mod output;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;
#[cfg(not(target_os = "linux"))]
mod system;
#[cfg(test)]
mod tests;

use std::sync::mpsc::Sender;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use output::Cue;
use synth::Sound;

use super::frame::{Clock, Frame};
use super::playback::{
    Claimed, Jammed, Landed, Lifted, Missed, Refused, Reversed, Scored, SetDown, StarEarned, Won,
};
use super::saved::Saved;
use super::scene::SceneSpec;
use crate::store::Settings;

/// Sounds of one kind are at least this far apart, so that fast play does not buzz.
const LEAST_GAP_SECONDS: f32 = 0.11;
/// A sound that comes sooner than this after the last of its kind is the quieter for it.
const FULL_GAP_SECONDS: f32 = 0.3;

#[derive(Resource)]
struct Speaker(Sender<Cue>);

pub fn plugin(app: &mut App) {
    let play = listen.pipe(play).run_if(resource_exists::<Speaker>);
    app.add_systems(Update, play.in_set(Frame::Present));
}

pub fn output_plugin(app: &mut App) {
    app.insert_resource(Speaker(output::start()));
}

#[derive(SystemParam)]
struct Moves<'w, 's> {
    landings: MessageReader<'w, 's, Landed>,
    scores: MessageReader<'w, 's, Scored>,
    reversals: MessageReader<'w, 's, Reversed>,
    refusals: MessageReader<'w, 's, Refused>,
    lifts: MessageReader<'w, 's, Lifted>,
    jams: MessageReader<'w, 's, Jammed>,
    set_downs: MessageReader<'w, 's, SetDown>,
}

#[derive(SystemParam)]
struct Results<'w, 's> {
    claims: MessageReader<'w, 's, Claimed>,
    misses: MessageReader<'w, 's, Missed>,
    wins: MessageReader<'w, 's, Won>,
    stars: MessageReader<'w, 's, StarEarned>,
}

fn listen(spec: Res<SceneSpec>, mut moves: Moves, mut results: Results) -> Vec<Sound> {
    let mut sounds = Vec::new();
    sounds.extend(moves.landings.read().map(|_| Sound::Clack));
    sounds.extend(
        moves
            .scores
            .read()
            .map(|scored| Sound::Points(scored.points())),
    );
    sounds.extend(moves.reversals.read().map(|_| Sound::Knock));
    sounds.extend(moves.refusals.read().map(|_| Sound::Thud));
    sounds.extend(moves.lifts.read().map(|_| Sound::Ratchet));
    sounds.extend(moves.jams.read().map(|_| Sound::Knock));
    for set_down in moves.set_downs.read() {
        sounds.push(Sound::Boom);
        sounds.extend(set_down.has_welded.then_some(Sound::Weld));
    }
    sounds.extend(
        results
            .claims
            .read()
            .map(|claimed| Sound::Claim(spec.sky.unwrap_or_default(), claimed.count)),
    );
    sounds.extend(results.misses.read().map(|_| Sound::Miss));
    sounds.extend(results.wins.read().map(|_| Sound::Win));
    sounds.extend(results.stars.read().map(|star| Sound::Star(star.0)));
    sounds
}

/// When each kind of sound was last played, in seconds.
#[derive(Default)]
struct Thinning(Vec<(Sound, f64)>);

impl Thinning {
    /// How loud `sound` should be now, or `None` if it should be left out.
    fn admit(&mut self, sound: Sound, now: f64) -> Option<f32> {
        let is_alike =
            |other: &Sound| std::mem::discriminant(other) == std::mem::discriminant(&sound);
        let last = self.0.iter().find(|(other, _)| is_alike(other));
        let gap = last.map_or(f32::MAX, |(_, then)| (now - then) as f32);
        if gap < LEAST_GAP_SECONDS {
            return None;
        }
        self.0.retain(|(other, _)| !is_alike(other));
        self.0.push((sound, now));
        Some((gap / FULL_GAP_SECONDS).min(1.0))
    }
}

fn play(
    In(sounds): In<Vec<Sound>>,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    settings: Res<Saved<Settings>>,
    speaker: Res<Speaker>,
    mut thinning: Local<Thinning>,
) {
    // A clip is not recorded in real time, so its sounds would make no sense.
    if settings.muted || settings.volume() == 0.0 || clock.fixed_step.is_some() {
        return;
    }
    for sound in sounds {
        if let Some(gain) = thinning.admit(sound, time.elapsed_secs_f64()) {
            // If the output has gone, the game carries on in silence.
            let _ = speaker.0.send((sound, gain * settings.volume()));
        }
    }
}
