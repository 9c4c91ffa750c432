// Null pointers, enums and numbers out of range, short buffers, and options that do not apply.

#include "fixtures.h"

#include <math.h>

#define IS_NULL(name, call) FAILS(call, QUEENSIDE_ERROR_NULL, "`" name "` is NULL")
#define INVALID(call, words) FAILS(call, QUEENSIDE_ERROR_INVALID, words)
#define TOO_SHORT(call, words) FAILS(call, QUEENSIDE_ERROR_SHORT_BUFFER, words)

TEST(puzzles_and_options_refuse_null) {
    queenside_puzzle *puzzle = board(4);
    queenside_puzzle *made = puzzle;
    size_t length = 0;
    IS_NULL("puzzle", queenside_puzzle_new(4, NULL));
    IS_NULL("puzzle", queenside_puzzle_copy(NULL, &made));
    EXPECT(made == NULL && queenside_puzzle_size(NULL) == 0);
    IS_NULL("puzzle", queenside_puzzle_add_queens(NULL, NULL, 0));
    IS_NULL("squares", queenside_puzzle_add_queens(puzzle, NULL, 1));
    IS_NULL("squares", queenside_puzzle_add_blocked(puzzle, NULL, 1));
    IS_NULL("diagonals", queenside_puzzle_add_excluded(puzzle, NULL, 1));
    OK(queenside_puzzle_add_queens(puzzle, NULL, 0));
    IS_NULL("puzzle", queenside_puzzle_queens(NULL, NULL, 0, &length));
    IS_NULL("squares", queenside_puzzle_blocked(puzzle, NULL, 1, &length));
    IS_NULL("length", queenside_puzzle_excluded(puzzle, NULL, 0, NULL));
    IS_NULL("text", queenside_puzzle_parse(NULL, 1, NULL, &made));
    IS_NULL("path", queenside_puzzle_read(NULL, NULL, &made));
    IS_NULL("cancel", queenside_options_set_cancel(fresh_options(), NULL));
    IS_NULL("path", queenside_options_set_checkpoint(fresh_options(), NULL));
    IS_NULL("device", queenside_options_set_device(fresh_options(), NULL));
    IS_NULL("labels", queenside_puzzle_set_regions(puzzle, NULL, 16));
    IS_NULL("options", queenside_options_set_method(NULL, QUEENSIDE_METHOD_AUTO));
    IS_NULL("options", queenside_options_set_progress(NULL, NULL, NULL));
}

TEST(verbs_refuse_null_before_any_work) {
    const queenside_puzzle *endless = board(30);
    const char *const paths[] = {"a.log", NULL};
    queenside_uint128 total = {0, 0};
    queenside_solutions *solutions = NULL;
    queenside_verdict *verdict = NULL;
    uint32_t columns[4];
    IS_NULL("puzzle", queenside_count(NULL, NULL, &total));
    IS_NULL("total", queenside_count(endless, NULL, NULL));
    IS_NULL("share", queenside_count_shard(endless, 0, 2, NULL, NULL));
    IS_NULL("paths", queenside_merge(NULL, 1, NULL, &total));
    IS_NULL("paths[1]", queenside_merge(paths, 2, NULL, &total));
    IS_NULL("text", queenside_uint128_to_string(total, NULL, 40));
    IS_NULL("puzzle", queenside_solutions_new(NULL, NULL, &solutions));
    IS_NULL("solutions", queenside_solutions_next(NULL, columns, 4));
    IS_NULL("callback", queenside_for_each_solution(endless, NULL, NULL, NULL));
    IS_NULL("puzzle", queenside_find(NULL, NULL, columns, 4));
    IS_NULL("columns", queenside_find(endless, NULL, NULL, 30));
    IS_NULL("columns", queenside_check(NULL, 4, NULL, &verdict));
    IS_NULL("puzzle", queenside_check_puzzle(NULL, NULL, &verdict));
    IS_NULL("columns", queenside_write_solution(NULL, NULL, 4, 0, NULL, gather, NULL));
    IS_NULL("write", queenside_write_solutions(endless, 0, NULL, NULL, NULL));
    IS_NULL("puzzle", queenside_write_puzzle(NULL, 0, NULL, gather, NULL));
    IS_NULL("write", queenside_write_attacks_svg(endless, NULL, NULL, NULL));
    IS_NULL("callback", queenside_trace(endless, NULL, NULL, NULL, NULL));
    IS_NULL("puzzle", queenside_write_trace(NULL, 0, NULL, gather, NULL, NULL));
    IS_NULL("rank", queenside_rank(endless, NULL, 0, NULL, NULL));
    IS_NULL("heatmap", queenside_heatmap_new(endless, NULL, NULL));
    IS_NULL("heatmap", queenside_write_heatmap(NULL, 0, NULL, gather, NULL));
    IS_NULL("boards", queenside_attacking_pairs(NULL, 4, 4, NULL, NULL, 0));
    IS_NULL("hint", queenside_write_hint_svg(NULL, NULL, gather, NULL));
    IS_NULL("explanation", queenside_write_explanation_svg(NULL, NULL, gather, NULL));
    EXPECT(queenside_write_to_file(NULL, 1, stdout) != 0);
}

TEST(freeing_null_is_no_error) {
    IS_NULL("options", queenside_options_new(NULL));
    queenside_puzzle_free(NULL);
    queenside_verdict_free(NULL);
    EXPECT(strcmp(queenside_last_error(), "`options` is NULL") == 0);
}

TEST(enums_out_of_range_are_named) {
    const int32_t strays[] = {-1, 99, INT32_MIN, INT32_MAX};
    queenside_options *options = fresh_options();
    queenside_puzzle *puzzle = board(4);
    for (size_t index = 0; index < LENGTH(strays); ++index) {
        const int32_t stray = strays[index];
        const queenside_diagonal diagonal = {stray, 0};
        INVALID(queenside_options_set_method(options, stray), "queenside_method");
        INVALID(queenside_options_set_star(options, stray), "queenside_star");
        INVALID(queenside_options_set_engine(options, stray), "queenside_engine");
        INVALID(queenside_options_set_rules(options, stray), "queenside_rules");
        INVALID(queenside_options_set_symmetry(options, stray), "queenside_symmetry");
        INVALID(queenside_puzzle_set_rules(puzzle, stray), "queenside_rules");
        INVALID(queenside_options_set_base(options, stray), "0 or 1");
        INVALID(queenside_puzzle_add_excluded(puzzle, &diagonal, 1), "queenside_direction");
        INVALID(queenside_write_solutions(puzzle, stray, NULL, gather, NULL), "queenside_format");
        INVALID(queenside_write_puzzle(puzzle, stray, NULL, gather, NULL), "queenside_format");
        INVALID(queenside_write_trace(puzzle, stray, NULL, gather, NULL, NULL), "trace_format");
        EXPECT(strcmp(queenside_status_message(stray), "unknown status") == 0);
    }
    EXPECT(total_of(puzzle, options) == 2);
}

TEST(numbers_out_of_range_are_named) {
    const uint32_t off_the_board[] = {1, 3, 0, UINT32_MAX};
    queenside_options *options = fresh_options();
    queenside_puzzle *made = NULL;
    queenside_verdict *verdict = NULL;
    queenside_uint128 total;
    INVALID(queenside_puzzle_new(-8, &made), "negative");
    // Cut to 32 bits, this size would be 8.
    FAILS(queenside_puzzle_new((INT64_C(1) << 32) + 8, &made), QUEENSIDE_ERROR_LIMIT, "1000000000");
    INVALID(queenside_count_shard(board(14), 2, 2, NULL, &total), "shard");
    INVALID(queenside_count_shard(board(14), 0, INT64_MAX, NULL, &total), "shards");
    INVALID(queenside_check(off_the_board, 4, NULL, &verdict), "off the");
    INVALID(queenside_check(off_the_board, SIZE_MAX, NULL, &verdict), "`columns`");
    INVALID(queenside_write_solution(NULL, off_the_board, 4, 0, NULL, gather, NULL), "off the");
    INVALID(queenside_options_set_timeout(options, -1), "0 seconds or more");
    INVALID(queenside_options_set_duration(options, NAN), "0 seconds or more");
    INVALID(queenside_options_set_step_limit(options, -1), "negative");
    INVALID(queenside_options_set_runs(options, -1), "negative");
    INVALID(queenside_options_set_queen_sign(options, 0xd800), "no Unicode character");
    INVALID(queenside_options_set_threads(options, -1), "negative");
}

TEST(a_short_buffer_is_left_untouched_and_loses_nothing) {
    const queenside_square blocked[] = {{0, 0}, {3, 3}};
    queenside_puzzle *puzzle = board(4);
    queenside_solutions *solutions = NULL;
    queenside_square square = {9, 9};
    uint32_t three[3] = {9, 9, 9};
    uint32_t four[4];
    char two[2] = "x";
    size_t length = 0;
    TOO_SHORT(queenside_uint128_to_string((queenside_uint128){92, 0}, two, 2), "needs 3");
    TOO_SHORT(queenside_attacking_pairs((uint32_t[]){0, 0}, 2, 1, NULL, NULL, 0), "needs 2");
    TOO_SHORT(queenside_find(puzzle, NULL, three, 3), "needs 4");
    OK(queenside_puzzle_add_blocked(puzzle, blocked, 2));
    TOO_SHORT(queenside_puzzle_blocked(puzzle, &square, 1, &length), "needs 2");
    OK(queenside_solutions_new(puzzle, NULL, &solutions));
    TOO_SHORT(queenside_solutions_next(solutions, three, 3), "needs 4");
    TOO_SHORT(queenside_solutions_next(solutions, NULL, 0), "needs 4");
    OK(queenside_solutions_next(solutions, four, 4));
    EXPECT(two[0] == 'x' && three[0] == 9 && square.row == 9 && length == 2 && four[0] == 1);
    queenside_solutions_free(solutions);
}

TEST(an_option_that_would_have_no_effect_is_refused) {
    queenside_options *checkpoint = fresh_options();
    queenside_solutions *solutions = NULL;
    OK(queenside_options_set_timeout(checkpoint, INFINITY));
    EXPECT(total_of(board(8), checkpoint) == 92);
    OK(queenside_options_set_checkpoint(checkpoint, "unused.log"));
    INVALID(queenside_solutions_new(board(8), checkpoint, &solutions), "option checkpoint");
}

TEST(every_status_has_a_meaning_and_keeps_its_number) {
    for (queenside_status status = 0; status < 200; ++status) {
        const bool known = status <= 4 || (status >= 100 && status <= 109);
        EXPECT(known == (strcmp(queenside_status_message(status), "unknown status") != 0));
    }
    EXPECT(strcmp(queenside_status_message(102), "buffer too short") == 0);
    EXPECT(strcmp(queenside_version(), EXPECTED_VERSION) == 0);
}
