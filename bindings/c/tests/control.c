// The options that every call takes: the time-out, the token, threads, progress and warnings.

#include "fixtures.h"

#include <pthread.h>

// No machine finishes this count during a test.
enum { ENDLESS = 22 };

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

TEST(a_progress_callback_stops_one_call_and_leaves_the_token_alone) {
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

static int stop(const queenside_progress *progress, void *user_data) {
    return progress != NULL && user_data == NULL;
}

static int discard(const char *bytes, size_t length, void *user_data) {
    return bytes == NULL || length == 0 || user_data != NULL;
}

// Each job is too long to finish, and must end with this status.
static void each_long_job_ends(queenside_options *options, queenside_status status) {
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
    OK(queenside_options_set_skip(options, (queenside_uint128){UINT64_C(1) << 40, 0}));
    EXPECT(queenside_write_solutions(endless, 0, options, discard, NULL) == status);
}

static queenside_options *within(double seconds) {
    queenside_options *options = fresh_options();
    OK(queenside_options_set_timeout(options, seconds));
    return options;
}

TEST(long_jobs_stop_at_a_time_out_or_by_their_callback) {
    queenside_options *stopping = fresh_options();
    OK(queenside_options_set_progress(stopping, stop, NULL));
    each_long_job_ends(within(0.01), QUEENSIDE_TIMED_OUT);
    each_long_job_ends(stopping, QUEENSIDE_STOPPED);
}

#define GIVES_UP(call) FAILS(call, QUEENSIDE_TIMED_OUT, "gave up")

TEST(the_time_out_holds_while_streaming_or_sampling) {
    queenside_options *options = within(0.05);
    queenside_estimate *estimate = NULL;
    queenside_approximation *approximation = NULL;
    GIVES_UP(queenside_write_solutions(board(ENDLESS), 0, options, discard, NULL));
    GIVES_UP(queenside_write_trace(board(30), 0, options, discard, NULL, NULL));
    OK(queenside_options_set_duration(options, 3600));
    GIVES_UP(queenside_estimate_count(26, options, &estimate));
    GIVES_UP(queenside_approximate(100, options, &approximation));
}

TEST(short_calls_take_the_same_options) {
    const uint32_t columns[] = {1, 3, 0, 2};
    const char *const path = "c-absent.log";
    queenside_options *options = within(0);
    queenside_verdict *verdict = NULL;
    queenside_puzzle *puzzle = NULL;
    queenside_uint128 total;
    uint64_t pairs = 0;
    OK(queenside_options_set_threads(options, 1));
    OK(queenside_options_set_progress(options, stop, NULL));
    GIVES_UP(queenside_check(columns, 4, options, &verdict));
    GIVES_UP(queenside_attacking_pairs(columns, 4, 4, options, &pairs, 1));
    GIVES_UP(queenside_merge(&path, 1, options, &total));
    GIVES_UP(queenside_generate(8, options, &puzzle));
    GIVES_UP(queenside_puzzle_parse("Q", 1, options, &puzzle));
    GIVES_UP(queenside_write_solution(NULL, columns, 4, 0, options, discard, NULL));
    GIVES_UP(queenside_write_puzzle(board(4), 0, options, discard, NULL));
}
