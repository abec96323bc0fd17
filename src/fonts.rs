//! The embedded typeface, shared by the window and by printing.

/// Latin and everyday Chinese.
pub(crate) static REGULAR: &[u8] = include_bytes!("../ui/fonts/JiugongSans-Regular.otf");

/// Latin and the characters of the product's own strings.
pub(crate) static BOLD: &[u8] = include_bytes!("../ui/fonts/JiugongSans-Bold.otf");
