//! The search behind subsets and fish: a few of nine sets that together have few members.

use super::step::{Flow, GO_ON};

/// Visits each way to choose `size` of the `sets` whose union has at most `limit` members, with a
/// bit for each chosen set and the union. Sets of fewer than `least` members are never chosen.
pub(super) fn choose(
    sets: &[u16; 9],
    size: usize,
    (least, limit): (usize, usize),
    visit: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    let mut usable = 0;
    for (index, &set) in sets.iter().enumerate() {
        usable |= u16::from((least..=limit).contains(&count(set))) << index;
    }
    if count(usable) < size {
        return GO_ON;
    }
    Chooser { sets, limit, visit }.extend(usable, size, 0, 0)
}

/// The number of members. A table, since not every processor that we build for can count bits.
pub(super) fn count(set: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut set = 0usize;
        while set < 512 {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(set & 511)].into()
}

/// The indices of the set bits, lowest first.
pub(super) fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

struct Chooser<'a> {
    sets: &'a [u16; 9],
    limit: usize,
    visit: &'a mut dyn FnMut(u16, u16) -> Flow,
}

impl Chooser<'_> {
    fn extend(&mut self, usable: u16, missing: usize, chosen: u16, union: u16) -> Flow {
        if missing == 0 {
            return (self.visit)(chosen, union);
        }
        let mut fitting = 0;
        for index in members(usable) {
            fitting |= u16::from(count(union | self.sets[index]) <= self.limit) << index;
        }
        if count(fitting) < missing {
            return GO_ON;
        }
        // The highest of the chosen sets needs the others below it.
        let highest = (1..missing).fold(fitting, |rest, _| rest & rest.wrapping_sub(1));
        for index in members(highest) {
            let (bit, union) = (1 << index, union | self.sets[index]);
            self.extend(fitting & (bit - 1), missing - 1, chosen | bit, union)?;
        }
        GO_ON
    }
}
