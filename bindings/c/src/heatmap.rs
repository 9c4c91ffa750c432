//! How many solutions have a queen on each square.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use queenside::{Heatmap, Heatmapper, Labels, Report as _};
use queenside_heatmap_format::*;

use crate::arguments::{choice, collect};
use crate::callback::Brake;
use crate::number::queenside_uint128;
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::report::Report;
use crate::settings::{Apply, Settings, supervised};
use crate::sink::{Sink, queenside_write_fn, write_lines};
use crate::status::{guard, queenside_status};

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

/// How to write a heat map.
#[repr(C)]
pub enum queenside_heatmap_format {
    /// Aligned columns.
    QUEENSIDE_HEATMAP_FORMAT_TABLE = 0,
    /// Comma-separated values.
    QUEENSIDE_HEATMAP_FORMAT_CSV = 1,
    /// An array of rows.
    QUEENSIDE_HEATMAP_FORMAT_JSON = 2,
    /// A shaded picture.
    QUEENSIDE_HEATMAP_FORMAT_SVG = 3,
}

type Pointees = (Heatmap, Vec<queenside_uint128>);

/// Computes a puzzle's heat map. Without a solution, it is all zeros.
///
/// Options: threads, progress, timeout.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_heatmap_new(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    heatmap: Option<&mut MaybeUninit<*mut queenside_heatmap>>,
) -> queenside_status {
    Report::hand_over(heatmap, "heatmap", || {
        let settings = Settings::of(options, &["threads", "progress", "timeout"])?;
        let brake = &Brake::new(settings.cancel);
        let job = supervised!(Heatmapper::new(board(puzzle)?), settings, brake)
            .apply(settings.timeout, Heatmapper::timeout);
        let map = brake.outcome(job.run())?;
        let counts = collect(map.counts().iter().map(|&count| count.into()))?;
        let fields = queenside_heatmap {
            size: map.size() as usize,
            counts: counts.as_ptr(),
            total: map.total().into(),
        };
        let pointees: Pointees = (map, counts);
        Ok(Report::new(fields, pointees))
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
        let (map, _): &Pointees = unsafe { Report::pointees(heatmap, "heatmap") }?;
        let format = choice(
            format,
            "queenside_heatmap_format",
            &[
                (QUEENSIDE_HEATMAP_FORMAT_TABLE as i32, "table"),
                (QUEENSIDE_HEATMAP_FORMAT_CSV as i32, "csv"),
                (QUEENSIDE_HEATMAP_FORMAT_JSON as i32, "json"),
                (QUEENSIDE_HEATMAP_FORMAT_SVG as i32, "svg"),
            ],
        )?;
        let settings = Settings::of(options, &["base"])?;
        Sink::feed(write, user_data, &settings.cancel, |sink| {
            write_lines(sink, map.write(format, &Labels::new(settings.base.unwrap_or_default()))?)
        })
    })
}

/// Releases a heat map, with its counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_heatmap_free(heatmap: *mut queenside_heatmap) {
    // SAFETY: C gives back what `queenside_heatmap_new` handed over.
    unsafe { Report::free(heatmap) }
}
