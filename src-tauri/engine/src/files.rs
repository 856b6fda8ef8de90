//! Writing a file so that it is always the old one or the new one, whole.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::Result;

/// Lets `write` fill a new file beside `path`, which takes the old one's place only if all went well.
pub fn write_atomically<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    // Renaming over a file would replace a link to it and ignore its being read-only, so both are seen to.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    let mut file = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(path)?);
    let written = write(&mut file)?;
    file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
    Ok(written)
}
