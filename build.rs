//! Compiles the markup, and tells the tests whether the public puzzle sets are at hand.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-env-changed=JIUGONG_CORPUS");
    if std::env::var_os("JIUGONG_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
