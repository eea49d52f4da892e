//! Text to cases, with errors that point at a line. `docs/input.md` states the rules.

mod case;
mod cases;
mod decode;
mod error;
mod lines;
mod words;

use std::io::Read;

pub use case::Case;
pub(crate) use decode::decode;
pub(crate) use error::Cause;
pub use error::ReadError;

/// Room for the largest board in UTF-16 with a comma and a space after every cell.
pub(crate) const MAX_BYTES: usize = 128 << 20;
pub(crate) const MAX_CASES: usize = 100_000;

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
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooManyBytes.into());
    }
    cases::find(&decode::simplify(decode(bytes)))
}

/// Reads `source` to its end, or until it passes the size limit.
pub(crate) fn read_from(source: impl Read, size_hint: u64) -> Result<Vec<Case>, ReadError> {
    if size_hint > MAX_BYTES as u64 {
        return Err(Cause::TooManyBytes.into());
    }
    let mut bytes = Vec::with_capacity(size_hint as usize + 1);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    read_cases(&bytes)
}

pub(crate) fn read_file(path: &std::path::Path) -> Result<Vec<Case>, ReadError> {
    let file = std::fs::File::open(path)?;
    let size = file.metadata()?.len();
    read_from(file, size)
}

#[cfg(test)]
mod tests;
