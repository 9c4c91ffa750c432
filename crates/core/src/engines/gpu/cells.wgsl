// A strip's cells: one for each set of odd columns that the fuller colour can leave open.
//
// All the sets are of one size, so the last column need not be told. Where the cells would not fit a
// workgroup's memory, they are PACKED two to a word. If that is not enough, the strip is run in
// several PASSES, each of which keeps one part of the cells.
//
// No sum can overflow unnoticed:
// - The fuller colour has fewer than 2^32 leaves, since its rounds are held to MOST_ROUNDS.
// - So a whole word never wraps, and packed cells add up to the leaves unless one has carried.
// - No cell passes LARGEST_CELL, so a weighed cell fits its place, and a round's sum fits 32 bits.

const ALL_CELLS = 1u << (ODD_LINES - 1u);
const CELLS = ALL_CELLS / PASSES;
const WORDS = CELLS >> PACKED;

var<workgroup> cells: array<atomic<u32>, WORDS>;
var<workgroup> any_cell: atomic<u32>;
// This is the number of leaves, less the sum of the packed cells.
var<workgroup> carried: atomic<u32>;

// This is the part of the cells that the fuller colour fills in this pass.
var<private> part: u32;
var<private> leaves: u32;
var<private> cell_bits: u32;
// This is the sum of the cells that this thread has read in this round.
var<private> found: u32;

fn add_to_cell(open: u32) {
    if (PASSES == 1u) | ((open & (ALL_CELLS - 1u)) / CELLS == part) {
        atomicAdd(&cells[(open & (CELLS - 1u)) >> PACKED], 1u << (16u * (open & PACKED)));
        leaves += PACKED;
    }
}

fn read_cell(open: u32) {
    if (PASSES == 1u) | ((~open & (ALL_CELLS - 1u)) / CELLS == part) {
        let word = atomicLoad(&cells[(open & (CELLS - 1u)) >> PACKED]);
        found += (word >> (16u * (open & PACKED))) & (0xffffffffu >> (16u * PACKED));
    }
}

// The scheme's w(C), for the cell of the odd columns that the fuller colour leaves open.
fn weight(cell: u32, even_rank: u32, limit: u32) -> u32 {
    var top = even_rank;
    if EVEN_LINES == ODD_LINES {
        let last = u32(countOneBits(cell) != EMPTIER_ON_ODD) << (ODD_LINES - 1u);
        let reversed = reverseBits(cell | last) >> (32u - ODD_LINES);
        top = max(top, min(reversed, reversed ^ ALL_ODD));
    }
    return u32(top < limit) + u32(top <= limit);
}

// Weighs a word's cells. Packed ones trade places, as their complements do.
fn weighed(word: u32, even_rank: u32, limit: u32) -> u32 {
    let held = atomicLoad(&cells[word]);
    let cell = part * CELLS + (word << PACKED);
    if PACKED == 0u {
        cell_bits |= held;
        return held * weight(cell, even_rank, limit);
    }
    let low = held & 0xffffu;
    let high = held >> 16u;
    cell_bits |= low | high;
    leaves -= low + high;
    return ((low * weight(cell, even_rank, limit)) << 16u) | (high * weight(cell + 1u, even_rank, limit));
}

// Weighs the cells, and files each under its complement, which the emptier colour leaves open.
fn weigh(even_rank: u32, limit: u32) {
    var seen = 0u;
    for (var word = thread; word < WORDS / 2u; word += THREADS) {
        let other = word ^ (WORDS - 1u);
        let a = weighed(word, even_rank, limit);
        let b = weighed(other, even_rank, limit);
        atomicStore(&cells[word], b);
        atomicStore(&cells[other], a);
        seen |= a | b;
    }
    if seen != 0u {
        atomicStore(&any_cell, 1u);
    }
    if cell_bits > LARGEST_CELL {
        atomicStore(&cell_overflowed, 1u);
    }
    if PACKED == 1u {
        atomicAdd(&carried, leaves);
    }
}
