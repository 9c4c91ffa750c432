//! The random numbers behind samples. Users keep seeds, so what this draws must never change.

use crate::board::IMAGES;
use crate::runtime::{Random, Result, Watch, memory};

/// What one sample has drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct DrawnNumber {
    /// The sample's place in the result.
    pub sample: usize,
    /// The number of its solution within its part.
    pub number: u128,
    /// Which of the solution's images to take, if the parts hold only some of each class.
    pub image: usize,
}

/// The parts that draws fell in, rising, and the draws of each in no order.
#[derive(Default)]
pub(super) struct Draws {
    pub parts: Vec<usize>,
    by_part: Vec<Vec<DrawnNumber>>,
}

impl Draws {
    /// Draws `count` numbers below the sum of `values`. Returns `None` if that is zero.
    pub fn new(
        mut values: Vec<u128>,
        count: usize,
        seed: u64,
        watch: &mut Watch,
    ) -> Result<Option<Self>> {
        let mut total = 0;
        for start in &mut values {
            total += std::mem::replace(start, total);
        }
        if total == 0 {
            return Ok(None);
        }
        let (starts, mut by_part) = (values, std::collections::BTreeMap::new());
        for sample in 0..count {
            watch.tick(16)?;
            let random = &mut Random::stream(seed, sample as u64);
            let (number, image) = (exactly_below(total, random), random.below(IMAGES));
            let part = starts.partition_point(|&start| start <= number) - 1;
            let draw = DrawnNumber { sample, number: number - starts[part], image };
            memory::push(by_part.entry(part).or_default(), draw)?;
        }
        let (parts, by_part) = by_part.into_iter().unzip();
        Ok(Some(Self { parts, by_part }))
    }

    /// The draws of `parts[place]`, by rising number.
    pub fn sorted(&self, place: usize, watch: &mut Watch) -> Result<Vec<DrawnNumber>> {
        let draws = &self.by_part[place];
        // The numbers are spread evenly, so this first pass leaves the sorts short enough to stop.
        let most = draws.iter().map(|draw| draw.number).max().unwrap_or(0);
        let shift = most.max(1).ilog2().saturating_sub((draws.len() >> 12).max(1).ilog2());
        let mut buckets = vec![Vec::new(); (most >> shift) as usize + 1];
        for &draw in draws {
            watch.tick(1)?;
            memory::push(&mut buckets[(draw.number >> shift) as usize], draw)?;
        }
        let mut sorted = Vec::new();
        memory::reserve(&mut sorted, draws.len())?;
        for mut bucket in buckets {
            watch.tick(8 * bucket.len())?;
            bucket.sort_unstable_by_key(|draw| draw.number);
            sorted.extend(bucket);
        }
        Ok(sorted)
    }
}

/// Draws again until the number is in range, since scaling it would favour some.
fn exactly_below(bound: u128, random: &mut Random) -> u128 {
    loop {
        let bits = u128::from(random.next()) << 64 | u128::from(random.next());
        let number = bits >> bound.leading_zeros();
        if number < bound {
            return number;
        }
    }
}
