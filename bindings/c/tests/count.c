// Counting, stopping a count, and long runs. The counts are OEIS A000170 and A002562.

#include "fixtures.h"

#include <pthread.h>

// No machine finishes this count during a test.
enum { ENDLESS = 22 };

static void every_method_gives_the_published_counts(void) {
    const uint64_t all[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352};
    const uint64_t unique[] = {1, 1, 0, 0, 1, 2, 1, 6, 12, 46};
    for (int method = QUEENSIDE_METHOD_AUTO; method <= QUEENSIDE_METHOD_STACK; ++method) {
        queenside_options *options = fresh_options();
        OK(queenside_options_set_method(options, method));
        for (size_t size = 0; size < LENGTH(all); ++size) {
            const queenside_puzzle *puzzle = board((int64_t)size);
            OK(queenside_options_set_unique(options, true));
            EXPECT(total_of(puzzle, options) == unique[size]);
            OK(queenside_options_set_unique(options, false));
            EXPECT(total_of(puzzle, options) == all[size]);
        }
    }
    EXPECT(total_of(board(16), NULL) == 14772512);
}

static void counts_print_in_all_128_bits(void) {
    char text[QUEENSIDE_UINT128_STRING_SIZE];
    OK(queenside_uint128_to_string((queenside_uint128){UINT64_MAX, UINT64_MAX}, text, sizeof text));
    EXPECT(strcmp(text, "340282366920938463463374607431768211455") == 0);
    OK(queenside_uint128_to_string((queenside_uint128){.low = 2, .high = 1}, text, sizeof text));
    EXPECT(strcmp(text, "18446744073709551618") == 0);
}

typedef struct {
    pthread_t caller;
    int reports;
    queenside_cancel *cancel;
} watcher;

static int stop_at_second_report(const queenside_progress *progress, void *user_data) {
    watcher *watch = user_data;
    EXPECT(pthread_equal(pthread_self(), watch->caller));
    EXPECT(progress->fraction >= 0 && progress->fraction < 0.5 && progress->elapsed_seconds >= 0);
    return ++watch->reports == 2;
}

static void a_progress_callback_stops_one_call_and_leaves_the_token_alone(void) {
    watcher watch = {pthread_self(), 0, NULL};
    queenside_options *options = fresh_options();
    queenside_uint128 total;
    OK(queenside_cancel_new(&watch.cancel));
    OK(queenside_options_set_cancel(options, watch.cancel));
    queenside_cancel_free(watch.cancel);
    OK(queenside_options_set_progress(options, stop_at_second_report, &watch));
    FAILS(queenside_count(board(ENDLESS), options, &total), QUEENSIDE_STOPPED, "callback");
    EXPECT(watch.reports == 2);
    OK(queenside_options_set_progress(options, NULL, NULL));
    EXPECT(total_of(board(13), options) == 73712);
}

static void *fire(void *cancel) {
    OK(queenside_cancel_fire(cancel));
    return NULL;
}

// A report proves that the count is under way.
static int fire_from_another_thread(const queenside_progress *progress, void *cancel) {
    pthread_t other;
    EXPECT(progress->fraction < 1);
    EXPECT(pthread_create(&other, NULL, fire, cancel) == 0);
    EXPECT(pthread_join(other, NULL) == 0);
    return 0;
}

static void another_thread_cancels_every_method(void) {
    for (int method = QUEENSIDE_METHOD_AUTO; method <= QUEENSIDE_METHOD_STACK; ++method) {
        queenside_options *options = fresh_options();
        queenside_cancel *cancel = NULL;
        queenside_uint128 total;
        OK(queenside_cancel_new(&cancel));
        OK(queenside_options_set_cancel(options, cancel));
        OK(queenside_options_set_method(options, method));
        OK(queenside_options_set_progress(options, fire_from_another_thread, cancel));
        FAILS(queenside_count(board(ENDLESS), options, &total), QUEENSIDE_CANCELLED, "cancelled");
        queenside_cancel_free(cancel);
    }
}

static void *count_and_fail(void *puzzle) {
    EXPECT(strcmp(queenside_last_error(), "") == 0);
    EXPECT(total_of(puzzle, NULL) == 14200);
    FAILS(queenside_cancel_fire(NULL), QUEENSIDE_ERROR_NULL, "`cancel`");
    return NULL;
}

static void threads_share_a_puzzle_but_not_their_errors(void) {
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

static void shards_merge_into_the_count(void) {
    const char *const paths[] = {"c-shard-0.log", "c-shard-1.log"};
    queenside_uint128 shares[2];
    queenside_uint128 total;
    OK(queenside_count_shard(board(14), 0, 2, saving_to(paths[0]), &shares[0]));
    OK(queenside_count_shard(board(14), 1, 2, saving_to(paths[1]), &shares[1]));
    EXPECT(shares[0].low > 0 && shares[1].low > 0 && shares[0].low + shares[1].low == 365596);
    FAILS(queenside_merge(paths, 1, NULL, &total), QUEENSIDE_ERROR_CHECKPOINT, "missing");
    OK(queenside_merge(paths, 2, NULL, &total));
    EXPECT(total.low == 365596 && total.high == 0);
}

static void a_merge_tells_what_the_other_engine_has_recounted(void) {
    const char *const paths[] = {"c-joins.log", "c-strips.log"};
    queenside_options *joins = saving_to(paths[0]);
    queenside_options *strips = saving_to(paths[1]);
    queenside_merged *merged = NULL;
    queenside_uint128 share;
    OK(queenside_options_set_engine(joins, QUEENSIDE_ENGINE_JOINS));
    OK(queenside_options_set_engine(strips, QUEENSIDE_ENGINE_STRIPS));
    EXPECT(total_of(board(14), joins) == 365596);
    OK(queenside_count_shard(board(14), 0, 2, strips, &share));
    OK(queenside_merge_report(paths, 2, NULL, &merged));
    EXPECT(merged->size == 14 && merged->total.low == 365596);
    EXPECT(0 < merged->recounted_batches && merged->recounted_batches < merged->batches);
    queenside_merged_free(merged);
}

static int note_warning(const char *message, void *warnings) {
    EXPECT(strstr(message, "c-resume.log") != NULL);
    ++*(int *)warnings;
    return 0;
}

static void a_count_resumes_and_warns_of_damage(void) {
    queenside_options *options = saving_to("c-resume.log");
    queenside_uint128 total;
    int warnings = 0;
    OK(queenside_options_set_warning(options, note_warning, &warnings));
    OK(queenside_count_shard(board(14), 0, 3, options, &total));
    save("c-resume.log", "a", "a damaged record\n");
    EXPECT(total_of(board(14), options) == 365596 && warnings == 1);
    FAILS(queenside_count(board(15), options, &total), QUEENSIDE_ERROR_CHECKPOINT, "N = 14");
}

static void an_estimate_is_near_the_count(void) {
    queenside_options *options = fresh_options();
    queenside_estimate *estimate = NULL;
    OK(queenside_options_set_duration(options, 0.3));
    OK(queenside_options_set_threads(options, 1));
    OK(queenside_estimate_count(17, options, &estimate));
    EXPECT(estimate->count > 95815104.0 / 3 && estimate->count < 95815104.0 * 3);
    EXPECT(estimate->count_low <= estimate->count && estimate->count <= estimate->count_high);
    EXPECT(estimate->threads == 1 && estimate->seconds > 0 && estimate->core_seconds > 0);
    EXPECT(estimate->memory_bytes > 0 && strstr(estimate->description, "17") != NULL);
    queenside_estimate_free(estimate);
}

const test_fn count_tests[] = {
    every_method_gives_the_published_counts,
    counts_print_in_all_128_bits,
    a_progress_callback_stops_one_call_and_leaves_the_token_alone,
    another_thread_cancels_every_method,
    threads_share_a_puzzle_but_not_their_errors,
    shards_merge_into_the_count,
    a_merge_tells_what_the_other_engine_has_recounted,
    a_count_resumes_and_warns_of_damage,
    an_estimate_is_near_the_count,
    NULL,
};
