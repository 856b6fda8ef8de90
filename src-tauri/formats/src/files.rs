//! Writing a file so that it is always the old one or the new one, whole.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use crate::Result;

/// How a file's name begins until it is whole. It leaves out the real name, which may be as long as a name can be.
pub const UNFINISHED: &str = ".bfs-maze.";

/// Lets `write` fill a new file beside `path`, which takes the old one's place only if all went well.
///
/// Renaming needs no leave from the old file and would replace a link to it, so both are seen to here.
pub fn write_atomically<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        found => Some(found?),
    };
    if let Some(old) = &old {
        // The superuser could open even a read-only file.
        if old.permissions().readonly() {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        let file = File::options().write(true).open(path)?;
        if !old.is_file() {
            // A pipe or a device has no old content to spare.
            return write_buffered(&file, write);
        }
    }
    let path = behind_links(path::absolute(path)?);
    let folder = path.parent().unwrap_or(&path);
    let new = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = &old {
        take_after(old, new.as_file());
    }
    let written = write_buffered(new.as_file(), write)?;
    new.as_file().sync_all()?;
    new.persist(&path).map_err(|failure| failure.error)?;
    // Makes the new name outlast a power cut, on the systems that can open a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(written)
}

fn write_buffered<T>(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    let written = write(&mut out)?;
    out.flush()?;
    Ok(written)
}

/// The file that a link leads to, even if it is not there yet.
fn behind_links(mut path: PathBuf) -> PathBuf {
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}

/// Gives `new` the owner and the permissions of `old`, as far as this user and this disk allow.
fn take_after(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid()))).ok();
    }
    new.set_permissions(old.permissions()).ok();
}
