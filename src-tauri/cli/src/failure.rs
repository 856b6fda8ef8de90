//! What stops a command, in the words that a person will read.

use std::fmt;
use std::path::Path;

use crate::dash::is_dash;

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Failure {
    message: String,
    pub asked: Option<Asked>,
}

/// A question as `--json` prints it. Each choice is a list of words to add to the command.
#[derive(serde::Serialize)]
pub struct Asked {
    pub question: String,
    pub choices: Vec<Vec<String>>,
}

impl Failure {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), asked: None }
    }

    pub fn asking(self, asked: Asked) -> Self {
        Self { asked: Some(asked), ..self }
    }

    /// For `map_err`: puts the file's name before the error.
    pub fn in_file<E: fmt::Display>(path: &Path) -> impl Fn(E) -> Self {
        move |error| {
            let name = if is_dash(path) { Path::new("standard input") } else { path };
            Self::new(format!("{}: {error}", name.display()))
        }
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}
