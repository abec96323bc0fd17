//! The public puzzle sets, and the input files made from them.

use std::path::PathBuf;

use jiugong::grid::Grid;
use jiugong::logic::Rating;
use tempfile::TempDir;

use crate::Result;

pub struct Corpus {
    folder: PathBuf,
    scratch: TempDir,
}

impl Corpus {
    pub fn from_environment() -> Result<Option<Corpus>> {
        match std::env::var_os("JIUGONG_CORPUS").filter(|folder| !folder.is_empty()) {
            Some(folder) => Ok(Some(Corpus { folder: folder.into(), scratch: TempDir::new()? })),
            None => Ok(None),
        }
    }

    pub fn puzzles(&self, set: &str) -> Result<Vec<Grid>> {
        self.lines(set, |puzzle, _| Ok(puzzle))
    }

    pub fn rated_puzzles(&self) -> Result<Vec<(Grid, Rating)>> {
        self.lines("rated", |puzzle, rating| Ok((puzzle, rating.parse()?)))
    }

    /// Writes the puzzles a line each, over the last such file, and gives its path.
    pub fn input_file(&self, puzzles: &[Grid]) -> Result<PathBuf> {
        let path = self.scratch.path().join("puzzles.txt");
        std::fs::write(&path, puzzles.iter().map(|grid| format!("{grid}\n")).collect::<String>())?;
        Ok(path)
    }

    fn lines<T>(&self, set: &str, read: impl Fn(Grid, &str) -> Result<T>) -> Result<Vec<T>> {
        let path = self.folder.join(format!("{set}.txt"));
        let text = std::fs::read_to_string(&path)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines
            .map(|line| line.split_once(' ').unwrap_or((line, "")))
            .map(|(puzzle, rest)| read(puzzle.parse()?, rest))
            .collect()
    }
}
