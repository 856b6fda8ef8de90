//! The store of unsaved mazes that were replaced. Each file is a line of JSON for the list, then a
//! recovery file.

use std::fs;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use bfs_maze_formats::Result;
use bfs_maze_formats::files::{UNFINISHED, write_atomically};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::record::{self, Record};
use crate::document::Document;
use crate::file::Checksum;
use crate::thumbnail::Thumbnail;

const MOST_MAZES: usize = 20;
const MOST_BYTES: u64 = 512_000_000;
const MOST_SUMMARY_BYTES: u64 = 1 << 20;
/// No write takes this long, so an unfinished file of this age was left by a killed app.
const ABANDONED: Duration = Duration::from_hours(1);

pub struct Earlier {
    folder: PathBuf,
}

/// What the list shows of one maze.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EarlierMaze {
    /// When it was replaced, in milliseconds since 1970.
    time: u64,
    name: Option<String>,
    is_drawing: bool,
    thumbnail: Thumbnail,
    /// Of the recovery file that follows.
    #[ts(skip)]
    checksum: Checksum,
}

/// A maze in the store, and its file's name there.
#[derive(Serialize, TS)]
pub struct Entry {
    pub id: String,
    maze: EarlierMaze,
    #[serde(skip)]
    bytes: u64,
}

impl Earlier {
    pub fn beside(recovery: &Path) -> Self {
        Self { folder: recovery.join("earlier") }
    }

    /// Newest first.
    pub fn entries(&self) -> Vec<Entry> {
        let mut ids: Vec<String> = self.names().filter(|name| !name.starts_with(UNFINISHED)).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids.into_iter().filter_map(|id| Some(self.open(id)?.0)).collect()
    }

    pub fn read(&self, id: &str) -> Option<Document> {
        let (entry, rest) = self.open(self.names().find(|name| name == id)?)?;
        Some(record::read(rest, entry.bytes)?.into_unsaved())
    }

    pub fn add(&self, document: &Document) -> Result<()> {
        let record = Record::of(document, None);
        let maze = EarlierMaze {
            time: SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64,
            name: document.file.as_ref().map(|file| file.name.clone()),
            is_drawing: document.is_drawing(),
            thumbnail: Thumbnail::of(&document.maze),
            checksum: record.checksum()?,
        };
        // Numbered, since the clock may be set back. The process's number keeps two windows apart.
        let last = self.names().filter_map(|name| name.split('-').next()?.parse::<u64>().ok()).max();
        let name = format!("{:010}-{}.bin", last.unwrap_or(0) + 1, std::process::id());
        fs::create_dir_all(&self.folder)?;
        write_atomically(&self.folder.join(name), |out| {
            serde_json::to_writer(&mut *out, &maze).map_err(io::Error::from)?;
            writeln!(out)?;
            Ok(record.write(out)?)
        })?;
        self.prune(MOST_BYTES);
        Ok(())
    }

    /// Beyond the limits, the oldest go. Mazes that a seed gives again go first, so that pressing Another
    /// pushes out no drawing.
    fn prune(&self, most_bytes: u64) {
        let mut entries = self.entries();
        let Some((newest, older)) = entries.split_first_mut() else { return };
        older.sort_by_key(|entry| !entry.maze.is_drawing);
        let (mut count, mut bytes) = (1, newest.bytes);
        for entry in older {
            if entry.maze.checksum != newest.maze.checksum
                && count < MOST_MAZES
                && bytes + entry.bytes <= most_bytes
            {
                (count, bytes) = (count + 1, bytes + entry.bytes);
            } else {
                fs::remove_file(self.folder.join(&entry.id)).ok();
            }
        }
        for path in
            self.names().filter(|name| name.starts_with(UNFINISHED)).map(|name| self.folder.join(name))
        {
            let modified = path.metadata().and_then(|metadata| metadata.modified());
            if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED)) {
                fs::remove_file(path).ok();
            }
        }
    }

    fn names(&self) -> impl Iterator<Item = String> {
        fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .filter_map(|file| file.ok()?.file_name().into_string().ok())
    }

    /// The entry, and the recovery file that follows it.
    fn open(&self, id: String) -> Option<(Entry, impl BufRead)> {
        let file = fs::File::open(self.folder.join(&id)).ok()?;
        let length = file.metadata().ok()?.len();
        let (mut input, mut line) = (BufReader::new(file), Vec::new());
        input.by_ref().take(MOST_SUMMARY_BYTES).read_until(b'\n', &mut line).ok()?;
        let bytes = length.checked_sub(line.len() as u64)?;
        Some((Entry { id, maze: serde_json::from_slice(&line).ok()?, bytes }, input))
    }
}

#[cfg(test)]
mod tests {
    use bfs_maze_engine::generate::Kind;
    use bfs_maze_formats::Maze;

    use super::*;
    use crate::made::{Made, RecipeForm};

    fn drawing(rows: usize) -> Document {
        Document::unsaved(Maze::empty(rows, 800).unwrap(), None)
    }

    fn rows_in(store: &Earlier) -> Vec<usize> {
        store.entries().iter().map(|entry| store.read(&entry.id).unwrap().maze.grid().rows()).collect()
    }

    #[test]
    fn the_last_twenty_are_kept_once_each() {
        let root = tempfile::tempdir().unwrap();
        let store = Earlier::beside(root.path());
        (1..=23).chain([22]).for_each(|rows| store.add(&drawing(rows)).unwrap());
        assert_eq!(rows_in(&store), [22, 23].into_iter().chain((4..=21).rev()).collect::<Vec<_>>());
        assert!(store.read("../0/work.bin").is_none());
    }

    #[test]
    fn generated_mazes_push_out_no_drawing() {
        let root = tempfile::tempdir().unwrap();
        let store = Earlier::beside(root.path());
        store.add(&drawing(1)).unwrap();
        let form = RecipeForm { kind: Kind::Prim, seed: "1".into(), density: None, loops: 0 };
        for rows in 2..=30 {
            store.add(&drawing(rows).made_from(Some(Made::Recipe { form: form.clone() }))).unwrap();
        }
        assert_eq!(rows_in(&store), (12..=30).rev().chain([1]).collect::<Vec<_>>());
    }

    #[test]
    fn the_oldest_go_above_the_byte_limit() {
        let root = tempfile::tempdir().unwrap();
        let store = Earlier::beside(root.path());
        (1000..1004).for_each(|rows| store.add(&drawing(rows)).unwrap());
        store.prune(250_000);
        assert_eq!(rows_in(&store), [1003, 1002]);
    }
}
