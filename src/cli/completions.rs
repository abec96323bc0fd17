use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Context, Status, Stop, write_stdout};

/// Print a script that teaches a shell to complete these commands
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jiugong-cli completions bash > ~/.local/share/bash-completion/completions/jiugong-cli
  jiugong-cli completions fish > ~/.config/fish/completions/jiugong-cli.fish")]
pub(super) struct Completions {
    /// The shell that will run it
    shell: Shell,
}

impl Completions {
    pub(super) fn run(&self, context: &Context) -> Result<Status, Stop> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "jiugong-cli", &mut script);
        write_stdout(&script, context.lang).map(|()| Status::AllRead)
    }
}
