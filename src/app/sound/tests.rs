use std::sync::mpsc;

use super::synth::{SAMPLE_RATE, points_hertz, samples};
use super::*;
use crate::app::tests::Player;
use crate::generate::Rng;

fn with_speaker(mut player: Player) -> (Player, mpsc::Receiver<Cue>) {
    let (sender, cues) = mpsc::channel();
    player.app.insert_resource(Speaker(sender));
    (player, cues)
}

#[test]
fn a_move_clacks_and_sings_an_edge_knocks_and_mute_stops_it_all() {
    let (mut player, cues) = with_speaker(Player::at(3));
    player.press([KeyCode::Period]).settle();
    let heard: Vec<_> = cues.try_iter().map(|(sound, _)| sound).collect();
    assert_eq!(heard, [Sound::Knock, Sound::Clack, Sound::Points(4)]);
    player.press([KeyCode::KeyQ, KeyCode::Period]).settle();
    assert_eq!(cues.try_iter().count(), 0);
}

#[test]
fn speed_thins_the_sounds_out_and_softens_them() {
    let (mut player, cues) = with_speaker(Player::at(0));
    player
        .press([KeyCode::Equal; 8])
        .press([KeyCode::Space])
        .wait(2.0);
    let gains: Vec<_> = cues
        .try_iter()
        .filter(|cue| cue.0 == Sound::Clack)
        .map(|cue| cue.1)
        .collect();
    assert!((10..=20).contains(&gains.len()), "{gains:?}");
    assert!(gains[1..].iter().all(|&gain| gain < gains[0] / 2.0));
}

#[test]
fn the_note_rises_with_the_points_and_no_two_clacks_are_alike() {
    assert!((1..600_000).all(|points| points_hertz(points) <= points_hertz(points + 1)));
    assert!(
        [1, 4, 15, 60]
            .map(points_hertz)
            .is_sorted_by(|lower, higher| lower < higher)
    );
    let mut rng = Rng::new(0);
    assert_ne!(
        samples(Sound::Clack, 1.0, &mut rng),
        samples(Sound::Clack, 1.0, &mut rng)
    );
}

#[test]
fn nothing_clips_at_full_volume_however_the_sounds_pile_up() {
    use Sound::*;
    let sounds = [
        Clack,
        Points(9),
        Knock,
        Thud,
        Ratchet,
        Boom,
        Weld,
        Claim(default(), 3),
        Miss,
        Win,
        Star(3),
    ];
    for gap_seconds in [0.02, 0.12, 0.31] {
        let mut rng = Rng::new(1);
        let mut thinning = Thinning::default();
        let mut mix = vec![0.0_f32; 5 * SAMPLE_RATE as usize];
        for step in 0..(1.5 / gap_seconds) as u32 {
            let now = f64::from(step) * gap_seconds;
            for sound in sounds {
                let Some(gain) = thinning.admit(sound, now) else {
                    continue;
                };
                let start = (now * f64::from(SAMPLE_RATE)) as usize;
                for (sum, sample) in mix[start..].iter_mut().zip(samples(sound, gain, &mut rng)) {
                    *sum += sample;
                }
            }
        }
        let peak = mix.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..1.0).contains(&peak), "{peak}");
    }
}

#[test]
fn each_sky_has_its_own_chord() {
    use crate::app::scene::Sky;
    let chord = |sky| samples(Sound::Claim(Sky::numbered(sky), 1), 1.0, &mut Rng::new(0));
    let chords: Vec<_> = (0..Sky::COUNT).map(chord).collect();
    assert!((1..Sky::COUNT).all(|sky| !chords[..sky].contains(&chords[sky])));
}
