//! Reading a file: for the first time, in another way, or because another program has changed it.

use bfs_maze_formats::{self as formats, ReadOptions};

use super::Session;
use crate::document::Document;
use crate::file::{Checksum, File};
use crate::jobs::JobKind;
use crate::question::{Candidate, Decision, Question};
use crate::results::{Changed, Wanted};
use crate::thumbnail::Thumbnail;
use crate::{Error, Notice, Result, Source};

impl Session {
    pub fn open(&mut self, source: Source) {
        self.question = None;
        self.news.take_if(|news| !matches!(news, Ok(Notice::SetAside { .. })));
        let read = move |_: &_| match source.read(&ReadOptions::default()) {
            Err(Error::Below(formats::Error::WhichWall { values })) => {
                values.into_iter().map(|wall| candidate(&source, wall)).collect::<Result<_>>().map(Err)
            }
            read => read.map(Ok),
        };
        self.start_job(JobKind::Open, read, |session, outcome| match outcome {
            Ok(document) => session.propose(document),
            Err(candidates) => session.question = Some(Question::Reading { candidates }),
        });
    }

    /// With no index, the file is not opened.
    pub fn pick_reading(&mut self, index: Option<usize>) {
        if let Some(Question::Reading { candidates }) =
            self.question.take_if(|it| matches!(it, Question::Reading { .. }))
            && let Some(candidate) = index.and_then(|index| candidates.into_iter().nth(index))
        {
            self.propose(candidate.document);
        }
    }

    fn propose(&mut self, read: Document) {
        if self.document.is_unsaved() {
            let name = read.file.as_ref().map(|file| file.name.clone());
            self.question = Some(Question::UnsavedWork { name, read: read.into() });
        } else {
            self.replace_as_agreed(read);
        }
    }

    pub fn decide_open(&mut self, decision: Decision) {
        let asked = self.question.take_if(|it| matches!(it, Question::UnsavedWork { .. }));
        let Some(Question::UnsavedWork { read, .. }) = asked else { return };
        match decision {
            Decision::Cancel => {}
            // The save has just written over what was read.
            Decision::Saved if read.path().is_some() && read.path() == self.document.path() => {}
            // Edits made during the save are asked about in their turn.
            Decision::Saved => {
                self.news = None;
                self.propose(*read);
            }
            Decision::Discard => self.replace_as_agreed(*read),
        }
    }

    /// Reads the imported maze again.
    pub fn correct_reading(&mut self, options: ReadOptions) {
        let Some(source) = Source::of(&self.document) else { return };
        let options = ReadOptions { diagonal: Some(self.maze().diagonal()), ..options };
        self.read_again(source, options, |session, read| {
            if session.history.is_untouched() {
                // A dragged slider should not fill the history, nor move the view.
                session.document = Document { id: session.document.id, ..read? };
                session.changed(Changed::Document);
            } else {
                session.replace(read?);
            }
            Ok(())
        });
    }

    /// Takes in what the disk now holds for `file`. With no edits of ours the disk wins, and with edits on
    /// both sides the person is asked. Unless it `is_in_the_way` of a save, a change is brought up once.
    pub(crate) fn compare_with_disk(&mut self, file: &File, on_disk: Option<Checksum>, is_in_the_way: bool) {
        let (is_leaving, has_edits) =
            (self.is_replacing_maze() || self.question.is_some(), self.document.has_edits());
        let Some(own) = self.document.file.as_mut().filter(|own| *own == file && own.path.is_some()) else {
            return;
        };
        if on_disk.is_none() || on_disk == own.checksum {
            (own.is_lost, own.noticed) = (on_disk.is_none(), None);
        } else if is_in_the_way || !(is_leaving || on_disk == own.noticed) {
            own.noticed = on_disk;
            if has_edits {
                self.question =
                    Some(Question::Conflict { name: own.name.clone(), can_overwrite: own.is_ours });
            } else {
                self.reload();
            }
        }
    }

    /// Ends the question. Saving, if that was the answer, is a command of its own.
    pub fn settle_conflict(&mut self, takes_theirs: bool) {
        if self.question.take_if(|it| matches!(it, Question::Conflict { .. })).is_some() && takes_theirs {
            self.reload();
        }
    }

    fn reload(&mut self) {
        let Some(path) = self.document.path().map(ToOwned::to_owned) else { return };
        let options = self.document.import.as_ref().map(|import| import.options.clone()).unwrap_or_default();
        self.read_again(Source::Path(path), options, |session, read| {
            let Some(file) = &mut session.document.file else { return Ok(()) };
            let (name, old) = (file.name.clone(), session.document.id);
            match read {
                Err(error) => {
                    file.is_lost = true;
                    session.tell(Notice::NotReloaded { name, error });
                }
                Ok(read) if read.maze == session.document.maze => {
                    (session.document.file, session.document.saved_version) =
                        (read.file, Some(session.document.version));
                }
                Ok(read) => {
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
            Ok(())
        });
    }

    /// A path that was showing is found again afterwards.
    fn read_again(
        &mut self,
        source: Source,
        options: ReadOptions,
        land: impl FnOnce(&mut Self, Result<Document>) -> Result<()> + Send + 'static,
    ) {
        let wanted = self.results.wanted;
        self.start_job(
            JobKind::Open,
            move |_| Ok(source.read(&options)),
            move |session, read| {
                session.attempt(|session| land(session, read));
                if wanted != Wanted::Nothing {
                    session.find_path();
                }
            },
        );
        // So that the next reading, should it overtake this one, knows too.
        self.results.wanted = wanted;
    }
}

fn candidate(source: &Source, wall: String) -> Result<Candidate> {
    let document = source.read(&ReadOptions { wall: Some(wall.clone()), ..ReadOptions::default() })?;
    Ok(Candidate { wall, thumbnail: Thumbnail::of(&document.maze), document })
}
