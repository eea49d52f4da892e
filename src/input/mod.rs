//! Text to cases, with errors that point at a line. `docs/input.md` states the rules.
//!
//! Reading has three steps. [`lines`] and [`line`] classify each line that has a digit. [`opening`]
//! and [`blocks`] group those lines into blocks. [`cells`] and [`cases`] then accept each block as a
//! case, skip it as a note, or refuse it.

mod blocks;
mod case;
mod cases;
mod cells;
mod comments;
mod decode;
mod error;
mod header;
mod line;
mod lines;
mod messages;
mod number;
mod opening;
mod words;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use case::Case;
pub(crate) use cases::Reading;
pub(crate) use decode::{decode, plain_form, printable};
pub use error::ReadError;
pub(crate) use error::{Cause, MAX_BYTES};
pub(crate) use number::{NumberError, read_number};

/// Finds every case in `bytes`, whatever their encoding and whatever text stands around them.
///
/// The list is never empty. A case that starts and then breaks fails the whole read.
///
/// ```
/// let cases = dicewalk::read_cases("Input:\n2 3 9\n3 3 1\n4 3 9\n".as_bytes())?;
/// assert_eq!((cases[0].board().cols(), cases[0].moves()), (3, Some(9)));
/// # Ok::<(), dicewalk::ReadError>(())
/// ```
pub fn read_cases(bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
    Ok(read(bytes)?.cases)
}

/// The cases, and the notes that were skipped beside them.
pub(crate) fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    cases::find(&decode::decode_plain(bytes).ok_or(Cause::NotText)?)
}

/// Reads `source` to its end, or until it passes the size limit.
pub(crate) fn read_from(source: impl Read, size_hint: u64) -> Result<Reading, ReadError> {
    if size_hint > MAX_BYTES as u64 {
        return Err(Cause::TooManyBytes.into());
    }
    let mut bytes = Vec::with_capacity(size_hint as usize + 1);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    read(&bytes)
}

pub(crate) fn read_path(path: &Path) -> Result<Reading, ReadError> {
    let file = open(path)?;
    let size = file.metadata()?.len();
    read_from(file, size)
}

/// Opens a file that the user named. Windows would call a folder "permission denied".
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    File::open(path)
}

#[cfg(test)]
mod tests;
