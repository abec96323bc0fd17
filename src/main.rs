//! `jiugong`, the window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    jiugong::app::main()
}
