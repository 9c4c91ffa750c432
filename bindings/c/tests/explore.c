// Symmetry, time-outs, skips, ranks, heat maps, samples and approximations, each held to a listing
// or to published counts: OEIS A000170, A032522 and A033148.

#include "fixtures.h"

#include <math.h>

enum { SIZE = 8, TOTAL = 92, ENDLESS = 22 };

static uint32_t listed[TOTAL][SIZE];

static void list_all(void) {
    queenside_solutions *solutions = NULL;
    OK(queenside_solutions_new(board(SIZE), NULL, &solutions));
    for (size_t index = 0; index < TOTAL; ++index) {
        OK(queenside_solutions_next(solutions, listed[index], SIZE));
    }
    queenside_solutions_free(solutions);
}

static bool same(const uint32_t *one, const uint32_t *other) {
    return memcmp(one, other, sizeof listed[0]) == 0;
}

static void a_symmetry_narrows_counts_and_listings(void) {
    queenside_options *options = fresh_options();
    OK(queenside_options_set_symmetry(options, QUEENSIDE_SYMMETRY_QUARTER_TURN));
    EXPECT(total_of(board(12), options) == 8);
    OK(queenside_write_solutions(board(5), QUEENSIDE_FORMAT_COLUMNS, options, gather, NULL));
    EXPECT(strcmp(take_text(), "1 4 2 0 3\n3 0 2 4 1\n") == 0);
    OK(queenside_options_set_symmetry(options, QUEENSIDE_SYMMETRY_HALF_TURN));
    EXPECT(total_of(board(12), options) == 80);
    OK(queenside_options_set_symmetry(options, QUEENSIDE_SYMMETRY_NONE));
    EXPECT(total_of(board(12), options) == 14200);
}

static void images_make_twelve_classes(void) {
    int smallest = 0;
    int half_turns = 0;
    list_all();
    for (size_t index = 0; index < TOTAL; ++index) {
        queenside_images *turned = NULL;
        OK(queenside_images_new(NULL, listed[index], SIZE, &turned));
        EXPECT(turned->size == SIZE && same(turned->images[0], listed[index]));
        EXPECT(turned->images[1][listed[index][0]] == SIZE - 1);
        EXPECT(turned->images[4][0] == SIZE - 1 - listed[index][0]);
        smallest += same(turned->canonical, listed[index]);
        half_turns += turned->symmetry == QUEENSIDE_SYMMETRY_HALF_TURN;
        queenside_images_free(turned);
    }
    EXPECT(smallest == 12 && half_turns == 4);
}

static void skip_and_rank_are_inverses(void) {
    const queenside_puzzle *puzzle = board(SIZE);
    queenside_options *options = fresh_options();
    queenside_solutions *solutions = NULL;
    uint32_t columns[SIZE];
    list_all();
    for (uint64_t index = 0; index < TOTAL; ++index) {
        queenside_uint128 rank = {0, 1};
        OK(queenside_options_set_skip(options, (queenside_uint128){index, 0}));
        OK(queenside_solutions_new(puzzle, options, &solutions));
        OK(queenside_solutions_next(solutions, columns, SIZE));
        queenside_solutions_free(solutions);
        OK(queenside_rank(NULL, columns, SIZE, NULL, &rank));
        EXPECT(same(columns, listed[index]) && rank.low == index && rank.high == 0);
    }
    OK(queenside_write_solutions(puzzle, QUEENSIDE_FORMAT_SVG, options, gather, NULL));
    EXPECT(strstr(take_text(), ">no. 92<") != NULL);
    OK(queenside_options_set_skip(options, (queenside_uint128){.low = 0, .high = 1}));
    OK(queenside_solutions_new(puzzle, options, &solutions));
    EXPECT(queenside_solutions_next(solutions, columns, SIZE) == QUEENSIDE_NONE);
    queenside_solutions_free(solutions);
}

static void a_heat_map_is_the_sum_of_the_solutions(void) {
    uint64_t sums[SIZE * SIZE] = {0};
    queenside_heatmap *map = NULL;
    list_all();
    for (size_t place = 0; place < (size_t)TOTAL * SIZE; ++place) {
        ++sums[place % SIZE * SIZE + listed[place / SIZE][place % SIZE]];
    }
    OK(queenside_heatmap_new(board(SIZE), NULL, &map));
    EXPECT(map->size == SIZE && map->total.low == TOTAL);
    for (size_t square = 0; square < LENGTH(sums); ++square) {
        EXPECT(map->counts[square].low == sums[square] && map->counts[square].high == 0);
    }
    const char *const signs[] = {" 8 16 18", "4,8,16,18,", "[4, 8, 16, 18, ", "</svg>\n"};
    for (int format = 0; format < (int)LENGTH(signs); ++format) {
        OK(queenside_write_heatmap(map, format, NULL, gather, NULL));
        EXPECT(strstr(take_text(), signs[format]) != NULL);
    }
    FAILS(queenside_write_heatmap(map, 4, NULL, gather, NULL), QUEENSIDE_ERROR_INVALID,
          "queenside_heatmap_format");
    queenside_heatmap_free(map);
}

static void samples_reach_every_solution_and_repeat_by_their_seed(void) {
    queenside_options *options = fresh_options();
    queenside_samples *drawn = NULL;
    queenside_samples *again = NULL;
    bool seen[TOTAL] = {false};
    OK(queenside_options_set_seed(options, 7));
    OK(queenside_sample(board(SIZE), 2000, options, &drawn));
    EXPECT(drawn->count == 2000 && drawn->size == SIZE && drawn->seed == 7);
    for (size_t index = 0; index < drawn->count; ++index) {
        queenside_uint128 rank;
        OK(queenside_rank(NULL, drawn->columns + index * SIZE, SIZE, NULL, &rank));
        seen[rank.low] = true;
    }
    EXPECT(memchr(seen, false, sizeof seen) == NULL);
    OK(queenside_sample(board(SIZE), 10, options, &again));
    EXPECT(memcmp(again->columns, drawn->columns, 10 * sizeof listed[0]) == 0);
    queenside_samples_free(drawn);
    queenside_samples_free(again);
    EXPECT(queenside_sample(board(3), 1, NULL, &drawn) == QUEENSIDE_NONE && drawn == NULL);
}

static void an_approximation_is_near_the_count(void) {
    queenside_options *options = fresh_options();
    queenside_approximation *result = NULL;
    OK(queenside_options_set_seed(options, 1));
    OK(queenside_options_set_runs(options, 40));
    OK(queenside_approximate(12, options, &result));
    EXPECT(fabs(result->log10 - log10(14200)) < 0.1 && result->runs == 40 && result->seed == 1);
    EXPECT(result->has_interval && result->log10_low < result->log10);
    EXPECT(result->log10 < result->log10_high && strstr(result->description, "12") != NULL);
    queenside_approximation_free(result);
    OK(queenside_options_set_runs(options, 1));
    OK(queenside_approximate(12, options, &result));
    EXPECT(!result->has_interval && isnan(result->log10_low));
    queenside_approximation_free(result);
}

static void all_attacking_pairs_are_counted(void) {
    const uint32_t boards[] = {1, 3, 0, 2, 0, 1, 2, 3, 0, 0, 3, 1};
    uint64_t pairs[3];
    OK(queenside_attacking_pairs(boards, LENGTH(boards), 4, NULL, pairs, 3));
    EXPECT(pairs[0] == 0 && pairs[1] == 6 && pairs[2] == 1);
    FAILS(queenside_attacking_pairs(boards, LENGTH(boards), 4, NULL, pairs, 2),
          QUEENSIDE_ERROR_SHORT_BUFFER, "needs 3");
}

static int stop(const queenside_progress *progress, void *user_data) {
    return progress != NULL && user_data == NULL;
}

// Each job is too long to finish, and must end with this status.
static void each_long_job_ends(const queenside_options *options, queenside_status status) {
    const queenside_puzzle *endless = board(ENDLESS);
    queenside_uint128 number;
    queenside_heatmap *map = NULL;
    queenside_samples *samples = NULL;
    uint32_t columns[ENDLESS];
    OK(queenside_find(endless, NULL, columns, ENDLESS));
    EXPECT(queenside_count(endless, options, &number) == status);
    EXPECT(queenside_rank(endless, columns, ENDLESS, options, &number) == status);
    EXPECT(queenside_heatmap_new(endless, options, &map) == status);
    EXPECT(queenside_sample(endless, 1000, options, &samples) == status);
}

static void long_jobs_stop_at_a_time_out_or_by_their_callback(void) {
    queenside_options *timeout = fresh_options();
    queenside_options *stopping = fresh_options();
    queenside_solutions *solutions = NULL;
    OK(queenside_options_set_timeout(timeout, 0.01));
    OK(queenside_options_set_progress(stopping, stop, NULL));
    each_long_job_ends(timeout, QUEENSIDE_TIMED_OUT);
    each_long_job_ends(stopping, QUEENSIDE_STOPPED);
    OK(queenside_options_set_method(timeout, QUEENSIDE_METHOD_STACK));
    FAILS(queenside_write_solutions(board(40), 0, timeout, gather, NULL), QUEENSIDE_TIMED_OUT,
          "gave up");
    OK(queenside_options_set_skip(stopping, (queenside_uint128){UINT64_C(1) << 40, 0}));
    EXPECT(queenside_solutions_new(board(ENDLESS), stopping, &solutions) == QUEENSIDE_STOPPED);
}

const test_fn explore_tests[] = {
    a_symmetry_narrows_counts_and_listings,
    images_make_twelve_classes,
    skip_and_rank_are_inverses,
    a_heat_map_is_the_sum_of_the_solutions,
    samples_reach_every_solution_and_repeat_by_their_seed,
    an_approximation_is_near_the_count,
    all_attacking_pairs_are_counted,
    long_jobs_stop_at_a_time_out_or_by_their_callback,
    NULL,
};
