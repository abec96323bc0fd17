//! The markup's SVG pictures. In a page, Slint hands them to the browser, and its software renderer
//! then panics on them. So `build.rs` has the generated code call [`load`] instead.

use resvg::usvg::{Options, Transform, Tree};
use slint::private_unstable_api::re_exports::Slice;
use slint::{Image, SharedPixelBuffer};
use tiny_skia::Pixmap;

use super::surface;

/// Sharp when it is shown at the picture's own size.
pub fn load(svg: Slice<'static, u8>, _format: Slice<'_, u8>) -> Image {
    draw(&svg, surface::scale()).unwrap_or_default()
}

fn draw(svg: &[u8], scale: f32) -> Option<Image> {
    let tree = Tree::from_data(svg, &Options::default()).ok()?;
    let (width, height) = tree.size().to_int_size().scale_by(scale)?.dimensions();
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = SharedPixelBuffer::clone_from_slice(pixmap.data(), width, height);
    Some(Image::from_rgba8_premultiplied(pixels))
}
