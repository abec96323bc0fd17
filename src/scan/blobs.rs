//! The connected parts of a two-tone picture.

use std::ops::Range;

/// Neighbouring pixels of one row and tone.
#[derive(Clone)]
pub(super) struct Run {
    pub y: usize,
    pub xs: Range<usize>,
}

pub(super) struct Blob {
    pub is_set: bool,
    /// From top to bottom. There is at least one.
    pub runs: Vec<Run>,
}

impl Blob {
    pub fn area(&self) -> usize {
        self.runs.iter().map(|run| run.xs.len()).sum()
    }

    pub fn xs(&self) -> Range<usize> {
        let span =
            |all: Range<usize>, run: &Run| all.start.min(run.xs.start)..all.end.max(run.xs.end);
        self.runs.iter().fold(self.runs[0].xs.clone(), span)
    }

    pub fn ys(&self) -> Range<usize> {
        self.runs[0].y..self.runs[self.runs.len() - 1].y + 1
    }
}

/// The blobs of both tones that have at least so many pixels. Set pixels also join at corners.
pub(super) fn blobs(mask: &[bool], width: usize, least_area: usize) -> Vec<Blob> {
    let mut runs: Vec<(Run, bool)> = Vec::new();
    let mut parents = Vec::new();
    let mut above = 0..0;
    for (y, row) in mask.chunks(width).enumerate() {
        let (first, mut x) = (runs.len(), 0);
        for pixels in row.chunk_by(|left, right| left == right) {
            let (xs, is_set, this) = (x..x + pixels.len(), pixels[0], runs.len());
            x = xs.end;
            parents.push(this);
            while above.start < above.end && runs[above.start].0.xs.end < xs.start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&other| runs[other].0.xs.start <= xs.end) {
                let (run, other_is_set) = &runs[other];
                let shares_a_side = run.xs.start < xs.end && xs.start < run.xs.end;
                if *other_is_set == is_set && (is_set || shares_a_side) {
                    let roots = [root(&mut parents, this), root(&mut parents, other)];
                    parents[roots[0].max(roots[1])] = roots[0].min(roots[1]);
                }
            }
            runs.push((Run { y, xs }, is_set));
        }
        above = first..runs.len();
    }

    let mut areas = vec![0; runs.len()];
    for (index, (run, _)) in runs.iter().enumerate() {
        areas[root(&mut parents, index)] += run.xs.len();
    }
    let (mut blobs, mut blob_of_root) = (Vec::new(), vec![0; runs.len()]);
    for (index, (run, is_set)) in runs.into_iter().enumerate() {
        let root = root(&mut parents, index);
        if areas[root] < least_area {
            continue;
        }
        if root == index {
            blob_of_root[root] = blobs.len();
            blobs.push(Blob { is_set, runs: Vec::new() });
        }
        blobs[blob_of_root[root]].runs.push(run);
    }
    blobs
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
