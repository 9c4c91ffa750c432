// Backtracking over one colour of a strip, by all the threads of a workgroup.
//
// The first rows are spread breadth first into a frontier in global memory. For the other rows each
// thread keeps one node a row, in registers, and a stage moves a queen on whenever the stage below it
// is empty. So there is no stack, and every thread runs the same straight code.
//
// A software driver says nothing of speed, so change this only if you can time it on a card.

// Queens on the rows so far, and the squares of the next row that are still to try.
struct Node {
    open: u32,
    sums: u32,
    differences: u32,
    untried: u32,
}

struct Row {
    sum: u32,
    difference: u32,
    sum_bit: u32,
    difference_bit: u32,
}

const ALL_EVEN = (1u << EVEN_LINES) - 1u;
const ALL_ODD = (1u << ODD_LINES) - 1u;

@group(0) @binding(4) var<storage, read_write> frontier: array<vec4<u32>>;

var<workgroup> rows: array<Row, 32>;
// Entry i is the number of nodes that the frontier has on row i.
var<workgroup> widths: array<atomic<u32>, 32>;
var<workgroup> tickets: array<atomic<u32>, 2>;

// Stage 0 holds a node of the last row, stage 1 one of the row before, and so on.
var<private> stages: array<Node, STAGES>;
var<private> stage_rows: array<Row, STAGES>;
var<private> thread: u32;
// This is where the workgroup's part of the frontier starts.
var<private> scratch: u32;

// The frontier that feeds the stages: where it starts, its size, and this thread's next node in it.
var<private> feed_start: u32;
var<private> feed_size: u32;
var<private> ticket: u32;

// `turns` says that the queen is the last on the even columns.
fn child(node: Node, queen: u32, row: Row, next: Row, turns: bool) -> Node {
    let open = select(node.open - queen, ALL_ODD, turns);
    let sums = node.sums + queen * row.sum_bit;
    let differences = node.differences + queen * row.difference_bit;
    return Node(open, sums, differences, open & ~((sums >> next.sum) | (differences >> next.difference)));
}

fn take(stage: u32) -> u32 {
    let untried = stages[stage].untried;
    let rest = untried - 1u;
    stages[stage].untried = untried & rest;
    return untried & ~rest;
}

fn advance(stage: u32, turns: bool) {
    if (stages[stage].untried != 0u) & (stages[stage - 1u].untried == 0u) {
        let queen = take(stage);
        stages[stage - 1u] = child(stages[stage], queen, stage_rows[stage], stage_rows[stage - 1u], turns);
    }
}

fn tally() {
    if stages[0].untried != 0u {
        add_to_cell(stages[0].open ^ take(0u));
    }
}

fn probe() {
    if stages[0].untried != 0u {
        read_cell(stages[0].open ^ take(0u));
    }
}

fn feed(stage: u32, colour: u32) {
    if (stages[stage].untried == 0u) & (ticket < feed_size) {
        let node = frontier[feed_start + ticket];
        stages[stage] = Node(node.x, node.y, node.z, node.w);
        ticket = THREADS + atomicAdd(&tickets[colour], 1u);
    }
}

// Places the queens of `depth` rows from `first` on, breadth first. A frontier that outgrows its
// room is flagged and emptied, so that the rest of the strip takes no time.
fn spread(first: u32, depth: u32, on_even: u32, columns: u32) {
    var width = 1u;
    for (var level = 0u; level < depth; level++) {
        let row = first + level;
        for (var i = thread; i < width; i += THREADS) {
            var packed = vec4(columns, 0u, 0u, columns);
            if level > 0u {
                packed = frontier[scratch + (level & 1u) * CAPACITY + i];
            }
            let node = Node(packed.x, packed.y, packed.z, packed.w);
            for (var untried = node.untried; untried != 0u; untried &= untried - 1u) {
                let next = child(node, untried & (0u - untried), rows[row], rows[row + 1u], level + 1u == on_even);
                if next.untried != 0u {
                    let at = min(atomicAdd(&widths[row], 1u), CAPACITY - 1u);
                    frontier[scratch + (~level & 1u) * CAPACITY + at] =
                        vec4(next.open, next.sums, next.differences, next.untried);
                }
            }
        }
        storageBarrier();
        workgroupBarrier();
        width = atomicLoad(&widths[row]);
        if width > CAPACITY {
            atomicStore(&frontier_overflowed, 1u);
            width = 0u;
        }
    }
    feed_start = scratch + (depth & 1u) * CAPACITY;
    feed_size = width;
    ticket = thread;
}
