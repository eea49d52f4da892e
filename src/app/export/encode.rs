//! Turns captured frames into the bytes of a PNG or a GIF. It runs off the main thread.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::Receiver;

use bevy::image::Image;
use bevy::math::{URect, UVec2};
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

/// A GIF counts time in hundredths of a second.
const FRAME_HUNDREDTHS: u16 = 4;
pub const FRAME_SECONDS: f32 = FRAME_HUNDREDTHS as f32 / 100.0;
/// The GIF quantiser's setting, from 1 for the best colours to 30 for the quickest.
const QUANTISER_SPEED: i32 = 2;
/// A pixel that has changed by no more than this in any channel is left as it was.
const UNSEEN_CHANGE: u8 = 3;

pub struct Capture {
    pub index: usize,
    pub image: Image,
}

/// How the game follows the encoder, and stops it.
#[derive(Default)]
pub struct EncoderStatus {
    encoded: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl EncoderStatus {
    pub fn encoded(&self) -> usize {
        self.encoded.load(Ordering::Relaxed)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// The frames in order. The graphics card may hand them back in any order.
pub fn in_order(
    captures: Receiver<Capture>,
    status: &EncoderStatus,
) -> impl Iterator<Item = io::Result<RgbImage>> {
    let mut early = BTreeMap::new();
    std::iter::from_fn(move || {
        while !early.contains_key(&status.encoded()) {
            let capture = captures.recv().ok().filter(|_| !status.is_cancelled())?;
            early.insert(capture.index, capture);
        }
        let index = status.encoded.fetch_add(1, Ordering::Relaxed);
        let image = early.remove(&index)?.image.try_into_dynamic();
        Some(
            image
                .map(|image| image.into_rgb8())
                .map_err(io::Error::other),
        )
    })
}

fn no_frame() -> io::Error {
    io::ErrorKind::UnexpectedEof.into()
}

pub fn png(mut frames: impl Iterator<Item = io::Result<RgbImage>>) -> io::Result<Vec<u8>> {
    let frame = frames.next().ok_or_else(no_frame)??;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frame.width(), frame.height());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&frame)?;
    writer.finish()?;
    Ok(bytes)
}

/// Each frame holds only what has changed, which keeps the file small.
pub fn gif(
    mut frames: impl Iterator<Item = io::Result<RgbImage>>,
    width: u32,
) -> io::Result<Vec<u8>> {
    let first = frames.next().ok_or_else(no_frame)??;
    let width = width.min(first.width()).max(1);
    let height = (first.height() * width / first.width().max(1)).clamp(1, u16::MAX.into());
    let resized = |frame: &RgbImage| imageops::resize(frame, width, height, FilterType::Triangle);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])
        .map_err(io::Error::other)?;
    encoder
        .set_repeat(gif::Repeat::Infinite)
        .map_err(io::Error::other)?;

    let mut seen = resized(&first);
    let mut waiting =
        gif::Frame::from_rgb_speed(width as u16, height as u16, &seen, QUANTISER_SPEED);
    for frame in frames {
        waiting.delay = waiting.delay.saturating_add(FRAME_HUNDREDTHS);
        if let Some(change) = changes(&mut seen, &resized(&frame?)) {
            encoder.write_frame(&waiting).map_err(io::Error::other)?;
            waiting = change;
        }
    }
    waiting.delay = waiting.delay.saturating_add(FRAME_HUNDREDTHS);
    encoder.write_frame(&waiting).map_err(io::Error::other)?;
    encoder.into_inner().map_err(io::Error::other)
}

/// A frame that turns `seen` into `next`, and is clear elsewhere. `seen` is brought up to date.
fn changes(seen: &mut RgbImage, next: &RgbImage) -> Option<gif::Frame<'static>> {
    let differs = |old: &Rgb<u8>, new: &Rgb<u8>| {
        let mut channels = old.0.into_iter().zip(new.0);
        channels.any(|(old, new)| old.abs_diff(new) > UNSEEN_CHANGE)
    };
    let pixels = next.enumerate_pixels();
    let changed: Vec<_> = pixels
        .filter(|&(x, y, new)| differs(&seen[(x, y)], new))
        .collect();
    let dot = |&(x, y, _): &(u32, u32, _)| URect::new(x, y, x + 1, y + 1);
    let area = changed
        .iter()
        .map(dot)
        .reduce(|area, dot| area.union(dot))?;

    let mut frame = quantised(changed.iter().map(|&(_, _, &colour)| colour));
    let size = area.size().as_u16vec2();
    let mut indices = vec![frame.transparent?; area.size().element_product() as usize];
    for (&(x, y, &new), &index) in changed.iter().zip(frame.buffer.iter()) {
        let place = UVec2::new(x, y) - area.min;
        indices[(place.y * area.width() + place.x) as usize] = index;
        seen[(x, y)] = new;
    }
    frame.buffer = indices.into();
    frame.left = area.min.x as u16;
    frame.top = area.min.y as u16;
    frame.width = size.x;
    frame.height = size.y;
    frame.dispose = gif::DisposalMethod::Keep;
    Some(frame)
}

/// A frame that starts with `colours`, and whose palette is spent on them alone. Quantising a whole
/// frame would spend it on the clear pixels, and leave smudges wherever something had passed.
fn quantised(colours: impl Iterator<Item = Rgb<u8>>) -> gif::Frame<'static> {
    const ROW_PIXELS: usize = 256;
    /// One part in so many is added as clear pixels, which earns those an entry of their own.
    const CLEAR_SHARE: usize = 24;
    let opaque = |Rgb([red, green, blue]): Rgb<u8>| [red, green, blue, u8::MAX];
    let mut pixels: Vec<_> = colours.map(opaque).collect();
    let rows = (pixels.len() + pixels.len() / CLEAR_SHARE) / ROW_PIXELS + 1;
    pixels.resize(rows * ROW_PIXELS, [0; 4]);
    let bytes = pixels.as_flattened_mut();
    gif::Frame::from_rgba_speed(ROW_PIXELS as u16, rows as u16, bytes, QUANTISER_SPEED)
}

#[test]
fn a_clip_keeps_its_length_and_stores_only_what_changes() {
    let with_dot = |x| {
        let mut frame = RgbImage::from_pixel(40, 20, Rgb([10, 60, 50]));
        frame.put_pixel(x, 5, Rgb([255, 255, 255]));
        Ok(frame)
    };
    let bytes = gif([3, 3, 3, 9].map(with_dot).into_iter(), 800).unwrap();
    let frames = gif::Decoder::new(&bytes[..])
        .unwrap()
        .into_iter()
        .map(Result::unwrap);
    let stored: Vec<_> = frames
        .map(|frame| (frame.left, frame.width, frame.height, frame.delay))
        .collect();
    assert_eq!(
        stored,
        [
            (0, 40, 20, 3 * FRAME_HUNDREDTHS),
            (3, 7, 1, FRAME_HUNDREDTHS)
        ]
    );
}
