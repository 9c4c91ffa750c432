// Counting, and long runs.

#include "fixtures.h"

#include <math.h>
#include <pthread.h>

TEST(an_option_is_set_and_unset) {
    queenside_options *options = fresh_options();
    OK(queenside_options_set_unique(options, true));
    EXPECT(total_of(board(8), options) == 12);
    OK(queenside_options_set_unique(options, false));
    EXPECT(total_of(board(8), options) == 92);
}

TEST(counts_print_in_all_128_bits) {
    char text[QUEENSIDE_UINT128_STRING_SIZE];
    OK(queenside_uint128_to_string((queenside_uint128){UINT64_MAX, UINT64_MAX}, text, sizeof text));
    EXPECT(strcmp(text, "340282366920938463463374607431768211455") == 0);
    OK(queenside_uint128_to_string((queenside_uint128){.low = 2, .high = 1}, text, sizeof text));
    EXPECT(strcmp(text, "18446744073709551618") == 0);
}

static void *count_and_fail(void *puzzle) {
    EXPECT(strcmp(queenside_last_error(), "") == 0);
    EXPECT(total_of(puzzle, NULL) == 14200);
    FAILS(queenside_cancel_fire(NULL), QUEENSIDE_ERROR_NULL, "`cancel`");
    return NULL;
}

TEST(threads_share_a_puzzle_but_not_their_errors) {
    pthread_t threads[4];
    queenside_puzzle *puzzle = board(12);
    FAILS(queenside_options_new(NULL), QUEENSIDE_ERROR_NULL, "`options`");
    for (size_t index = 0; index < LENGTH(threads); ++index) {
        EXPECT(pthread_create(&threads[index], NULL, count_and_fail, puzzle) == 0);
    }
    for (size_t index = 0; index < LENGTH(threads); ++index) {
        EXPECT(pthread_join(threads[index], NULL) == 0);
    }
    EXPECT(strstr(queenside_last_error(), "`options`") != NULL);
}

static queenside_options *saving_to(const char *path) {
    queenside_options *options = fresh_options();
    remove(path);
    OK(queenside_options_set_checkpoint(options, path));
    return options;
}

TEST(a_merge_tells_what_the_other_engine_has_recounted) {
    const char *const paths[] = {"c-joins.log", "c-strips.log"};
    queenside_options *joins = saving_to(paths[0]);
    queenside_options *strips = saving_to(paths[1]);
    queenside_merged *merged = NULL;
    queenside_uint128 share;
    OK(queenside_options_set_engine(joins, QUEENSIDE_ENGINE_JOINS));
    OK(queenside_options_set_engine(strips, QUEENSIDE_ENGINE_STRIPS));
    EXPECT(total_of(board(14), joins) == 365596);
    OK(queenside_count_shard(board(14), 0, 2, strips, &share));
    OK(queenside_merge(paths, 2, NULL, &share));
    EXPECT(share.low == 365596 && share.high == 0);
    OK(queenside_merge_report(paths, 2, NULL, &merged));
    EXPECT(merged->size == 14 && merged->total.low == 365596);
    EXPECT(0 < merged->recounted_batches && merged->recounted_batches < merged->batches);
    queenside_merged_free(merged);
}

TEST(a_random_result_tells_its_seed) {
    queenside_options *options = fresh_options();
    queenside_samples *drawn = NULL;
    queenside_approximation *result = NULL;
    OK(queenside_options_set_seed(options, 7));
    OK(queenside_sample(board(8), 20, options, &drawn));
    EXPECT(drawn->count == 20 && drawn->size == 8 && drawn->seed == 7);
    queenside_samples_free(drawn);
    EXPECT(queenside_sample(board(3), 1, NULL, &drawn) == QUEENSIDE_NONE && drawn == NULL);
    OK(queenside_options_set_runs(options, 1));
    OK(queenside_approximate(12, options, &result));
    EXPECT(result->seed == 7 && result->runs == 1 && !result->has_interval &&
           isnan(result->log10_low));
    queenside_approximation_free(result);
}
