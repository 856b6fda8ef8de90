//! Keeps `ui/js/wire.d.ts`, the page's view of the types that cross to it, in step with Rust.

use std::collections::BTreeMap;
use std::{env, fs};

use bfs_maze_engine::draw::Viewport;
use bfs_maze_engine::export::Target;
use bfs_maze_engine::formats::picture;
use ts_rs::{Config, TS, TypeVisitor};

use crate::commands::files::SaveTo;
use crate::preferences::Preferences;
use crate::recovery::Listing;
use crate::session::{Details, Layer, Tool};
use crate::status::Status;

/// The declaration of each visited type, and of every type that it mentions, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_ours = T::output_path().is_some();
        if is_ours && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_has_the_current_types() {
    let mut declarations = Declarations::default();
    <(Status, Viewport, Preferences, Layer, Tool, SaveTo, Details, Listing, Target, picture::Options)>::visit_generics(
        &mut declarations,
    );
    let header = "// Generated from Rust by `UPDATE_WIRE=1 cargo test --release`.\n".to_owned();
    let text =
        declarations.0.values().fold(header, |text, declaration| text + "\nexport " + declaration + "\n");

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/js/wire.d.ts");
    if env::var_os("UPDATE_WIRE").is_some() {
        fs::write(path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "run this test again with UPDATE_WIRE=1");
}
