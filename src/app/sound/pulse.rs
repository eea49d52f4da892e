//! Sound output on Linux, through PulseAudio or PipeWire. The client is pure Rust.

use std::num::NonZero;
use std::os::unix::net::UnixStream;

use bevy::tasks::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};
use rodio::mixer::{self, Mixer};

const LATENCY_SECONDS: f32 = 0.04;
const COOKIE_BYTES: usize = 256;

/// A server that needs no cookie still refuses an empty one, which is what `Client::from_env` sends
/// when the user has none.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    Client::new_unix(c"dicewalk", socket, Some(cookie)).ok()
}

pub struct Device {
    mixer: Mixer,
    stream: PlaybackStream,
}

impl Device {
    pub fn open(mono: NonZero<u16>, rate: NonZero<u32>) -> Option<Self> {
        let (mixer, mut mixed) = mixer::mixer(mono, rate);
        let fill = move |bytes: &mut [u8]| {
            let (samples, _) = bytes.as_chunks_mut();
            for sample in samples.iter_mut() {
                *sample = mixed.next().unwrap_or(0.0).to_le_bytes();
            }
            size_of_val(samples)
        };
        let latency_samples = (LATENCY_SECONDS * rate.get() as f32) as u32;
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: rate.get(),
            },
            channel_map: ChannelMap::mono(),
            cvolume: Some(protocol::ChannelVolume::norm(1)),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr {
                target_length: latency_samples * size_of::<f32>() as u32,
                ..Default::default()
            },
            flags: StreamFlags {
                adjust_latency: true,
                ..Default::default()
            },
            ..Default::default()
        };
        let client = connect()?;
        let stream = block_on(client.create_playback_stream(params, fill.as_playback_source()));
        Some(Self {
            mixer,
            stream: stream.ok()?,
        })
    }

    pub fn mixer(&self) -> &Mixer {
        &self.mixer
    }

    /// Whether the server still plays. Sounds would pile up in a mixer that nobody drains.
    pub fn is_alive(&self) -> bool {
        block_on(self.stream.timing_info()).is_ok()
    }
}
