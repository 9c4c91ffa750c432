//! The families of puzzles, by which the verbs choose an engine.

/// What sort of problem a puzzle is.
///
/// Every decision that rests on this is a `match` without a wildcard. A new kind then fails to
/// compile until each verb has said what it does, and cannot fall into the classical counter.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// The classical rules, with nothing fixed, blocked or excluded. Only this board has all eight
    /// symmetries, the frozen units and a formula.
    ClassicalEmpty,
    /// The classical rules, with fixed queens, blocked squares or excluded diagonals.
    ClassicalConstrained,
    /// A torus or amazons, with nothing fixed, blocked or excluded. This has all eight symmetries.
    VariantEmpty,
    /// A torus or amazons, with fixed queens, blocked squares or excluded diagonals.
    VariantConstrained,
    /// A board of regions, with or without further constraints.
    Regions,
}
