//! Compiles the markup, and tells the tests whether the public puzzle sets are at hand.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-env-changed=JIUGONG_CORPUS");
    if std::env::var_os("JIUGONG_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
    #[cfg(feature = "gui")]
    compile_markup();
}

#[cfg(feature = "gui")]
fn compile_markup() {
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // The window tests find elements through it.
        .with_debug_info(true);
    println!("cargo::rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/app.slint", config).expect("the markup compiles");
}
