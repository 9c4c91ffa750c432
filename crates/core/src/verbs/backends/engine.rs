//! The choice of engine for an empty board.

use crate::runtime::names::named_enum;

named_enum! {
    /// What counts an empty board on the CPU. Every engine gives the same total and the same checkpoint.
    ///
    /// The joins and the strips share no search code, so a count by one checks a count by the other.
    ///
    /// ```
    /// use queenside::{Count, Engine};
    ///
    /// for engine in [Engine::Joins, Engine::Strips] {
    ///     assert_eq!(Count::new(12).engine(engine).run()?.total(), 14_200);
    /// }
    /// # Ok::<(), queenside::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Engine else "unknown engine {:?}" {
        /// Each part of the work goes to the engine that is faster on it.
        #[default]
        Auto = "auto",
        /// Lists of partial placements are matched against each other.
        Joins = "joins",
        /// Queens are placed by backtracking, as they are on a GPU.
        Strips = "strips",
    }
}
