//! The closed list of keys.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Size,
    Rules,
    Base,
    Regions,
    Board,
    Queens,
    /// CSPLib's queens, which count from 0.
    Init,
    Blocked,
    /// CSPLib's blocked squares, which count from 1.
    Blocks,
    Diagonals,
    DiagonalCount,
    Sums,
    Differences,
    Answer,
    Ignored,
}

impl Key {
    /// The key that a label spells, in any case and with any signs between its words. The label
    /// may end in its `:`, `=` or `be`.
    pub fn of(label: &str) -> Option<Self> {
        let lower = label.get(..label.len().min(80))?.to_ascii_lowercase();
        let words = lower.split(|sign: char| !sign.is_alphanumeric());
        let name: String =
            words.filter(|word| !["letting", "be", "const"].contains(word)).collect();
        Some(match name.as_str() {
            "n" | "size" | "boardsize" => Self::Size,
            "rules" => Self::Rules,
            "base" => Self::Base,
            "regions" => Self::Regions,
            "board" | "grid" | "puzzle" | "fen" | "columns" => Self::Board,
            "queens" | "queen" | "fixedqueens" | "givens" => Self::Queens,
            "init" => Self::Init,
            "blocks" if !lower.ends_with(':') => Self::Blocks,
            "blocked" | "blocks" | "block" | "blockedsquares" | "blockedcells" => Self::Blocked,
            "diags" => Self::Diagonals,
            "numdiags" => Self::DiagonalCount,
            "excludedsums" => Self::Sums,
            "excludeddifferences" => Self::Differences,
            "solution" | "answer" => Self::Answer,
            "id" | "name" | "title" | "date" | "author" | "seed" | "level" | "difficulty"
            | "comment" | "sep" => Self::Ignored,
            // As in `Solutions for N = 8`.
            _ if lower.trim_end_matches([' ', '=']).ends_with(" n") => Self::Size,
            _ if lower.trim_end_matches([' ', '=']).ends_with("(n") => Self::Size,
            _ => return None,
        })
    }
}
