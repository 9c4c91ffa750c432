// Counting, and long runs.

#include "fixtures.h"

#include <math.h>
#include <pthread.h>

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
