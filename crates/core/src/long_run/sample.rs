//! Which units to sample, and what a sample says of the whole.
//!
//! Lay the batches end to end, each as long as its modelled cost. A draw is a point on that line,
//! so it falls on a batch in proportion to its cost, and the estimate stays unbiased however wrong
//! the model is. The draws form independent series. Each series halves the gaps between its points
//! again and again (van der Corput's sequence, from a random start), so it is stratified whenever
//! the time runs out. The scatter between the series gives the interval.

use std::time::Duration;

use crate::runtime::{Cancel, Instant, Random, Result, Workers, memory};
use crate::units::{Backend, Backlog, Batches, Computed, Span, batch_costs};

const SERIES: usize = 16;

/// The 97.5th percentile of Student's t, for 1 to `SERIES - 1` degrees of freedom.
const STUDENT: [f64; SERIES - 1] = [
    12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179, 2.160,
    2.145, 2.131,
];

/// A draw is a whole batch, as in the count, on the boards where time allows enough of those.
fn most_units(size: u32) -> u64 {
    match size {
        ..=22 => u64::MAX,
        23 => 4,
        _ => 1,
    }
}

pub(crate) struct Design {
    batches: Batches,
    /// Entry i is the cost of batch i and all before it.
    ends: Vec<f64>,
    seed: u64,
}

impl Design {
    pub fn new(batches: Batches, seed: u64, cancel: &Cancel) -> Result<Self> {
        let costs = batch_costs(&batches, cancel)?;
        let mut ends = memory::collect(costs.len(), costs.into_iter().map(f64::from))?;
        for batch in 1..ends.len() {
            ends[batch] += ends[batch - 1];
        }
        Ok(Self { batches, ends, seed })
    }

    /// The units of a draw, and one over their chance.
    fn draw(&self, number: usize) -> (Span, f64) {
        let (series, step) = (number % SERIES, (number / SERIES) as u64);
        let point = self.random(2 * series).wrapping_add(step.reverse_bits());
        let whole = self.ends[self.ends.len() - 1];
        let position = point as f64 / 2_f64.powi(64) * whole;
        let batch = self.ends.partition_point(|&end| end <= position).min(self.ends.len() - 1);
        let (span, scale) = (self.batches.span(batch), whole / self.cost(batch));
        let pieces = span.len().div_ceil(most_units(self.batches.size()));
        let piece = self.random(2 * number + 1) % pieces;
        let start = |piece| span.first + piece * span.len() / pieces;
        (Span { first: start(piece), last: start(piece + 1) - 1 }, scale * pieces as f64)
    }

    fn cost(&self, batch: usize) -> f64 {
        self.ends[batch] - batch.checked_sub(1).map_or(0.0, |before| self.ends[before])
    }

    fn random(&self, stream: usize) -> u64 {
        Random::stream(self.seed, stream as u64).next()
    }
}

/// What one draw makes of the whole count, or the sum of that over several.
#[derive(Clone, Copy, Default)]
struct Draw {
    pub units: u64,
    pub count: f64,
    pub core_seconds: f64,
}

#[derive(Default)]
pub(crate) struct Sample {
    /// Each series keeps the number of its draws, and their sum.
    series: [(u32, Draw); SERIES],
    next_draw: usize,
}

impl Sample {
    /// Fewer draws than this give no useful interval.
    const FEWEST_DRAWS: usize = 4;

    /// Starts draws for `time`, and finishes every one: to drop the slow ones would bias the rest.
    pub fn extend(
        &mut self,
        design: &Design,
        backend: &dyn Backend,
        workers: Workers,
        time: Duration,
        mut on_tick: impl FnMut(),
    ) -> Result<()> {
        let (began, first) = (Instant::now(), self.next_draw);
        let span = &|job| {
            let is_wanted = first + job < Self::FEWEST_DRAWS || began.elapsed() < time;
            is_wanted.then(|| design.draw(first + job).0)
        };
        backend.compute(Backlog { length: usize::MAX / 2, span }, workers, &mut |news| {
            for &(job, Computed { value, took }) in news.done {
                let (span, scale) = design.draw(first + job);
                let (count, core_seconds) = (scale * value as f64, scale * took.as_secs_f64());
                self.add(first + job, &Draw { units: span.len(), count, core_seconds });
            }
            on_tick();
            Ok(())
        })?;
        Ok(())
    }

    fn add(&mut self, number: usize, draw: &Draw) {
        let (draws, sum) = &mut self.series[number % SERIES];
        *draws += 1;
        sum.units += draw.units;
        sum.count += draw.count;
        sum.core_seconds += draw.core_seconds;
        self.next_draw = self.next_draw.max(number + 1);
    }

    pub fn units(&self) -> u64 {
        self.series.iter().map(|(_, sum)| sum.units).sum()
    }

    pub fn count(&self) -> f64 {
        mean(&self.by_series(|sum| sum.count))
    }

    pub fn core_seconds(&self) -> f64 {
        mean(&self.by_series(|sum| sum.core_seconds))
    }

    /// Covers the true count 95 times in 100.
    pub fn interval(&self) -> (f64, f64) {
        let counts = self.by_series(|sum| sum.count);
        let (count, freedom) = (mean(&counts), counts.len() - 1);
        let squares: Vec<f64> = counts.iter().map(|one| (one - count).powi(2)).collect();
        let margin = STUDENT[freedom - 1] * (mean(&squares) / freedom as f64).sqrt();
        ((count - margin).max(0.0), count + margin)
    }

    fn by_series(&self, figure: impl Fn(&Draw) -> f64) -> Vec<f64> {
        let begun = self.series.iter().filter(|(draws, _)| *draws > 0);
        begun.map(|(draws, sum)| figure(sum) / f64::from(*draws)).collect()
    }
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Engine;
    use crate::published::published;
    use crate::runtime::vector::VectorPath;
    use crate::units::Scheme;

    /// Computes each batch once, then estimates from those values under many seeds.
    #[test]
    fn the_interval_covers_the_count_about_as_often_as_it_claims() {
        let (size, cancel) = (17, Cancel::new());
        let mut design = Design::new(Batches::new(Scheme::new(size)), 0, &cancel).unwrap();
        let batches = design.batches.clone();
        let backend = crate::verbs::backends::Cpu::new(size, Engine::Auto, VectorPath::fastest());
        let values = backend.values(&Vec::from_iter(batches.spans()), &cancel).unwrap();
        let truth = published("all", size) as f64;
        for draws in [40, 200] {
            let (mut covering, mut counts) = (0, Vec::new());
            for seed in 0..1000 {
                design.seed = seed;
                let mut sample = Sample::default();
                for number in 0..draws {
                    let (span, scale) = design.draw(number);
                    let count = scale * values[batches.number(span).unwrap()] as f64;
                    sample.add(number, &Draw { count, ..Draw::default() });
                }
                let (low, high) = sample.interval();
                covering += u32::from(low <= truth && truth <= high);
                counts.push(sample.count());
            }
            assert!((910..=985).contains(&covering), "{covering} of 1000 from {draws} draws");
            assert!((mean(&counts) / truth - 1.0).abs() < 0.02);
        }
    }

    #[test]
    fn pieces_of_batches_are_drawn_without_bias() {
        let design = Design::new(Batches::new(Scheme::new(23)), 1, &Cancel::new()).unwrap();
        let spans = Vec::from_iter(design.batches.spans());
        // Only the cheap units have a small chance, so weigh each by its batch's cost.
        let share = |number| {
            let (span, scale) = design.draw(number);
            let batch = spans.partition_point(|batch| batch.last < span.first);
            scale * design.cost(batch) * span.len() as f64 / spans[batch].len() as f64
        };
        let whole = mean(&(0..2000).map(share).collect::<Vec<_>>());
        assert!((whole / design.ends.last().unwrap() - 1.0).abs() < 0.01);
    }
}
