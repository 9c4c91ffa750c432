// Queenside: count, list, find and trace N-Queens solutions.
//
// These rules hold for every function below.
//
// Boards. Row 0 is the top and column 0 the left. A solution is the column of each row.
//
// Errors. A call that can fail returns a queenside_status, and queenside_last_error() gives the
// cause. Unless the status is QUEENSIDE_OK, a handle or report that the call would have made is set
// to NULL, and its other results are not to be used. No panic leaves the library.
//
// Pointers. `options` may be NULL for the defaults, an array may be NULL if its length is 0, and
// the _free functions ignore NULL. Any other NULL is QUEENSIDE_ERROR_NULL, unless its function
// gives it a meaning. Paths end with a NUL byte. Text that the library makes is UTF-8.
//
// Ownership. What a call hands over through a pointer to a pointer is yours: release it once, with
// the _free function of its type, which releases all that it points to. Release handles in any
// order. The library copies what it keeps of your arguments, except `user_data`, which it only
// passes back. What a callback is given lasts until the callback returns.
//
// Reports. The structs marked "Report" are made by the library alone, and later versions add fields
// at their end. Read them through the pointer that you are given, and pass back only that pointer.
// The length of an array in a struct is the `_count` that follows it.
//
// Threads. Any thread may call any function. Threads may share what they pass as const; a call that
// takes a handle without const needs it to itself. The threads that a call starts are gone when it
// returns, though a GPU's driver may keep some of its own.
//
// Callbacks. They run on the thread that made the call, and may use the library, but may not change
// or free that call's arguments. They return 0 to go on. Anything else stops the call, which then
// returns QUEENSIDE_STOPPED unless it has its result already. They must not throw or longjmp.
//
// Versions. Nothing here is ever removed, renumbered or given another meaning. Later versions add
// functions, options, statuses and events, so give each switch a default.

#ifndef QUEENSIDE_H
#define QUEENSIDE_H

// Generated from bindings/c by scripts/c-header. Do not edit.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// A queenside_write_fn for user data that is a FILE pointer, such as `stdout`. It stops the call if
// the file is NULL or a write fails. It is compiled into your program, so the file never leaves the
// C runtime that opened it.
static inline int queenside_write_to_stream(const char *bytes, size_t length, void *file) {
#ifdef __cplusplus
    return !file || fwrite(bytes, 1, length, static_cast<FILE *>(file)) < length;
#else
    return !file || fwrite(bytes, 1, length, file) < length;
#endif
}

// The room that any `queenside_uint128` needs in decimal, with its NUL byte.
#define QUEENSIDE_UINT128_STRING_SIZE 40

// Why a square is rejected.
typedef enum queenside_cause {
    // The step is no rejection.
    QUEENSIDE_CAUSE_NONE = 0,
    // A queen that the search placed attacks it.
    QUEENSIDE_CAUSE_QUEEN = 1,
    QUEENSIDE_CAUSE_FIXED = 2,
    QUEENSIDE_CAUSE_BLOCKED = 3,
    QUEENSIDE_CAUSE_EXCLUDED = 4,
} queenside_cause;

// The grade of a step of reasoning, or of a puzzle's hardest one.
typedef enum queenside_difficulty {
    // Last squares, and a group that is confined to one other.
    QUEENSIDE_DIFFICULTY_EASY = 0,
    // Shadows too.
    QUEENSIDE_DIFFICULTY_MEDIUM = 1,
    // Several groups that are confined to as many others, too.
    QUEENSIDE_DIFFICULTY_HARD = 2,
    // Suppositions too.
    QUEENSIDE_DIFFICULTY_EXPERT = 3,
    // The steps do not solve the puzzle.
    QUEENSIDE_DIFFICULTY_GUESS = 4,
} queenside_difficulty;

// What the squares of a diagonal have in common.
typedef enum queenside_direction {
    // row + column. These rise to the right.
    QUEENSIDE_DIRECTION_SUM = 0,
    // row - column. These fall to the right.
    QUEENSIDE_DIRECTION_DIFFERENCE = 1,
} queenside_direction;

// What counts an empty board on the CPU. The two share no search code, so each checks the other.
typedef enum queenside_engine {
    // The faster one for each part of the count. This is the default.
    QUEENSIDE_ENGINE_AUTO = 0,
    QUEENSIDE_ENGINE_JOINS = 1,
    // Strips, the method that a GPU uses too.
    QUEENSIDE_ENGINE_STRIPS = 2,
} queenside_engine;

// What a step does. Both methods make the first four, and in the same order.
typedef enum queenside_event {
    // A square is tried and found unsafe.
    QUEENSIDE_EVENT_REJECT = 0,
    // A square is tried and gets a queen.
    QUEENSIDE_EVENT_PLACE = 1,
    // Every row has its queen.
    QUEENSIDE_EVENT_SOLUTION = 2,
    // A queen is lifted.
    QUEENSIDE_EVENT_REMOVE = 3,
    // The recursive method enters a row.
    QUEENSIDE_EVENT_CALL = 4,
    // The recursive method leaves a row.
    QUEENSIDE_EVENT_RETURN = 5,
    // The stack method pushes a node.
    QUEENSIDE_EVENT_PUSH = 6,
    // The stack method pops a node.
    QUEENSIDE_EVENT_POP = 7,
} queenside_event;

// How to write a board.
typedef enum queenside_format {
    // A board up to N = 64, and columns above.
    QUEENSIDE_FORMAT_AUTO = 0,
    // Lines of `Q`, `-` and `#`.
    QUEENSIDE_FORMAT_BOARD = 1,
    // `1 3 0 2`
    QUEENSIDE_FORMAT_COLUMNS = 2,
    // `[1, 3, 0, 2]`
    QUEENSIDE_FORMAT_JSON = 3,
    // `a2 b4 c1 d3`
    QUEENSIDE_FORMAT_SQUARES = 4,
    // `1Q2/3Q/Q3/2Q1`
    QUEENSIDE_FORMAT_FEN = 5,
    QUEENSIDE_FORMAT_SVG = 6,
    // A JSON object with the size, the rules and all else that a puzzle holds.
    QUEENSIDE_FORMAT_PUZZLE = 7,
    // The address of a puzzle of regions at puzz.link.
    QUEENSIDE_FORMAT_PUZZ_LINK = 8,
} queenside_format;

// How to write a heat map.
typedef enum queenside_heatmap_format {
    // Aligned columns.
    QUEENSIDE_HEATMAP_FORMAT_TABLE = 0,
    QUEENSIDE_HEATMAP_FORMAT_CSV = 1,
    // An array of rows.
    QUEENSIDE_HEATMAP_FORMAT_JSON = 2,
    // A shaded picture.
    QUEENSIDE_HEATMAP_FORMAT_SVG = 3,
} queenside_heatmap_format;

// How to search. Every method gives the same answers in the same order.
typedef enum queenside_method {
    // The fastest engine for the job. This is the default.
    QUEENSIDE_METHOD_AUTO = 0,
    // The textbook recursion over a two-dimensional board.
    QUEENSIDE_METHOD_RECURSIVE = 1,
    // The textbook search with an explicit stack.
    QUEENSIDE_METHOD_STACK = 2,
} queenside_method;

// How many solutions a puzzle has.
typedef enum queenside_multiplicity {
    QUEENSIDE_MULTIPLICITY_NONE = 0,
    QUEENSIDE_MULTIPLICITY_ONE = 1,
    QUEENSIDE_MULTIPLICITY_MANY = 2,
} queenside_multiplicity;

// What queens attack. Under all of them, each row and each column has one queen.
typedef enum queenside_rules {
    // Along the diagonals. This is the default.
    QUEENSIDE_RULES_CLASSIC = 0,
    // Along diagonals that wrap round the board.
    QUEENSIDE_RULES_TOROIDAL = 1,
    // Along the diagonals, and as knights.
    QUEENSIDE_RULES_AMAZON = 2,
    // Their own region, and the squares that they touch, even at a corner.
    QUEENSIDE_RULES_REGIONS = 3,
} queenside_rules;

// What a star stands for in a grid.
typedef enum queenside_star {
    QUEENSIDE_STAR_QUEEN = 0,
    QUEENSIDE_STAR_BLOCKED = 1,
} queenside_star;

// The statuses. From 100 up they are errors.
typedef enum queenside_status_code {
    QUEENSIDE_OK = 0,
    // There is no solution, or no further one.
    QUEENSIDE_NONE = 1,
    // A callback stopped the call.
    QUEENSIDE_STOPPED = 2,
    // A `queenside_cancel` fired.
    QUEENSIDE_CANCELLED = 3,
    // The time allowed ran out. A solution may still exist.
    QUEENSIDE_TIMED_OUT = 4,
    QUEENSIDE_ERROR_NULL = 100,
    // An argument, or a combination of arguments, makes no sense.
    QUEENSIDE_ERROR_INVALID = 101,
    // The result does not fit in the buffer, which is left untouched.
    QUEENSIDE_ERROR_SHORT_BUFFER = 102,
    // The job is past a documented limit.
    QUEENSIDE_ERROR_LIMIT = 103,
    // A text is malformed or ambiguous.
    QUEENSIDE_ERROR_PARSE = 104,
    // The operating system refused a read, a write or a thread.
    QUEENSIDE_ERROR_IO = 105,
    // There is too little memory for the job.
    QUEENSIDE_ERROR_OUT_OF_MEMORY = 106,
    // A checkpoint was refused, or checkpoints disagree or are incomplete.
    QUEENSIDE_ERROR_CHECKPOINT = 107,
    // A result failed its own check, or the library has a fault. Please report it.
    QUEENSIDE_ERROR_INTERNAL = 108,
    // A GPU is missing, unfit for the job or stopped working, or the library was built without.
    QUEENSIDE_ERROR_DEVICE = 109,
} queenside_status_code;

// A turn of the board that leaves a solution unchanged.
typedef enum queenside_symmetry {
    // No turn. As an option, this takes every solution.
    QUEENSIDE_SYMMETRY_NONE = 0,
    QUEENSIDE_SYMMETRY_HALF_TURN = 1,
    // A quarter turn, and so a half turn too.
    QUEENSIDE_SYMMETRY_QUARTER_TURN = 2,
} queenside_symmetry;

// How to write a trace.
typedef enum queenside_trace_format {
    // A line for each step, indented by depth.
    QUEENSIDE_TRACE_FORMAT_TEXT = 0,
    // A JSON object for each step.
    QUEENSIDE_TRACE_FORMAT_JSONL = 1,
    // A page that plays both methods side by side, offline.
    QUEENSIDE_TRACE_FORMAT_HTML = 2,
} queenside_trace_format;

// A token that stops every call that was given it in its options.
typedef struct queenside_cancel queenside_cancel;

// Settings for any number of calls. Every call takes cancel, timeout, threads, progress and
// warning, and lists the other options that it takes. It refuses the rest rather than ignore them.
typedef struct queenside_options queenside_options;

// A board size and its rules, with any fixed queens, blocked squares and excluded diagonals.
typedef struct queenside_puzzle queenside_puzzle;

// A search that yields solutions one at a time, in lexicographic order and constant memory. It may
// be released before it is finished.
typedef struct queenside_solutions queenside_solutions;

// How a call ended: one of `queenside_status_code`.
typedef int32_t queenside_status;

// A square.
typedef struct queenside_square {
    uint32_t row;
    uint32_t column;
} queenside_square;

// A whole diagonal.
typedef struct queenside_diagonal {
    // A `queenside_direction`.
    int32_t direction;
    // The sum or the difference.
    int32_t value;
} queenside_diagonal;

// Report: how far a call has come.
typedef struct queenside_progress {
    // The share of the work that is done, from 0 to 1, weighed by cost.
    double fraction;
    // The time since the call began.
    double elapsed_seconds;
    // The expected time left. Negative until there is enough to go on.
    double remaining_seconds;
} queenside_progress;

// Told how far a call has come.
typedef int (*queenside_progress_fn)(const struct queenside_progress *progress, void *user_data);

// Told of trouble that the call gets past, such as a damaged record in a checkpoint.
typedef int (*queenside_warning_fn)(const char *message, void *user_data);

// A count: high * 2^64 + low. Up to N = 28, `high` is 0.
typedef struct queenside_uint128 {
    uint64_t low;
    uint64_t high;
} queenside_uint128;

// Report: what checkpoints add up to, and how much of it was computed twice.
typedef struct queenside_merged {
    // N, the size of the board.
    uint32_t size;
    // The number of solutions.
    struct queenside_uint128 total;
    // The number of batches that the count is divided into.
    uint64_t batches;
    // How many of them were computed again by another run, with the same result.
    uint64_t recounted_batches;
} queenside_merged;

// Report: a GPU as its driver presents it, or a program that imitates one.
typedef struct queenside_adapter {
    // The value of the option device that selects it alone, such as "gpu:0".
    const char *device;
    // The name that the driver gives it.
    const char *name;
    // How it is reached: "vulkan", "metal" or "dx12".
    const char *api;
    // The driver's name and version, as far as it tells them.
    const char *driver;
    // Whether it runs on the CPU. The device "gpu" leaves such adapters out.
    bool is_software;
} queenside_adapter;

// Report: this machine's adapters.
typedef struct queenside_adapters {
    // A pointer to each.
    const struct queenside_adapter *const *items;
    size_t count;
} queenside_adapters;

// Report: what counting an empty board would give, and cost on this machine.
typedef struct queenside_estimate {
    // The expected count.
    double count;
    // The ends of its 95% interval.
    double count_low;
    double count_high;
    // The expected time on `threads` threads.
    double seconds;
    // The expected time on one thread.
    double core_seconds;
    // The number of threads, or of GPUs, that the time and the memory are for.
    size_t threads;
    // The expected peak memory.
    uint64_t memory_bytes;
    // The estimate in words.
    const char *description;
} queenside_estimate;

// Report: about how many solutions an empty board has.
typedef struct queenside_approximation {
    // The logarithm of that number to base 10. Minus infinity if there is no solution.
    double log10;
    // Whether the time was long enough for a 95% interval. If not, its ends are NaN.
    bool has_interval;
    // The ends of the interval for `log10`.
    double log10_low;
    double log10_high;
    // The number of runs. As options, this and the seed repeat the result.
    uint64_t runs;
    // The seed that was given or drawn.
    uint64_t seed;
    double seconds;
    // The approximation in words.
    const char *description;
} queenside_approximation;

// Given one solution: the column of each of `size` rows.
typedef int (*queenside_solution_fn)(const uint32_t *columns, size_t size, void *user_data);

// Two queens that attack each other.
typedef struct queenside_attack {
    // The one that comes first, row by row.
    struct queenside_square first;
    struct queenside_square second;
} queenside_attack;

// Report: whether a board is a solution and, if not, what is wrong with it.
typedef struct queenside_verdict {
    // Whether nothing is wrong.
    bool is_solution;
    // The verdict in one line.
    const char *description;
    // The attacks. No queen attacks through another.
    const struct queenside_attack *attacks;
    size_t attack_count;
    // The rows without a queen, in increasing order.
    const uint32_t *missing_rows;
    size_t missing_row_count;
    // The queens on a blocked square or an excluded diagonal.
    const struct queenside_square *blocked_queens;
    size_t blocked_queen_count;
    // The fixed queens of the option `puzzle` that the board lacks.
    const struct queenside_square *missing_givens;
    size_t missing_given_count;
    // The share of the rows that have no fault, or 0 for a board of the wrong size.
    double score;
} queenside_verdict;

// Report: the images of a solution. Each is the column of each of `size` rows.
typedef struct queenside_images {
    // N, the number of rows.
    size_t size;
    // The solution, its three clockwise turns, and then the mirror image of each of the four.
    const uint32_t *images[8];
    // The smallest of them, which stands for their class.
    const uint32_t *canonical;
    // The strongest `queenside_symmetry` that the solution has.
    int32_t symmetry;
    // What each image solves: the empty board under the same rules, with any regions turned too.
    const struct queenside_puzzle *puzzles[8];
} queenside_images;

// Given the next `length` bytes of a text, with no NUL byte after them.
typedef int (*queenside_write_fn)(const char *bytes, size_t length, void *user_data);

// Report: on each square, how many solutions have a queen.
typedef struct queenside_heatmap {
    // N, the number of rows and of columns.
    size_t size;
    // N * N counts, row by row.
    const struct queenside_uint128 *counts;
    // The number of solutions, which each row and each column adds up to.
    struct queenside_uint128 total;
} queenside_heatmap;

// Report: independent solutions, each as likely as any other.
typedef struct queenside_samples {
    // The number of solutions.
    size_t count;
    // N, the number of rows of each.
    size_t size;
    // `count` * `size` columns, one solution after the other.
    const uint32_t *columns;
    // The seed that was given or drawn.
    uint64_t seed;
} queenside_samples;

// Report: what all of a puzzle's solutions share. The squares come row by row, without those that
// the puzzle itself fixes or blocks. With no solution there are none.
typedef struct queenside_hint {
    // A `queenside_multiplicity`.
    int32_t solutions;
    // The hint in words.
    const char *description;
    // The squares that have a queen in every solution.
    const struct queenside_square *forced;
    size_t forced_count;
    // The squares that have a queen in no solution.
    const struct queenside_square *impossible;
    size_t impossible_count;
} queenside_hint;

// A player's wrong move.
typedef struct queenside_mistake {
    struct queenside_square square;
    // Whether it is a cross, and not a queen.
    bool is_cross;
    // Why it is wrong, in a sentence.
    const char *text;
} queenside_mistake;

// One step of an explanation.
typedef struct queenside_deduction {
    // "last-square", "confined", "shadow" or "supposition".
    const char *kind;
    // A `queenside_difficulty`.
    int32_t difficulty;
    // The reason, in a sentence.
    const char *text;
    // The squares that show it.
    const struct queenside_square *because;
    size_t because_count;
    // The queens that it places.
    const struct queenside_square *queens;
    size_t queen_count;
    // The squares that it crosses out.
    const struct queenside_square *crosses;
    size_t cross_count;
} queenside_deduction;

// Report: the steps by which a person can solve a puzzle, or else the mistakes in their moves.
typedef struct queenside_explanation {
    // Whether the steps fill the board.
    bool solved;
    // Whether the steps show that there is no solution.
    bool is_dead_end;
    // The `queenside_difficulty` of the hardest step, also past a limit.
    int32_t difficulty;
    // A number that grows with the work, also past a limit.
    size_t score;
    // The explanation in words.
    const char *description;
    // The player's wrong moves. If there are any, no steps are given.
    const struct queenside_mistake *mistakes;
    size_t mistake_count;
    // The steps, in order.
    const struct queenside_deduction *steps;
    size_t step_count;
} queenside_explanation;

// Report: one move of a textbook search.
typedef struct queenside_step {
    // A `queenside_event`.
    int32_t event;
    // The event's name, as a trace prints it. The text is static.
    const char *name;
    // The row, or -1 where none applies.
    int32_t row;
    // The column, or -1 where none applies.
    int32_t column;
    // How deep in the search the step is.
    uint32_t depth;
    // A `queenside_cause`.
    int32_t cause;
    // The queen responsible, for QUEENSIDE_CAUSE_QUEEN and QUEENSIDE_CAUSE_FIXED.
    struct queenside_square attacker;
    // The diagonal responsible, for QUEENSIDE_CAUSE_EXCLUDED.
    struct queenside_diagonal diagonal;
    // The column of each row for QUEENSIDE_EVENT_SOLUTION, and NULL otherwise.
    const uint32_t *columns;
    // The length of `columns`.
    size_t size;
} queenside_step;

// Given one step.
typedef int (*queenside_step_fn)(const struct queenside_step *step, void *user_data);

// Report: what a trace came to.
typedef struct queenside_totals {
    uint64_t steps;
    // The squares rejected or placed on.
    uint64_t squares_tried;
    uint64_t queens_placed;
    uint64_t solutions;
    // The most calls open at once. 0 for the stack method.
    uint32_t deepest_call;
    // The most nodes on the stack at once. 0 for the recursive method.
    uint32_t tallest_stack;
    // Whether the step limit ended the trace before the search was over.
    bool is_cut_short;
} queenside_totals;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "1.2.3". The text is static.
const char *queenside_version(void);

// What a status means, in a few words. The text is static.
const char *queenside_status_message(queenside_status status);

// Why this thread's latest call that did not return QUEENSIDE_OK ended as it did: what was wrong,
// where, and what to do. Never NULL. The text lasts until the thread's next such call.
const char *queenside_last_error(void);

// Makes the empty board of `size` rows and columns.
queenside_status queenside_puzzle_new(int64_t size, struct queenside_puzzle **puzzle);

// Makes a puzzle equal to `puzzle`, in constant time.
queenside_status queenside_puzzle_copy(const struct queenside_puzzle *puzzle,
                                       struct queenside_puzzle **copy);

// Adds queens that every solution must contain. Like the next two, it changes nothing if it fails,
// and takes time in proportion to all that the puzzle holds, so add many in one call.
queenside_status queenside_puzzle_add_queens(struct queenside_puzzle *puzzle,
                                             const struct queenside_square *squares,
                                             size_t length);

// Adds squares that hold no queen. They stop no attack.
queenside_status queenside_puzzle_add_blocked(struct queenside_puzzle *puzzle,
                                              const struct queenside_square *squares,
                                              size_t length);

// Adds diagonals that hold no queen.
queenside_status queenside_puzzle_add_excluded(struct queenside_puzzle *puzzle,
                                               const struct queenside_diagonal *diagonals,
                                               size_t length);

// Divides the board into N regions, and sets QUEENSIDE_RULES_REGIONS. There are N * N labels, row
// by row, and squares with equal labels share a region.
queenside_status queenside_puzzle_set_regions(struct queenside_puzzle *puzzle,
                                              const uint32_t *labels,
                                              size_t length);

// Changes the `queenside_rules`. QUEENSIDE_RULES_REGIONS needs regions, and the others drop them.
queenside_status queenside_puzzle_set_rules(struct queenside_puzzle *puzzle, int32_t rules);

// The puzzle's `queenside_rules`. The classic ones for NULL.
int32_t queenside_puzzle_rules(const struct queenside_puzzle *puzzle);

// N, the number of rows and of columns. 0 for NULL.
uint32_t queenside_puzzle_size(const struct queenside_puzzle *puzzle);

// Copies out the fixed queens, row by row. Like the next three, it sets `length` to their number
// even if the buffer is too short, so a first call with NULL and 0 tells the room needed.
queenside_status queenside_puzzle_queens(const struct queenside_puzzle *puzzle,
                                         struct queenside_square *squares,
                                         size_t capacity,
                                         size_t *length);

// Copies out the squares that are blocked one by one, row by row.
queenside_status queenside_puzzle_blocked(const struct queenside_puzzle *puzzle,
                                          struct queenside_square *squares,
                                          size_t capacity,
                                          size_t *length);

// Copies out the excluded diagonals.
queenside_status queenside_puzzle_excluded(const struct queenside_puzzle *puzzle,
                                           struct queenside_diagonal *diagonals,
                                           size_t capacity,
                                           size_t *length);

// Copies out the region of each square, row by row and numbered from 0. Other rules have none.
queenside_status queenside_puzzle_regions(const struct queenside_puzzle *puzzle,
                                          uint32_t *regions,
                                          size_t capacity,
                                          size_t *length);

void queenside_puzzle_free(struct queenside_puzzle *puzzle);

// Makes a puzzle from `length` bytes of text, in UTF-8 or UTF-16 and in any format that is read.
//
// Options: base, star, diagonals, rules, queen_sign, for_check.
queenside_status queenside_puzzle_parse(const char *text,
                                        size_t length,
                                        const struct queenside_options *options,
                                        struct queenside_puzzle **puzzle);

// Makes a puzzle from a file.
//
// Options: base, star, diagonals, rules, queen_sign, for_check.
queenside_status queenside_puzzle_read(const char *path,
                                       const struct queenside_options *options,
                                       struct queenside_puzzle **puzzle);

// Makes a token that has not fired.
queenside_status queenside_cancel_new(struct queenside_cancel **cancel);

// Fires the token, for good. Its calls return QUEENSIDE_CANCELLED within 0.2 s. Given a token,
// this is safe in a signal handler too.
queenside_status queenside_cancel_fire(const struct queenside_cancel *cancel);

void queenside_cancel_free(struct queenside_cancel *cancel);

// Makes options with nothing set.
queenside_status queenside_options_new(struct queenside_options **options);

void queenside_options_free(struct queenside_options *options);

// Stop when this token fires.
queenside_status queenside_options_set_cancel(struct queenside_options *options,
                                              const struct queenside_cancel *cancel);

// Marks a board as an answer to this puzzle, which is copied. Its size, rules and blocked squares
// then count, and the board must have its fixed queens.
queenside_status queenside_options_set_puzzle(struct queenside_options *options,
                                              const struct queenside_puzzle *puzzle);

// Search by this `queenside_method`.
queenside_status queenside_options_set_method(struct queenside_options *options, int32_t method);

// Take solutions up to rotation and reflection. Only for an empty board.
queenside_status queenside_options_set_unique(struct queenside_options *options, bool unique);

// Use at most this many threads, 1 or more. The default is one for each core.
queenside_status queenside_options_set_threads(struct queenside_options *options, int64_t threads);

// Report progress to `callback`: several times a second where a search can tell, and once more
// when it is done. NULL unsets it.
queenside_status queenside_options_set_progress(struct queenside_options *options,
                                                queenside_progress_fn callback,
                                                void *user_data);

// Report warnings to `callback`. NULL unsets it. The library itself prints none.
queenside_status queenside_options_set_warning(struct queenside_options *options,
                                               queenside_warning_fn callback,
                                               void *user_data);

// Save finished work in this file, and resume from it if it exists.
queenside_status queenside_options_set_checkpoint(struct queenside_options *options,
                                                  const char *path);

// Draw at random from this seed, which gives the same result on every machine.
queenside_status queenside_options_set_seed(struct queenside_options *options, uint64_t seed);

// Give up this long after the call starts, even while it writes, with QUEENSIDE_TIMED_OUT.
queenside_status queenside_options_set_timeout(struct queenside_options *options, double seconds);

// Sample for about this long.
queenside_status queenside_options_set_duration(struct queenside_options *options, double seconds);

// End a trace or an explanation after this many steps.
queenside_status queenside_options_set_step_limit(struct queenside_options *options, int64_t steps);

// Count on this device: "cpu", which is the default; "gpu" for every GPU; or "gpu:K" for the one
// adapter that `queenside_devices` lists so.
queenside_status queenside_options_set_device(struct queenside_options *options,
                                              const char *device);

// Count by this `queenside_engine`. With a GPU, it is the one that recounts on the CPU.
queenside_status queenside_options_set_engine(struct queenside_options *options, int32_t engine);

// Take only the solutions that this `queenside_symmetry` leaves unchanged.
queenside_status queenside_options_set_symmetry(struct queenside_options *options,
                                                int32_t symmetry);

// Start a listing after this many solutions, which are counted rather than visited.
queenside_status queenside_options_set_skip(struct queenside_options *options,
                                            struct queenside_uint128 solutions);

// Approximate by exactly this many runs, however long they take. With a seed, the result repeats.
queenside_status queenside_options_set_runs(struct queenside_options *options, int64_t runs);

// Number rows and columns in text from 0 or from 1.
queenside_status queenside_options_set_base(struct queenside_options *options, int32_t base);

// Read a star in a grid as this `queenside_star`. If this is not set, a star is an error.
queenside_status queenside_options_set_star(struct queenside_options *options, int32_t star);

// Read only this many diagonals of a CSPLib excluded-diagonals file.
queenside_status queenside_options_set_diagonals(struct queenside_options *options,
                                                 int64_t diagonals);

// Read, check or generate under these `queenside_rules`. Other calls follow their puzzle's.
queenside_status queenside_options_set_rules(struct queenside_options *options, int32_t rules);

// Read this Unicode character, such as 'X', as a queen, and a grid's one other sign as empty.
queenside_status queenside_options_set_queen_sign(struct queenside_options *options,
                                                  uint32_t code_point);

// Read a board as one that is meant to be finished, so that N ones among zeros are its queens.
queenside_status queenside_options_set_for_check(struct queenside_options *options, bool for_check);

// Generate a puzzle of this `queenside_difficulty`.
queenside_status queenside_options_set_difficulty(struct queenside_options *options,
                                                  int32_t difficulty);

// Writes a count in decimal, with a NUL byte after it.
queenside_status queenside_uint128_to_string(struct queenside_uint128 value,
                                             char *text,
                                             size_t capacity);

// Counts the solutions.
//
// Options: method, unique, checkpoint, symmetry, device, engine.
queenside_status queenside_count(const struct queenside_puzzle *puzzle,
                                 const struct queenside_options *options,
                                 struct queenside_uint128 *total);

// Computes shard `index` of `shards`, numbered from 0. `share` is only a part of the count: give
// each shard a checkpoint, and get the total from `queenside_merge`.
//
// Options: as for `queenside_count`.
queenside_status queenside_count_shard(const struct queenside_puzzle *puzzle,
                                       int64_t index,
                                       int64_t shards,
                                       const struct queenside_options *options,
                                       struct queenside_uint128 *share);

// Adds up checkpoints, which may overlap. Fails with QUEENSIDE_ERROR_CHECKPOINT if they disagree or
// leave something out.
queenside_status queenside_merge(const char *const *paths,
                                 size_t length,
                                 const struct queenside_options *options,
                                 struct queenside_uint128 *total);

// Does what `queenside_merge` does, and tells more than the total.
queenside_status queenside_merge_report(const char *const *paths,
                                        size_t length,
                                        const struct queenside_options *options,
                                        struct queenside_merged **merged);

void queenside_merged_free(struct queenside_merged *merged);

// Lists the adapters. Without a GPU or a driver, there are none. Fails with QUEENSIDE_ERROR_DEVICE
// if the library was built without the CMake option QUEENSIDE_GPU.
queenside_status queenside_devices(struct queenside_adapters **adapters);

void queenside_adapters_free(struct queenside_adapters *adapters);

// Estimates the count of the empty board of `size` from a sample of a few seconds.
//
// Options: duration, device.
queenside_status queenside_estimate_count(int64_t size,
                                          const struct queenside_options *options,
                                          struct queenside_estimate **estimate);

// Approximates the count of the empty board of `size`, under the classic rules. It takes a few
// seconds by default. A duration too short for any result gives QUEENSIDE_TIMED_OUT.
//
// Options: duration, runs, seed.
queenside_status queenside_approximate(int64_t size,
                                       const struct queenside_options *options,
                                       struct queenside_approximation **approximation);

void queenside_estimate_free(struct queenside_estimate *estimate);

void queenside_approximation_free(struct queenside_approximation *approximation);

// Prepares a search, and does none of it yet but the skipping, which is what the threads and the
// progress are for. The time-out runs from this call on.
//
// Options: method, unique, symmetry, skip.
queenside_status queenside_solutions_new(const struct queenside_puzzle *puzzle,
                                         const struct queenside_options *options,
                                         struct queenside_solutions **solutions);

// Puts the next solution in the first N places of `columns`. Returns QUEENSIDE_NONE after the last
// one. A buffer that is too short loses no solution.
queenside_status queenside_solutions_next(struct queenside_solutions *solutions,
                                          uint32_t *columns,
                                          size_t capacity);

// Calls `callback` with each solution, in lexicographic order.
//
// Options: as for `queenside_solutions_new`.
queenside_status queenside_for_each_solution(const struct queenside_puzzle *puzzle,
                                             const struct queenside_options *options,
                                             queenside_solution_fn callback,
                                             void *user_data);

// The number of solutions of `puzzle` that come before this one, which is the inverse of the option
// skip. NULL stands for the empty board.
queenside_status queenside_rank(const struct queenside_puzzle *puzzle,
                                const uint32_t *columns,
                                size_t size,
                                const struct queenside_options *options,
                                struct queenside_uint128 *rank);

// Puts one solution in the first N places of `columns`. QUEENSIDE_NONE means that there is none.
//
// Options: seed.
queenside_status queenside_find(const struct queenside_puzzle *puzzle,
                                const struct queenside_options *options,
                                uint32_t *columns,
                                size_t capacity);

void queenside_solutions_free(struct queenside_solutions *solutions);

// Checks the column of each of `size` rows, in linear time. A board that is no solution gives
// QUEENSIDE_OK too, with a verdict that says so.
//
// Options: puzzle, or else rules.
queenside_status queenside_check(const uint32_t *columns,
                                 size_t size,
                                 const struct queenside_options *options,
                                 struct queenside_verdict **verdict);

// Checks whether the fixed queens of a puzzle solve it, or with the option `puzzle` that one.
//
// Options: puzzle.
queenside_status queenside_check_puzzle(const struct queenside_puzzle *puzzle,
                                        const struct queenside_options *options,
                                        struct queenside_verdict **verdict);

// Scores candidates, as a genetic algorithm does. `boards` has `length` columns, `size` for each
// board. Each board's place in `pairs` gets the number of all pairs of its queens that share a
// column or a diagonal, even with a queen between them.
queenside_status queenside_attacking_pairs(const uint32_t *boards,
                                           size_t length,
                                           int64_t size,
                                           const struct queenside_options *options,
                                           uint64_t *pairs,
                                           size_t capacity);

// Turns and mirrors a solution of `puzzle`. NULL stands for the empty board.
queenside_status queenside_images_new(const struct queenside_puzzle *puzzle,
                                      const uint32_t *columns,
                                      size_t size,
                                      struct queenside_images **images);

void queenside_verdict_free(struct queenside_verdict *verdict);

void queenside_images_free(struct queenside_images *images);

// Does what `queenside_write_to_stream` does, but inside the library. On Windows, a DLL may have
// another C runtime than your program, and then cannot use your FILE: prefer that function.
int queenside_write_to_file(const char *bytes, size_t length, void *file);

// Writes the column of each of `size` rows in a `queenside_format`. Boards and pictures show
// `puzzle` under the queens; NULL stands for the empty board. Every text ends with a line break.
//
// Options: base.
queenside_status queenside_write_solution(const struct queenside_puzzle *puzzle,
                                          const uint32_t *columns,
                                          size_t size,
                                          int32_t format,
                                          const struct queenside_options *options,
                                          queenside_write_fn write,
                                          void *user_data);

// Writes every solution in a `queenside_format`. QUEENSIDE_FORMAT_SVG gives one sheet of boards,
// which says so if there are more than it holds.
//
// Options: base, and those of `queenside_solutions_new`.
queenside_status queenside_write_solutions(const struct queenside_puzzle *puzzle,
                                           int32_t format,
                                           const struct queenside_options *options,
                                           queenside_write_fn write,
                                           void *user_data);

// Writes a puzzle in a `queenside_format`: as a picture, or as text that `queenside_puzzle_parse`
// reads back. The auto and board formats give a grid wherever a grid can say it all, and json gives
// the puzzle format. Columns, squares and fen are refused for more than rules and queens.
queenside_status queenside_write_puzzle(const struct queenside_puzzle *puzzle,
                                        int32_t format,
                                        const struct queenside_options *options,
                                        queenside_write_fn write,
                                        void *user_data);

// Writes an SVG picture of a puzzle, with the attacks that `queenside_check_puzzle` finds on it.
queenside_status queenside_write_attacks_svg(const struct queenside_puzzle *puzzle,
                                             const struct queenside_options *options,
                                             queenside_write_fn write,
                                             void *user_data);

// Computes a puzzle's heat map. Without a solution, it is all zeros.
queenside_status queenside_heatmap_new(const struct queenside_puzzle *puzzle,
                                       const struct queenside_options *options,
                                       struct queenside_heatmap **heatmap);

// Writes a heat map in a `queenside_heatmap_format`.
//
// Options: base, for the picture's labels.
queenside_status queenside_write_heatmap(const struct queenside_heatmap *heatmap,
                                         int32_t format,
                                         const struct queenside_options *options,
                                         queenside_write_fn write,
                                         void *user_data);

// Draws `count` solutions. QUEENSIDE_NONE means that the puzzle has none.
//
// Options: seed.
queenside_status queenside_sample(const struct queenside_puzzle *puzzle,
                                  int64_t count,
                                  const struct queenside_options *options,
                                  struct queenside_samples **samples);

void queenside_heatmap_free(struct queenside_heatmap *heatmap);

void queenside_samples_free(struct queenside_samples *samples);

// Works out a puzzle's hint.
queenside_status queenside_hint_new(const struct queenside_puzzle *puzzle,
                                    const struct queenside_options *options,
                                    struct queenside_hint **hint);

// Writes an SVG picture of a hint's puzzle, with its forced and impossible squares.
//
// Options: base.
queenside_status queenside_write_hint_svg(const struct queenside_hint *hint,
                                          const struct queenside_options *options,
                                          queenside_write_fn write,
                                          void *user_data);

// Makes a puzzle with exactly one solution: by drawing regions under those rules, and otherwise by
// fixing queens. QUEENSIDE_NONE means that no board of this size has a solution.
//
// Options: rules, difficulty, seed.
queenside_status queenside_generate(int64_t size,
                                    const struct queenside_options *options,
                                    struct queenside_puzzle **puzzle);

void queenside_hint_free(struct queenside_hint *hint);

// Solves a puzzle without a guess, and grades it. `moves` is NULL, or a player's board of the same
// size, whose blocked squares are their crosses.
//
// Options: step_limit.
queenside_status queenside_explain(const struct queenside_puzzle *puzzle,
                                   const struct queenside_puzzle *moves,
                                   const struct queenside_options *options,
                                   struct queenside_explanation **explanation);

// Writes an SVG picture with a board for each step, or for each mistake.
//
// Options: base.
queenside_status queenside_write_explanation_svg(const struct queenside_explanation *explanation,
                                                 const struct queenside_options *options,
                                                 queenside_write_fn write,
                                                 void *user_data);

void queenside_explanation_free(struct queenside_explanation *explanation);

// Calls `callback` with each step of a textbook method, the recursive one by default. `totals` may
// be NULL.
//
// Options: method, step_limit.
queenside_status queenside_trace(const struct queenside_puzzle *puzzle,
                                 const struct queenside_options *options,
                                 queenside_step_fn callback,
                                 void *user_data,
                                 struct queenside_totals **totals);

// Writes the same steps in a `queenside_trace_format`. HTML alone has a default step limit.
// `totals` may be NULL.
//
// Options: method, step_limit, base.
queenside_status queenside_write_trace(const struct queenside_puzzle *puzzle,
                                       int32_t format,
                                       const struct queenside_options *options,
                                       queenside_write_fn write,
                                       void *user_data,
                                       struct queenside_totals **totals);

void queenside_totals_free(struct queenside_totals *totals);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* QUEENSIDE_H */
