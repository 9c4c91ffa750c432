//! All of a puzzle's solutions at once: where their queens stand, and fair samples of them.

use queenside::{Heatmap, Heatmapper, Sampler};

use crate::prelude::*;

/// Report: on each square, how many solutions have a queen.
#[repr(C)]
pub struct queenside_heatmap {
    /// N, the number of rows and of columns.
    pub size: usize,
    /// N * N counts, row by row.
    pub counts: *const queenside_uint128,
    /// The number of solutions, which each row and each column adds up to.
    pub total: queenside_uint128,
}

numbered! {
    /// How to write a heat map.
    queenside_heatmap_format: &'static str {
        /// Aligned columns.
        QUEENSIDE_HEATMAP_FORMAT_TABLE = 0 => "table",
        QUEENSIDE_HEATMAP_FORMAT_CSV = 1 => "csv",
        /// An array of rows.
        QUEENSIDE_HEATMAP_FORMAT_JSON = 2 => "json",
        /// A shaded picture.
        QUEENSIDE_HEATMAP_FORMAT_SVG = 3 => "svg",
    }
}

/// Computes a puzzle's heat map. Without a solution, it is all zeros.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_heatmap_new(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    heatmap: Option<&mut MaybeUninit<*mut queenside_heatmap>>,
) -> queenside_status {
    hand_over(heatmap, "heatmap", |kept| {
        let job = Heatmapper::new(board(puzzle)?);
        let map = Call::new(options).run(|control| job.control(control).run())?;
        let (size, total) = (map.size() as usize, map.total().into());
        let counts = kept.array(map.counts())?;
        kept.value(map);
        Ok(queenside_heatmap { size, counts, total })
    })
}

/// Writes a heat map in a `queenside_heatmap_format`.
///
/// Options: base, for the picture's labels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_heatmap(
    heatmap: *const queenside_heatmap,
    format: i32,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        // SAFETY: C passes back what `queenside_heatmap_new` handed over.
        let map: &Heatmap = unsafe { source(heatmap, "heatmap") }?;
        let format = choice::<queenside_heatmap_format>(format)?;
        write_report(map, format, options, write, user_data)
    })
}

/// Report: independent solutions, each as likely as any other.
#[repr(C)]
pub struct queenside_samples {
    /// The number of solutions.
    pub count: usize,
    /// N, the number of rows of each.
    pub size: usize,
    /// `count` * `size` columns, one solution after the other.
    pub columns: *const u32,
    /// The seed that was given or drawn.
    pub seed: u64,
}

/// Draws `count` solutions. QUEENSIDE_NONE means that the puzzle has none.
///
/// Options: seed.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_sample(
    puzzle: Option<&queenside_puzzle>,
    count: i64,
    options: Option<&queenside_options>,
    samples: Option<&mut MaybeUninit<*mut queenside_samples>>,
) -> queenside_status {
    hand_over(samples, "samples", |kept| {
        let count = natural(count, "the number of samples")?.try_into().unwrap_or(usize::MAX);
        let call = Call::new(options);
        let sampler =
            Sampler::new(board(puzzle)?).count(count).apply(call.option("seed"), Sampler::seed);
        let drawn = call.run(|control| sampler.control(control).run())?;
        if drawn.len() < count {
            return Err(QUEENSIDE_NONE.into());
        }
        Ok(queenside_samples {
            count,
            size: drawn.size() as usize,
            seed: drawn.seed(),
            columns: kept.value(drawn).columns().as_ptr(),
        })
    })
}

release!(queenside_heatmap_free, heatmap: queenside_heatmap);
release!(queenside_samples_free, samples: queenside_samples);
