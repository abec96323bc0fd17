//! Jiugong's command line.

fn main() -> std::process::ExitCode {
    jiugong::cli::main()
}
