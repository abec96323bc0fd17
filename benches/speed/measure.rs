//! Timing whole processes.

use std::io::Read;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use wait4::Wait4;

use crate::Result;

/// A program and its first arguments, written with spaces between.
#[derive(Clone)]
pub struct Program {
    path: String,
    arguments: Vec<String>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Program, Self::Err> {
        let mut words = text.split_whitespace().map(str::to_owned);
        Ok(Program {
            path: words.next().ok_or("the command is empty")?,
            arguments: words.collect(),
        })
    }
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }
}

/// Our own command line, from this same build.
pub fn jiugong(subcommand: &str, threads: u8) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jiugong-cli"));
    command.args([subcommand, "--threads", &threads.to_string()]);
    command
}

/// What a command printed, and the least seconds that it took.
pub struct Timing {
    pub output: String,
    /// User and system time, which other work on the machine disturbs less than the clock's.
    pub processor: f64,
    pub clock: f64,
}

/// Runs the commands in turn, round after round, so that a busy spell slows them all alike.
pub fn race(commands: &mut [Command], rounds: usize) -> Result<Vec<Timing>> {
    let mut best = commands.iter_mut().map(time).collect::<Result<Vec<_>>>()?;
    for _ in 1..rounds {
        for (best, command) in best.iter_mut().zip(&mut *commands) {
            let again = time(command)?;
            best.processor = best.processor.min(again.processor);
            best.clock = best.clock.min(again.clock);
        }
    }
    Ok(best)
}

pub fn time(command: &mut Command) -> Result<Timing> {
    let start = Instant::now();
    let spawned = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
    let mut child = spawned.map_err(|error| format!("{command:?}: {error}"))?;
    let mut output = String::new();
    child.stdout.take().ok_or("no pipe")?.read_to_string(&mut output)?;
    let end = child.wait4()?;
    let clock = start.elapsed().as_secs_f64();
    if !end.status.success() {
        return Err(format!("{command:?}: {}", end.status).into());
    }
    let processor = (end.rusage.utime + end.rusage.stime).as_secs_f64();
    Ok(Timing { output, processor, clock })
}

/// The least seconds that `work` takes in this process, over three runs.
pub fn least_seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let runs = (0..3).map(|_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    });
    runs.fold(f64::INFINITY, f64::min)
}
