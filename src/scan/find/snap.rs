//! Moving a mesh onto a killer's grid lines. Following lines is led astray by the cages' outlines,
//! but those lie alike on both sides of a line, so the line is where the ink is most symmetric.

use std::array::from_fn;
use std::cell::LazyCell;

use image::RgbImage;

use super::perspective::{CrossingFrame, Pin};
use crate::scan::flat::{FlatGrid, spread};
use crate::scan::mesh::Mesh;
use crate::scan::plane::{PixelPoint, mean};
use crate::scan::sides::Side;

/// The ink is taken at places across a side that are this far apart, in cells.
const STEP: f32 = 0.01;
/// In steps: how far a line may be from where it is expected, and its outlines from it.
const SLACK: usize = 12;
const OUTLINES: usize = 16;
/// Likewise for the border, which has an outline on one side only.
const BORDER_SLACK: f32 = 5.0;
const BORDER_WIDTH: usize = 3;
const SHIFTS: usize = 2 * SLACK + 1;
/// How many cells away a crossing still says much about another.
const SMOOTHING: f64 = 3.0;

/// The mesh, and whether its lines are level and plumb.
pub(in crate::scan) fn snapped(picture: &RgbImage, rough: &Mesh) -> (Mesh, bool) {
    let first = moved(picture, smoothed(rough), 2);
    let second = LazyCell::new(|| moved(picture, smoothed(&first), 2));
    match first.ruled().or_else(|| second.ruled()).or_else(|| rough.ruled()) {
        Some(ruled) => (moved(picture, ruled.evenly_spaced(), rough.size), true),
        None => (second.clone(), false),
    }
}

fn smoothed(mesh: &Mesh) -> Mesh {
    let nodes = (0..=mesh.size).flat_map(|row| (0..=mesh.size).map(move |col| (row, col)));
    let pins = nodes.map(|(row, col)| {
        let is_inner = [row, col].iter().all(|line| (1..mesh.size).contains(line));
        let trust = if is_inner { 1.0 } else { 0.15 };
        Pin { node: (col as i32, row as i32), at: mesh.crossing(row, col), trust }
    });
    Mesh::from_fn(mesh.size, |row, col| {
        CrossingFrame::at((col as i32, row as i32), pins.clone(), SMOOTHING).origin
    })
}

/// For each shift across a side, how symmetric the ink is about it.
fn symmetry(grid: &FlatGrid, side: Side) -> [f32; SHIFTS] {
    let [darker, lighter] = grid.papers_beside(side);
    let ink: [f32; SHIFTS + 2 * OUTLINES] = from_fn(|at| {
        let across = (at as f32 - (SLACK + OUTLINES) as f32) * STEP;
        // The start of a side has a sum beside it.
        let grey = mean(spread(0.42, 0.82, 9).map(|along| grid.grey(side.spot(along, across))));
        (darker - grey).max(grey - lighter).max(0.0)
    });
    let is_border = side.line == 0 || side.line == grid.size();
    from_fn(|shift| {
        let (middle, reach) = (shift + OUTLINES, if is_border { BORDER_WIDTH } else { OUTLINES });
        let pairs: f32 = (1..=reach).map(|by| ink[middle - by] * ink[middle + by]).sum();
        let slack = if is_border { BORDER_SLACK } else { 2.0 * SLACK as f32 };
        let nearness = 1.0 / (1.0 + ((shift as f32 - SLACK as f32) / slack).powi(2));
        nearness * (ink[middle].powi(2) + 2.0 * pairs + 20.0).sqrt()
    })
}

/// Moves each crossing as the sides within so many cells of it ask.
fn moved(picture: &RgbImage, mesh: Mesh, reach: usize) -> Mesh {
    let (size, grid) = (mesh.size, FlatGrid::new(picture, mesh));
    let scores = Vec::from_iter(Side::all(size).map(|side| symmetry(&grid, side)));
    let shift = |is_level: bool, line: usize, at: usize| {
        let steps = at.saturating_sub(reach)..(at + reach).min(size);
        let sides = steps.map(|step| &scores[Side { is_level, line, step }.index(size)]);
        let totals: [f32; SHIFTS] = from_fn(|shift| sides.clone().map(|it| it[shift]).sum());
        let best = (0..SHIFTS).max_by(|&one, &other| totals[one].total_cmp(&totals[other]));
        line as f32 + (best.unwrap_or(SLACK) as f32 - SLACK as f32) * STEP
    };
    Mesh::from_fn(size, |row, col| {
        grid.mesh.at(PixelPoint::new(shift(false, col, row), shift(true, row, col)))
    })
}
