//! Remakes the positions that lessons and exercises start from, out of our own generator's puzzles.
//!
//! ```sh
//! cargo run --release --no-default-features --example coach-seeds -- src/coach
//! ```

mod harvest;
mod loosen;
mod refine;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use clap::Parser;
use jiugong::Cancel;
use jiugong::generate::{Request, generate};
use jiugong::logic::{Rating, Technique};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use harvest::Harvest;

/// Ranges of ratings in tenths, and how many puzzles of each make a round.
const ROUND: [(u8, u8, usize); 4] = [(10, 23, 3), (25, 38, 10), (40, 62, 100), (63, 94, 20)];

/// Finds positions in which each technique is the next step.
#[derive(Parser)]
struct Arguments {
    /// Where to write `seeds.txt` and `steps.jsonl`.
    folder: PathBuf,
    /// How long to search. Rare techniques need more rounds.
    #[arg(long, default_value_t = 100)]
    rounds: usize,
    /// How many puzzles to loosen until they need nested chains.
    #[arg(long, default_value_t = 4)]
    loosened: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut harvest = Harvest::default();
    for _ in 0..arguments.rounds {
        for (lowest, highest, count) in ROUND {
            let rating = Some(Rating::from_tenths(lowest)..=Rating::from_tenths(highest));
            let request = Request { rating, ..Request::default() };
            for _ in 0..count {
                harvest.solve(&generate(&request, &mut rng, &Cancel::new())?)?;
            }
        }
    }
    harvest.refine(|seed| refine::refined(seed, &mut rng))?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..arguments.loosened {
        let puzzle = generate(&Request::default(), &mut rng, &Cancel::new())?;
        loosen::until_nested(&puzzle, &mut rng, &mut harvest)?;
    }
    harvest.report();
    write(&harvest, &arguments.folder)
}

fn write(harvest: &Harvest, folder: &Path) -> Result<(), Box<dyn Error>> {
    let (mut seeds, mut steps) = (String::new(), String::new());
    let mut previous = None;
    for seed in harvest.seeds() {
        writeln!(seeds, "{seed}")?;
        let is_first = previous.replace(seed.technique) != Some(seed.technique);
        if is_first && seed.technique >= Technique::DynamicForcingChains {
            writeln!(steps, "{}", serde_json::to_string(&seed.instances(&Cancel::new())?[0])?)?;
        }
    }
    std::fs::write(folder.join("seeds.txt"), seeds)?;
    Ok(std::fs::write(folder.join("steps.jsonl"), steps)?)
}
