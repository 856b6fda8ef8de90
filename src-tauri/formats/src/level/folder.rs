//! The files that a level names, which are found from its own folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::Fault;
use crate::{Error, Result};

pub struct Folder<'a> {
    /// Nothing for a level that was pasted or piped.
    path: Option<&'a Path>,
    /// All that were named, whether or not they could be read.
    pub files: Vec<PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self { path, files: Vec::new() }
    }

    /// Hands a file of up to `megabytes` to `parse`. Any error names the file.
    pub fn read<T>(
        &mut self,
        file: &str,
        megabytes: u64,
        parse: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<T> {
        let parsed = self.load(file, megabytes).and_then(|bytes| parse(&bytes));
        parsed.map_err(|error| Fault::Sibling { file: file.into(), error: error.into() }.into())
    }

    fn load(&mut self, file: &str, megabytes: u64) -> Result<Vec<u8>> {
        let path = self.path.ok_or(Fault::NoFolder)?.join(file);
        self.files.push(path.clone());
        let metadata = fs::metadata(&path)?;
        // A pipe or a device may never end.
        if !metadata.is_file() {
            return Err(Fault::NotAFile.into());
        }
        if metadata.len() > megabytes * 1_000_000 {
            return Err(Error::TooLarge { megabytes });
        }
        crate::load(&path)
    }
}
