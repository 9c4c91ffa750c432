// Counts a list of strips, one at a time in each workgroup. dispatch.rs writes and reads the buffers,
// and schedule.rs writes the constants and the rounds.

struct Unit {
    even_rows: u32,
    // The fuller colour's rows, then the emptier's: the diagonals of the row's first square.
    rows: array<u32, 30>,
}

struct ColumnSet {
    // These are the fuller colour's even columns.
    columns: u32,
    rank: u32,
    images: u32,
}

struct Work {
    count: u32,
    // A workgroup takes at most this many strips.
    each: u32,
    // Three bits are set in this word, which the compiler cannot know.
    three_bits: u32,
    // This is where the bits of the strips whose frontier overflowed start in the results.
    overflow_start: u32,
    // From the high bits down: 16 for the unit, 3 for the pass, and 13 for the set of columns.
    strips: array<u32>,
}

struct Results {
    next_strip: atomic<u32>,
    // Each unit has four sums of 16-bit digits, its finished strips, and a flag for a cell's overflow.
    words: array<atomic<u32>>,
}

@group(0) @binding(0) var<storage, read> units: array<Unit>;
@group(0) @binding(1) var<storage, read> sets: array<ColumnSet>;
@group(0) @binding(2) var<storage, read> work: Work;
@group(0) @binding(3) var<storage, read_write> results: Results;

var<workgroup> digits: array<atomic<u32>, 4>;
var<workgroup> frontier_overflowed: atomic<u32>;
var<workgroup> cell_overflowed: atomic<u32>;
var<workgroup> proofs: atomic<u32>;
var<workgroup> claimed: u32;

fn start_strip(unit: u32) {
    for (var word = thread; word < WORDS; word += THREADS) {
        atomicStore(&cells[word], 0u);
    }
    if thread < N {
        let row = units[unit].rows[thread];
        rows[thread] = Row(row & 255u, row >> 8u, 1u << (row & 255u), 1u << (row >> 8u));
        atomicStore(&widths[thread], 0u);
        atomicStore(&digits[thread & 3u], 0u);
        atomicStore(&tickets[thread & 1u], 0u);
    }
    if thread == 0u {
        atomicStore(&any_cell, 0u);
        atomicStore(&carried, 0u);
        atomicStore(&frontier_overflowed, 0u);
        atomicStore(&cell_overflowed, 0u);
        atomicStore(&proofs, 0u);
    }
    leaves = 0u;
    cell_bits = 0u;
    workgroupBarrier();
}

fn count_strip(unit: u32, columns: ColumnSet) {
    spread(0u, FULLER_ROWS - FULLER_STAGES, FULLER_ON_EVEN, columns.columns);
    start_fuller();
    var rounds = 1u;
    while fuller_round() {
        rounds++;
    }
    if rounds > MOST_ROUNDS {
        atomicStore(&cell_overflowed, 1u);
    }
    workgroupBarrier();
    weigh(columns.rank, units[unit].even_rows);
    if workgroupUniformLoad(&any_cell) == 0u {
        return;
    }

    spread(FULLER_ROWS, N - FULLER_ROWS - EMPTIER_STAGES, EVEN_LINES - FULLER_ON_EVEN, columns.columns ^ ALL_EVEN);
    start_emptier();
    var low = 0u;
    var high = 0u;
    loop {
        found = 0u;
        let more = emptier_round();
        low += found;
        high += u32(low < found);
        if !more { break; }
    }
    atomicAdd(&digits[0], low & 0xffffu);
    atomicAdd(&digits[1], low >> 16u);
    if high != 0u {
        atomicAdd(&digits[2], high);
    }
}

// Mesa's software Vulkan silently ends every loop after its first turn, once a thread has made 65,535
// turns in all. So a loop that still runs after the strip proves that the strip's loops ran in full.
fn prove_loops_run() {
    var turns = 0u;
    for (var bits = work.three_bits; bits != 0u; bits &= bits - 1u) {
        turns++;
    }
    if turns == 3u {
        atomicAdd(&proofs, 1u);
    }
    workgroupBarrier();
}

fn add_digit(unit: u32, digit: u32, images: u32, carry: u32) -> u32 {
    let sum = carry + atomicLoad(&digits[digit]) * images;
    if (sum & 0xffffu) != 0u {
        atomicAdd(&results.words[6u * unit + digit], sum & 0xffffu);
    }
    return sum >> 16u;
}

// This comes after the proof, so it must have no loop.
fn record_strip(strip: u32, unit: u32, images: u32) {
    if atomicLoad(&frontier_overflowed) != 0u {
        atomicOr(&results.words[work.overflow_start + strip / 32u], 1u << (strip % 32u));
    } else if (atomicLoad(&cell_overflowed) | atomicLoad(&carried)) != 0u {
        atomicStore(&results.words[6u * unit + 5u], 1u);
    } else {
        let carry = add_digit(unit, 1u, images, add_digit(unit, 0u, images, 0u));
        add_digit(unit, 3u, images, add_digit(unit, 2u, images, carry));
    }
    atomicAdd(&results.words[6u * unit + 4u], 1u);
}

@compute @workgroup_size(THREADS)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3<u32>) {
    thread = index;
    scratch = group.x * 2u * CAPACITY;
    for (var taken = 0u; taken < work.each; taken++) {
        if thread == 0u {
            claimed = atomicAdd(&results.next_strip, 1u);
        }
        let strip = workgroupUniformLoad(&claimed);
        if strip >= work.count { break; }
        let code = work.strips[strip];
        let unit = code >> 16u;
        let columns = sets[code & 0x1fffu];
        part = (code >> 13u) & (PASSES - 1u);
        start_strip(unit);
        count_strip(unit, columns);
        prove_loops_run();
        if thread == 0u && atomicLoad(&proofs) == THREADS {
            record_strip(strip, unit, columns.images);
        }
    }
}
