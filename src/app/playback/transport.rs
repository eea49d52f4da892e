//! Playing, stepping and seeking, for any timeline that allows them.

use bevy::prelude::*;

use super::control::{Autoplay, Playback};
use super::motion::{Advance, Beat, Tempo};
use super::timeline::{Moment, Timeline};
use crate::app::dialogs::any_is_open;
use crate::app::frame::{Clock, Frame, Pacing};
use crate::app::keymap::{BindKeys, Binding, Layer};
use crate::app::notices::Notify;
use crate::app::saved::Saved;
use crate::lang::{Lang, Phrase};
use crate::store::Settings;

/// Faster than this, autoplay makes whole moves even when phases are on.
const FASTEST_PHASES_PER_SECOND: f32 = 4.0;
/// A single step is never shown faster than this, whatever the speed.
const FASTEST_STEPS_PER_SECOND: f32 = 1.3;

const BRISK_MOVES_PER_SECOND: f32 = 3.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    PlayPause,
    /// Plays, and stops after that move.
    PlayUntil(u64),
    /// Plays at once, and no slower than a pace that keeps nobody waiting.
    PlayBriskly,
    Pause,
    Step,
    Back,
    Seek(u64),
    NextReversal,
    Faster,
    Slower,
    SetSpeed(f32),
    TogglePhases,
    NextTile,
    PreviousTile,
}

impl Transport {
    pub const TO_START: Self = Self::Seek(0);
    pub const TO_END: Self = Self::Seek(u64::MAX);
}

pub fn has_transport(timeline: Res<Timeline>) -> bool {
    timeline.abilities.transport
}

fn has_phases(timeline: Res<Timeline>) -> bool {
    timeline.abilities.phases
}

pub fn plugin(app: &mut App) {
    use KeyCode::*;
    use Transport::*;
    let playing = [
        Binding::new(Space, PlayPause, Lang::play_pause),
        Binding::new(Period, Step, Lang::step_forward)
            .or(PageDown)
            .or(KeyY)
            .repeating(),
        Binding::new(Comma, Back, Lang::step_back)
            .or(PageUp)
            .or(KeyZ)
            .repeating(),
        Binding::new(Home, Transport::TO_START, Lang::to_start),
        Binding::new(End, Transport::TO_END, Lang::to_end),
        Binding::new(KeyB, NextReversal, Lang::next_reversal).repeating(),
        Binding::new(Equal, Faster, Lang::faster).repeating(),
        Binding::new(Minus, Slower, Lang::slower).repeating(),
    ];
    let phases = [
        Binding::new(KeyS, TogglePhases, Lang::phase_by_phase),
        Binding::new(BracketRight, NextTile, Lang::next_tile).repeating(),
        Binding::new(BracketLeft, PreviousTile, Lang::previous_tile).repeating(),
    ];
    app.init_resource::<Autoplay>()
        .bind_keys(Lang::playing_title, Layer::Shared, has_transport, playing)
        .bind_keys(Lang::phases_title, Layer::Shared, has_phases, phases)
        .add_observer(operate)
        .add_systems(
            Update,
            autoplay
                .run_if(not(any_is_open))
                .before(Advance)
                .in_set(Frame::Time),
        );
}

fn operate(
    action: On<Transport>,
    mut playback: Playback,
    mut settings: ResMut<Saved<Settings>>,
    mut commands: Commands,
) {
    let abilities = playback.timeline().abilities;
    if !abilities.transport {
        return;
    }
    let by_phase = abilities.phases && settings.goes_by_phase();
    let tempo = Tempo::at_speed(settings.speed().min(FASTEST_STEPS_PER_SECOND));
    match *action {
        Transport::PlayPause if !playback.autoplay.is_playing => {
            return play(&mut playback, u64::MAX);
        }
        Transport::PlayUntil(last) => return play(&mut playback, last),
        Transport::PlayBriskly => {
            play(&mut playback, u64::MAX);
            playback.autoplay.least_speed = BRISK_MOVES_PER_SECOND;
            return playback.autoplay.credit = 1.0;
        }
        Transport::Faster => return settings.step_speed(1),
        Transport::Slower => return settings.step_speed(-1),
        Transport::SetSpeed(speed) => return settings.set_speed(speed),
        Transport::TogglePhases => {
            settings.phases = !settings.goes_by_phase();
            settings.panel |= settings.phases;
            return playback.seek(playback.timeline().cursor());
        }
        Transport::PlayPause | Transport::Pause => {}
        Transport::Step => step(&mut playback, by_phase, tempo),
        Transport::Back if by_phase => playback.previous_phase(tempo),
        Transport::Back => playback.backward(tempo),
        Transport::Seek(number) => playback.seek(number),
        Transport::NextTile | Transport::PreviousTile => {
            (settings.phases, settings.panel) = (true, true);
            playback.step_search(*action == Transport::NextTile, tempo);
        }
        Transport::NextReversal => match playback.timeline().next_reversal() {
            Some(number) => {
                playback.seek(number - 1);
                step(&mut playback, by_phase, tempo);
            }
            None => commands.trigger(Notify::News(Phrase::of(Lang::no_more_reversals))),
        },
    }
    playback.autoplay.is_playing = false;
}

fn step(playback: &mut Playback, by_phase: bool, tempo: Tempo) {
    match by_phase {
        true => playback.next_phase(tempo),
        false => playback.forward(tempo),
    }
}

fn play(playback: &mut Playback, last: u64) {
    playback.autoplay.least_speed = 0.0;
    playback.autoplay.last = last.min(playback.timeline().last());
    if playback.timeline().is_at_end() {
        playback.seek(0);
    }
    // From the start, there is a moment to see the die before it first moves.
    let is_at_start = playback.timeline().cursor() == 0;
    playback.autoplay.credit = if is_at_start { 0.0 } else { 1.0 };
    playback.autoplay.is_playing = !playback.timeline().is_at_end();
}

fn autoplay(
    clock: Res<Clock>,
    settings: Res<Saved<Settings>>,
    mut playback: Playback,
    mut pacing: ResMut<Pacing>,
) {
    if !playback.autoplay.is_playing {
        return;
    }
    pacing.keep_moving();
    let speed = settings.speed().max(playback.autoplay.least_speed);
    let is_slow = speed <= FASTEST_PHASES_PER_SECOND;
    // At slow speeds, the next move waits for a reversal or a search to finish.
    let beat = playback.motion().current().map(|(beat, _)| beat);
    if is_slow && matches!(beat, Some(Beat::Count { .. } | Beat::Reverse)) {
        return;
    }
    playback.autoplay.credit += clock.delta_seconds() * speed;
    let earned = playback.autoplay.credit as u64;
    playback.autoplay.credit = playback.autoplay.credit.fract();
    let by_phase = playback.timeline().abilities.phases && settings.goes_by_phase() && is_slow;
    match earned {
        0 => {}
        1 => step(&mut playback, by_phase, Tempo::at_speed(speed)),
        moves => {
            let goal = (playback.timeline().cursor() + moves).min(playback.autoplay.last);
            playback.seek(goal.saturating_sub(1));
            playback.forward(Tempo::INSTANT);
        }
    }
    playback.autoplay.is_playing =
        playback.timeline().moment() != Moment::after(playback.autoplay.last);
}
