//! Writing a file so that it is always the old one or the new one, whole.

use std::io::{BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::Result;

/// Lets `write` fill a new file beside `path`, which takes the old one's place only if all went well.
pub fn write_atomically<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut file = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(path)?);
    let written = write(&mut file)?;
    file.into_inner().map_err(std::io::IntoInnerError::into_error)?.commit()?;
    Ok(written)
}
