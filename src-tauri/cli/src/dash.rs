//! A file name of `-`, which stands for standard input or standard output.

use std::path::Path;

pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}
