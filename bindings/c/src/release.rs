//! The functions that free what `hand_over` has made.

use crate::owned::Owned;

macro_rules! release {
    ($($(#[$comment:meta])* $function:ident($name:ident: $type:ty);)+) => {$(
        $(#[$comment])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $function($name: *mut $type) {
            if !$name.is_null() {
                // SAFETY: C gives back the box that `hand_over` gave up, and does not use it again.
                drop(unsafe { Box::from_raw($name.cast::<Owned<$type>>()) });
            }
        }
    )+};
}

release! {
    /// Each function from here on releases a handle, even a search that is not finished, or a report
    /// with all that it points to.
    queenside_puzzle_free(puzzle: crate::puzzle::queenside_puzzle);
    queenside_cancel_free(cancel: crate::cancel::queenside_cancel);
    queenside_options_free(options: crate::options::queenside_options);
    queenside_merged_free(merged: crate::count::queenside_merged);
    queenside_adapters_free(adapters: crate::devices::queenside_adapters);
    queenside_estimate_free(estimate: crate::estimate::queenside_estimate);
    queenside_approximation_free(approximation: crate::estimate::queenside_approximation);
    queenside_solutions_free(solutions: crate::list::queenside_solutions);
    queenside_verdict_free(verdict: crate::check::queenside_verdict);
    queenside_images_free(images: crate::check::queenside_images);
    queenside_heatmap_free(heatmap: crate::explore::queenside_heatmap);
    queenside_samples_free(samples: crate::explore::queenside_samples);
    queenside_hint_free(hint: crate::hint::queenside_hint);
    queenside_explanation_free(explanation: crate::explain::queenside_explanation);
    queenside_totals_free(totals: crate::trace::queenside_totals);
}
