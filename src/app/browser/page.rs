//! What the page's scripts provide, as the global object `page`. `web/src/main.js` assembles it.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub fn uptime() -> f64;
    pub fn random() -> u64;
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;
    #[wasm_bindgen(js_name = keyPlace)]
    pub fn key_place() -> Option<String>;
    pub fn describe(language: &str, title: &str, lines: Vec<String>);
    pub fn fail(cause: &str);
    pub fn visit(address: &str);

    #[wasm_bindgen(js_name = requestFrame)]
    pub fn request_frame();
    /// Shows this rectangle of the canvas's pixels.
    pub fn paint(pixels: &[u8], x: i32, y: i32, width: u32, height: u32);

    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(wanted: &str);
    pub fn download(name: &str, bytes: &[u8]);

    pub fn start(order: &str) -> u32;
    pub fn stop(run: u32);

    pub fn read(name: &str) -> Option<String>;
    pub fn size(name: &str) -> Option<usize>;
    #[wasm_bindgen(js_name = ownGame)]
    pub fn own_game() -> Option<String>;
    #[wasm_bindgen(js_name = setOwnGame)]
    pub fn set_own_game(id: &str);
    pub fn list(folder: &str) -> Vec<String>;
    /// Stores the text, or removes the name. Returns the name of the browser's error, if any.
    pub fn write(name: &str, text: Option<&str>) -> Option<String>;
}
