//! What happens when another program changes the maze's file.

use bfs_maze_engine::formats::ReadOptions;

use super::{Checksum, File, Session, Source};
use crate::status::{JobKind, Notice};

impl Session {
    /// Takes in what the disk now holds for `file`. With no edits of ours the disk wins, and with edits on
    /// both sides the person is asked. Unless it `is_in_the_way` of a save, a change is brought up once.
    pub fn compare_with_disk(&mut self, file: &File, on_disk: Option<Checksum>, is_in_the_way: bool) {
        let is_leaving = self.is_replacing_maze() || !self.candidates.is_empty() || self.waiting.is_some();
        let Some(own) = self.document.file.as_mut().filter(|own| *own == file && own.path.is_some()) else {
            return;
        };
        if on_disk.is_none() || on_disk == own.checksum {
            (own.is_lost, own.noticed) = (on_disk.is_none(), None);
        } else if is_in_the_way || !(is_leaving || on_disk == own.noticed) {
            own.noticed = on_disk;
            if self.document.has_edits() { self.conflict = true } else { self.reload() }
        }
    }

    /// Ends the question. Saving, if that was the answer, is a command of its own.
    pub fn settle_conflict(&mut self, takes_theirs: bool) {
        if std::mem::take(&mut self.conflict) && takes_theirs {
            self.reload();
        }
    }

    fn reload(&mut self) {
        let Some(path) = self.document.path().map(ToOwned::to_owned) else { return };
        let options =
            self.document.import.as_ref().map_or_else(ReadOptions::default, |import| import.options.clone());
        let was_live = self.is_live;
        let read = move |_: &_| Ok(Source::Path(path).read(&options));
        self.start_job(JobKind::Open, read, move |session, read| {
            let Some(file) = &mut session.document.file else { return };
            let name = file.name.clone();
            match read {
                Err(error) => {
                    file.is_lost = true;
                    session.tell(Notice::NotReloaded { name, error });
                }
                Ok(read) if read.maze == session.document.maze => {
                    session.document.file = read.file;
                    session.document.saved_version = Some(session.document.version);
                }
                Ok(read) => {
                    let old = session.document.id;
                    session.replace_as_agreed(read);
                    // Should Undo bring it back, it is no longer what its file holds.
                    session
                        .history
                        .documents()
                        .filter(|it| it.id == old)
                        .for_each(|it| it.saved_version = None);
                    session.tell(Notice::Reloaded { name });
                }
            }
            if was_live {
                session.find_path();
            }
        });
    }
}
