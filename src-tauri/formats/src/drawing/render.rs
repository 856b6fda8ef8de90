//! A drawing as pixels, or as a page of a PDF, in the system's fonts.

use std::io;
use std::sync::{Arc, LazyLock};

use bfs_maze_engine::Progress;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Tree, fontdb};

use super::Drawing;
use crate::Result;
use crate::export::Fault;

/// Looked for only when a drawing is first rendered.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    // usvg's last resort is the serif family, which may name a font that is not installed.
    let installed = fonts.faces().find_map(|face| face.families.first().cloned());
    fonts.set_serif_family(installed.map(|(name, _)| name).unwrap_or_default());
    Arc::new(fonts)
});

impl Drawing {
    pub fn pixels(&self) -> Result<Pixmap> {
        let mut pixels = Pixmap::new(self.width as u32, self.height as u32).expect("a drawing has a size");
        resvg::render(&self.tree()?, Transform::identity(), &mut pixels.as_mut());
        Ok(pixels)
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        Ok(self.pixels()?.encode_png().map_err(io::Error::other)?)
    }

    fn tree(&self) -> Result<Tree> {
        let options = Options { fontdb: FONTS.clone(), ..Options::default() };
        let tree = Tree::from_str(&self.svg(), &options).map_err(io::Error::other)?;
        if FONTS.is_empty() || tree.root().children().iter().any(lacks_a_letter) {
            return Err(Fault::NoFont { language: self.language }.into());
        }
        Ok(tree)
    }
}

/// Glyph 0 is the box that a font shows for a letter that it does not have.
fn lacks_a_letter(node: &Node) -> bool {
    let Node::Text(text) = node else { return false };
    text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
}

/// The words stay text, and their fonts go with them.
pub fn pdf(pages: &[Drawing], progress: &Progress) -> Result<Vec<u8>> {
    let mut document = krilla::Document::new();
    for (done, drawing) in pages.iter().enumerate() {
        progress.report(done, pages.len())?;
        let tree = drawing.tree()?;
        let size = krilla::geom::Size::from_wh(drawing.width, drawing.height).expect("a drawing has a size");
        document.start_page_with(PageSettings::new(size)).surface().draw_svg(
            &tree,
            size,
            SvgSettings::default(),
        );
    }
    Ok(document.finish().map_err(io::Error::other)?)
}
