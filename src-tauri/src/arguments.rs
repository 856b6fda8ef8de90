//! The file named on the command line, of this start or of a second one.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use tauri::Url;

/// The file that an argument names, by its path or by a `file:` address.
pub fn file(argument: &OsStr, folder: &Path) -> PathBuf {
    let address =
        argument.to_str().filter(|text| text.starts_with("file://")).and_then(|text| Url::parse(text).ok());
    address.and_then(|address| address.to_file_path().ok()).unwrap_or_else(|| folder.join(argument))
}

/// A second start hands its arguments over as UTF-8. So for a path that is not, the program begins again
/// with the file's address, which is.
#[cfg(unix)]
pub fn restart_if_not_utf8() -> Option<std::io::Error> {
    use std::os::unix::process::CommandExt;
    use std::{env, process::Command};

    let argument = env::args_os().nth(1).filter(|it| !it.as_encoded_bytes().starts_with(b"file://"))?;
    let path = std::path::absolute(argument).ok().filter(|path| path.to_str().is_none())?;
    // An address drops `..` by its letters, which is wrong after a link.
    let address = Url::from_file_path(path.parent()?.canonicalize().ok()?.join(path.file_name()?)).ok()?;
    Some(Command::new(env::current_exe().ok()?).arg(address.as_str()).exec())
}
