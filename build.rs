//! Compiles the markup and the Windows icon, and tells the tests whether the public puzzle sets
//! are at hand.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-env-changed=JIUGONG_CORPUS");
    if std::env::var_os("JIUGONG_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
    #[cfg(feature = "gui")]
    {
        compile_markup();
        if target_is("FAMILY", "wasm") {
            draw_pictures_ourselves().expect("the generated code can be changed");
        } else if target_is("OS", "windows") {
            prepare_windows_programs();
        }
    }
}

#[cfg(feature = "gui")]
fn target_is(part: &str, value: &str) -> bool {
    std::env::var(format!("CARGO_CFG_TARGET_{part}")).is_ok_and(|actual| actual == value)
}

#[cfg(feature = "gui")]
fn compile_markup() {
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // The window tests find elements through it.
        .with_debug_info(!target_is("FAMILY", "wasm"));
    println!("cargo::rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/app.slint", config).expect("the markup compiles");
}

/// `src/app/browser/pictures.rs` says why.
#[cfg(feature = "gui")]
fn draw_pictures_ourselves() -> Result<(), Box<dyn std::error::Error>> {
    const SLINTS: &str = "sp :: load_image_from_embedded_data";
    let file = std::path::Path::new(&std::env::var("OUT_DIR")?).join("app.rs");
    let code = std::fs::read_to_string(&file)?;
    assert!(code.contains(SLINTS), "Slint loads pictures in some other way now");
    Ok(std::fs::write(file, code.replace(SLINTS, "crate::app::browser::pictures::load"))?)
}

#[cfg(feature = "gui")]
fn prepare_windows_programs() {
    const ICON: &str = "ui/icons/jiugong.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Jiugong").set("FileDescription", "Jiugong");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the programs will have no icon: {error}");
    }
    // Windows gives the main thread 1 MB, which the markup's nested layouts can overflow.
    let stack = if target_is("ENV", "msvc") { "/STACK:8388608" } else { "-Wl,--stack,8388608" };
    println!("cargo::rustc-link-arg={stack}");
}
