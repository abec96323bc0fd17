//! `jiugong`, the window.

fn main() -> std::process::ExitCode {
    jiugong::app::main()
}
