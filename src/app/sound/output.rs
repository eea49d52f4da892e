//! The thread that plays sounds. The device is open only while there is something to hear, so that
//! the game can sleep, and a device that goes away is looked for again later.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;

#[cfg(target_os = "linux")]
use super::pulse::Device;
use super::synth::{self, SAMPLE_RATE, Sound};
#[cfg(not(target_os = "linux"))]
use super::system::Device;
use crate::generate::Rng;

/// A sound and its gain, from 0 to 1.
pub type Cue = (Sound, f32);

/// The device is closed after this long with no cue. It is longer than the longest sound.
const IDLE: Duration = Duration::from_secs(4);
/// However busy, the device is opened afresh this often, in case it has changed or gone.
const LONGEST_OPEN: Duration = Duration::from_secs(300);
const RETRY: Duration = Duration::from_secs(3);

pub fn start() -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    std::thread::spawn(move || serve(&cues));
    sender
}

fn serve(cues: &Receiver<Cue>) {
    let mut rng = Rng::new(0);
    let (Some(mono), Some(rate)) = (NonZero::new(1), NonZero::new(SAMPLE_RATE)) else {
        return;
    };
    // A cue that finds the device gone, or due to be opened afresh, is played on the next one.
    let mut waiting = None;
    while let Some(first) = waiting.take().or_else(|| cues.recv().ok()) {
        let opened = Instant::now();
        let Some(device) = Device::open(mono, rate) else {
            std::thread::sleep(RETRY);
            cues.try_iter().for_each(drop);
            continue;
        };
        let mut next = Some(first);
        while let Some((sound, gain)) = next {
            let samples = synth::samples(sound, gain, &mut rng);
            device.mixer().add(SamplesBuffer::new(mono, rate, samples));
            next = cues.recv_timeout(IDLE).ok();
            if !device.is_alive() || opened.elapsed() > LONGEST_OPEN {
                waiting = next.take();
            }
        }
    }
}
