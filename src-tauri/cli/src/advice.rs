//! The flag or command that gets past an error in reading a file.

use bfs_maze_formats::text::Fault;
use bfs_maze_formats::{Error, as_typed};

/// The error's own words, and then what to type.
pub fn with_advice(error: Error) -> String {
    format!("{error}{}", advice(&error))
}

fn advice(error: &Error) -> String {
    match error {
        Error::AtLine { error, .. } => advice(error),
        Error::Scenario => r#"; run it with "bfs-maze-cli scen""#.into(),
        Error::WhichWall { values: [a, b] } => {
            format!("; say which with --wall {} or --wall {}", as_typed(a), as_typed(b))
        }
        Error::Text { fault: Fault::TwoStarts { .. } } => ", or pick one with --from".into(),
        Error::Text { fault: Fault::UnknownValue { .. } } => ", or name the walls with --wall".into(),
        _ => String::new(),
    }
}
