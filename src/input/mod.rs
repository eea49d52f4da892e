//! Text to cases, with errors that point at a line. `docs/input.md` states the rule.

mod block;
mod case;
mod cases;
mod cells;
mod decode;
mod error;
mod lines;
mod words;

use std::io::{self, Read};
use std::{fs::File, path::Path};

use crate::lang::Lang;
pub use case::Case;
pub(crate) use cases::{Found, Reading};
pub(crate) use decode::{decode, plain_form, printable};
pub use error::ReadError;
pub(crate) use words::{NumberError, read_number};

/// Room for the largest board in UTF-16 with a comma and a space after every cell.
const MAX_BYTES: u64 = 128 << 20;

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

pub(crate) fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let too_many_bytes = |lang: Lang| lang.input_too_many_bytes(MAX_BYTES >> 20);
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::new(too_many_bytes));
    }
    // Pictures, archives and programs soon show two control characters in a row, which no text has.
    let start = decode::plain(decode(&bytes[..bytes.len().min(decode::GUESSED_BYTES)]));
    let is_binary = |pair: &[u8]| pair.iter().all(|byte| matches!(byte, 1..=8 | 14..=26));
    if start.as_bytes().windows(2).any(is_binary) {
        return Err(ReadError::new(Lang::input_not_text));
    }
    cases::find(&decode::plain(decode(bytes)))
}

/// Reads `source` to its end, or until it passes the size limit.
pub(crate) fn read_from(source: impl Read, size_hint: u64) -> Result<Reading, ReadError> {
    let mut bytes = Vec::with_capacity(size_hint.min(MAX_BYTES) as usize + 1);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    read(&bytes)
}

pub(crate) fn read_path(path: &Path) -> Result<Reading, ReadError> {
    let file = open(path)?;
    read_from(&file, file.metadata()?.len())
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
