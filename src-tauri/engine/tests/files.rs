//! Replacing a file safely.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use bfs_maze_engine::files::write_atomically;
use bfs_maze_engine::{Error, Result};

fn write(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, |out| Ok(out.write_all(text.as_bytes())?))
}

#[test]
fn writing_follows_a_link_and_respects_a_read_only_file() {
    let folder = tempfile::tempdir().unwrap();
    let [real, link] = ["real.maze", "link.maze"].map(|name| folder.path().join(name));
    fs::write(&real, "old").unwrap();
    symlink(&real, &link).unwrap();

    write(&link, "new").unwrap();
    assert!(link.is_symlink());

    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    let refused = write(&real, "newer");
    assert!(matches!(refused, Err(Error::Io { detail, .. }) if detail == "permission denied"));
    assert_eq!(fs::read_to_string(&real).unwrap(), "new");
}
