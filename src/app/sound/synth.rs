//! Every sound, made from a few struck tones.

use std::f32::consts::TAU;

use crate::app::scene::Sky;
use crate::generate::Rng;

pub const SAMPLE_RATE: u32 = 48_000;
/// The semitones of a pentatonic scale, in which no two notes clash.
const SCALE: [u32; 5] = [0, 2, 4, 7, 9];
/// Each sky's chord, in semitones from the lowest note.
const CHORDS: [[i32; 4]; Sky::COUNT] = [
    [0, 4, 7, 9],
    [-5, 2, 4, 9],
    [-3, 0, 4, 7],
    [-7, -3, 0, 4],
    [-8, -1, 2, 7],
    [-5, 0, 2, 7],
    [-10, -3, 0, 5],
    [-7, 0, 2, 9],
    [0, 4, 7, 11],
];
const LOWEST_NOTE_HZ: f32 = 261.6;
const HIGHEST_STEP: u32 = 14;
/// A tone is too quiet to hear after this many of its fading times.
const FADES_HEARD: f32 = 7.0;
/// A tone that began at once would click.
const ATTACK_SECONDS: f32 = 0.0006;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Clack,
    Points(u32),
    Knock,
    Thud,
    /// A piece lifts and turns.
    Ratchet,
    /// A piece is set down.
    Boom,
    Weld,
    /// A claim: the sky, which picks the chord, and how many targets have been claimed.
    Claim(Sky, usize),
    Miss,
    Win,
    /// The first, second or third star.
    Star(u8),
}

/// A sine that starts suddenly and dies away.
#[derive(Clone, Copy)]
struct Tone {
    start_seconds: f32,
    hertz: f32,
    level: f32,
    /// The time in which the tone falls to about a third.
    fade_seconds: f32,
}

fn note(step: u32) -> f32 {
    let step = step.min(HIGHEST_STEP) as usize;
    let semitones = 12 * (step / SCALE.len()) as u32 + SCALE[step % SCALE.len()];
    LOWEST_NOTE_HZ * (semitones as f32 / 12.0).exp2()
}

/// The pitch of a move's points. It rises two steps each time that they double.
pub fn points_hertz(points: u32) -> f32 {
    note((2.0 * (points.max(1) as f32).log2()).round() as u32)
}

/// A struck thing rings at a few multiples of its pitch, each with a share of the level and of the fade.
fn struck(tone: Tone, overtones: &[[f32; 3]]) -> Vec<Tone> {
    let overtone = |&[multiple, level, fade]: &[f32; 3]| Tone {
        hertz: tone.hertz * multiple,
        level: tone.level * level,
        fade_seconds: tone.fade_seconds * fade,
        ..tone
    };
    overtones.iter().map(overtone).chain([tone]).collect()
}

fn wood(hertz: f32, level: f32, fade_seconds: f32) -> Vec<Tone> {
    const OVERTONES: [[f32; 3]; 4] = [
        [0.31, 0.5, 1.5],
        [1.72, 0.7, 0.6],
        [2.93, 0.5, 0.35],
        [5.1, 0.3, 0.15],
    ];
    let start_seconds = 0.0;
    struck(
        Tone {
            start_seconds,
            hertz,
            level,
            fade_seconds,
        },
        &OVERTONES,
    )
}

fn marimba(start_seconds: f32, hertz: f32, level: f32, fade_seconds: f32) -> Vec<Tone> {
    const OVERTONES: [[f32; 3]; 2] = [[2.0, 0.12, 0.6], [4.0, 0.2, 0.25]];
    struck(
        Tone {
            start_seconds,
            hertz,
            level,
            fade_seconds,
        },
        &OVERTONES,
    )
}

/// The sky's chord, strummed. Each claim starts it one note higher.
fn chord(sky: Sky, claims: usize) -> Vec<Tone> {
    const HIGHEST_START: usize = 6;
    let notes = CHORDS[sky.number()];
    let start = claims.saturating_sub(1).min(HIGHEST_START);
    let strike = |place: usize| {
        let step = start + place;
        let semitones = notes[step % notes.len()] + 12 * (step / notes.len()) as i32;
        let hertz = LOWEST_NOTE_HZ * (semitones as f32 / 12.0).exp2();
        marimba(0.03 + 0.045 * place as f32, hertz, 0.032, 0.3)
    };
    (0..notes.len()).flat_map(strike).collect()
}

fn tones(sound: Sound, rng: &mut Rng) -> Vec<Tone> {
    /// A real die never lands twice alike. Its pitch strays by up to this many hundredths.
    const STRAY: usize = 7;
    let stray = 1.0 + (rng.below(2 * STRAY + 1) as f32 - STRAY as f32) / 100.0;
    match sound {
        Sound::Clack => wood(720.0 * stray, 0.1 * stray, 0.014),
        Sound::Knock => wood(290.0 * stray, 0.1, 0.026),
        Sound::Thud => marimba(0.0, 105.0, 0.17, 0.04),
        Sound::Ratchet => {
            let tooth = |place: u8| {
                marimba(
                    0.055 * f32::from(place),
                    190.0 + 22.0 * f32::from(place),
                    0.04,
                    0.012,
                )
            };
            (0..6).flat_map(tooth).collect()
        }
        Sound::Boom => [
            marimba(0.0, 78.0, 0.13, 0.09),
            wood(210.0 * stray, 0.05, 0.03),
        ]
        .concat(),
        Sound::Weld => [
            marimba(0.06, note(8), 0.05, 0.2),
            marimba(0.14, note(11), 0.05, 0.3),
        ]
        .concat(),
        Sound::Points(points) => marimba(0.05, points_hertz(points), 0.075, 0.11),
        Sound::Claim(sky, count) => chord(sky, count),
        Sound::Miss => [
            marimba(0.05, 185.0, 0.07, 0.05),
            marimba(0.14, 156.0, 0.07, 0.07),
        ]
        .concat(),
        Sound::Win => {
            let rising = [(0.2, 5), (0.29, 7), (0.38, 8), (0.47, 10)];
            rising
                .map(|(start, step)| marimba(start, note(step), 0.06, 0.2))
                .concat()
        }
        Sound::Star(3) => [10, 12, 13]
            .map(|step| marimba(0.0, note(step), 0.045, 0.35))
            .concat(),
        Sound::Star(star) => marimba(0.0, note(7 + u32::from(star)), 0.07, 0.16),
    }
}

/// One channel at [`SAMPLE_RATE`].
pub fn samples(sound: Sound, gain: f32, rng: &mut Rng) -> Vec<f32> {
    let in_samples = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let mut samples = Vec::new();
    for tone in tones(sound, rng) {
        let start = in_samples(tone.start_seconds);
        let end = start + in_samples(FADES_HEARD * tone.fade_seconds);
        samples.resize(samples.len().max(end), 0.0);
        for (index, sample) in samples[start..end].iter_mut().enumerate() {
            let time = index as f32 / SAMPLE_RATE as f32;
            let envelope = (time / ATTACK_SECONDS).min(1.0) * (-time / tone.fade_seconds).exp();
            *sample += gain * tone.level * envelope * (TAU * tone.hertz * time).sin();
        }
    }
    samples
}
