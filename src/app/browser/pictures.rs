//! Draws the markup's SVG pictures, which Slint cannot do in a page.

use resvg::usvg::{Options, Transform, Tree};
use slint::{Image, SharedPixelBuffer};
use tiny_skia::Pixmap;

use super::surface;

/// Sharp when it is shown at the picture's own size.
pub fn draw(svg: &[u8]) -> Option<Image> {
    let scale = surface::scale();
    let tree = Tree::from_data(svg, &Options::default()).ok()?;
    let (width, height) = tree.size().to_int_size().scale_by(scale)?.dimensions();
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = SharedPixelBuffer::clone_from_slice(pixmap.data(), width, height);
    Some(Image::from_rgba8_premultiplied(pixels))
}
