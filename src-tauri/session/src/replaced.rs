//! The mazes that have left the screen.

use crate::document::Document;

#[derive(Default)]
pub struct Replaced {
    /// The unsaved ones that are not yet in the store of earlier mazes, oldest first.
    unstored: Vec<Document>,
    /// The last drawing among them, until work begins on what took its place.
    pub drawing: Option<u32>,
}

impl Replaced {
    pub fn keep(&mut self, document: &Document) {
        if document.is_unsaved() {
            self.note_stored(document);
            self.unstored.push(Document { import: None, ..document.clone() });
        }
    }

    pub fn next_to_store(&self) -> Option<&Document> {
        self.unstored.first()
    }

    pub fn note_stored(&mut self, document: &Document) {
        self.unstored.retain(|waiting| waiting.version != document.version);
    }
}
