//! Reads the languages, sets up the linking of the programs, and tells the tests whether the public
//! puzzle sets are at hand.

mod locales;
mod messages;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-env-changed=JIUGONG_CORPUS");
    if std::env::var_os("JIUGONG_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
    #[cfg(feature = "gui")]
    if target_is("OS", "windows") {
        prepare_windows_programs();
    }
    #[cfg(feature = "gui")]
    if target_is("OS", "linux") && can_pack_relocations() {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    locales::generate()
}

/// Packed relocations take over 1 MB off the program and off its memory. The loader of glibc reads
/// them from 2.36 on, and a program needs the glibc that it was built with in any case.
#[cfg(feature = "gui")]
fn can_pack_relocations() -> bool {
    let minor_version = || {
        let answer = std::process::Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
        String::from_utf8(answer.stdout).ok()?.trim().split('.').nth(1)?.parse::<u32>().ok()
    };
    std::env::var("HOST") == std::env::var("TARGET") && minor_version() >= Some(36)
}

#[cfg(feature = "gui")]
fn target_is(part: &str, value: &str) -> bool {
    std::env::var(format!("CARGO_CFG_TARGET_{part}")).is_ok_and(|actual| actual == value)
}

#[cfg(feature = "gui")]
fn prepare_windows_programs() {
    const ICON: &str = "packaging/jiugong.ico";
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
