//! Lanes for any processor, in four plain words. Where there are 128-bit vectors (SSE2, NEON), the
//! compiler keeps the four in one.

use super::lanes::{ALL_DIGITS, FIRST_BOX, Lanes, operator};

/// A word to a band and ten bits to a box; the fourth word holds rubbish that is never read. A box's
/// tenth bit is kept clear, to catch a carry before it reaches the next box.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Words([u32; 4]);

const ONES: u32 = 1 | 1 << 10 | 1 << 20;
const CARRIES: u32 = ONES << 9;
/// Adding this takes one from each box's number, and carries unless the number was 0.
const DIGITS: u32 = CARRIES - ONES;

#[inline(always)]
fn zip(a: [u32; 4], b: [u32; 4], join: impl Fn(u32, u32) -> u32) -> [u32; 4] {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])]
}

impl Words {
    #[inline(always)]
    fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Words(zip(self.0, self.0, |word, _| change(word)))
    }
}

operator!(Words: BitAnd::bitand, |a, b| zip(a, b, |a, b| a & b));
operator!(Words: BitOr::bitor, |a, b| zip(a, b, |a, b| a | b));
operator!(Words: Add::add, |a, b| zip(a, b, u32::wrapping_add));

impl Lanes for Words {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Words([u32::from(value) * ONES; 4])
    }

    #[inline(always)]
    fn load(codes: &[u8; 82], sets: &[u16; 16]) -> [Self; 9] {
        let set = |index: usize| u32::from(sets[usize::from(codes[index] & 15)]);
        let band = |first| set(first) | set(first + 3) << 10 | set(first + 6) << 20;
        FIRST_BOX.map(|first| Words([band(first), band(first + 27), band(first + 54), 0]))
    }

    #[inline(always)]
    fn to_sets(self) -> [u16; 9] {
        std::array::from_fn(|index| (self.0[index / 3] >> (index % 3 * 10)) as u16 & ALL_DIGITS)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Words(zip(self.0, other.0, |a, b| a & !b))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.map(|word| word & word.wrapping_add(DIGITS))
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        self.map(|word| {
            let empty = !word.wrapping_add(DIGITS) & CARRIES;
            empty.wrapping_sub(empty >> 9)
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }

    #[inline(always)]
    fn band_neighbours(self) -> [Self; 2] {
        [
            self.map(|word| (word >> 10 | word << 20) & DIGITS),
            self.map(|word| (word >> 20 | word << 10) & DIGITS),
        ]
    }

    #[inline(always)]
    fn stack_neighbours(self) -> [Self; 2] {
        let [a, b, c, spare] = self.0;
        [Words([b, c, a, spare]), Words([c, a, b, spare])]
    }

    #[inline(always)]
    fn any_empty(sets: &[Self; 9]) -> bool {
        let mut carried = Words([CARRIES; 4]);
        for set in sets {
            carried = carried & set.map(|word| word.wrapping_add(DIGITS));
        }
        carried.map(|word| word ^ CARRIES).any()
    }

    #[inline(always)]
    fn highest(scores: &[Self; 9]) -> [Self; 9] {
        // Each score is tagged with its place, so that the highest number also says where it is.
        let mut best = 0;
        for (position, lanes) in (0..).zip(scores) {
            for (lane, score) in (0..).zip(lanes.to_sets()) {
                best = best.max(score << 8 | position << 4 | lane);
            }
        }
        let (position, lane) = (usize::from(best >> 4 & 15), usize::from(best & 15));
        let mut masks = [Self::splat(0); 9];
        masks[position].0[lane / 3] = u32::from(ALL_DIGITS) << (lane % 3 * 10);
        masks
    }
}
