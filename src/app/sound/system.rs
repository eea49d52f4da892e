//! Sound output on Windows and macOS, through the system's default device.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::cpal::{Error, ErrorKind};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub struct Device {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    /// The mixer converts to whatever the device wants.
    pub fn open(_channels: NonZero<u16>, _rate: NonZero<u32>) -> Option<Self> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let builder = builder.with_error_callback(move |error: Error| {
            // The stream plays on after each of these errors.
            let is_passing = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            flag.fetch_or(!is_passing, Ordering::Relaxed);
        });
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, has_failed })
    }

    pub fn mixer(&self) -> &Mixer {
        self.sink.mixer()
    }

    /// Whether the device still plays. Sounds would pile up in a mixer that nobody drains.
    pub fn is_alive(&self) -> bool {
        !self.has_failed.load(Ordering::Relaxed)
    }
}
