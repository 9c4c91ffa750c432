// Listing, pulled and pushed.

#include "fixtures.h"

static const uint32_t six[4][6] = {
    {1, 3, 5, 0, 2, 4}, {2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2}, {4, 2, 0, 5, 3, 1}};

TEST(a_search_outlives_its_puzzle_and_may_be_abandoned) {
    const uint32_t first[] = {0, 2, 5, 7, 9, 4, 8, 1, 3, 6}; // OEIS A141843
    queenside_puzzle *puzzle = NULL;
    queenside_solutions *solutions = NULL;
    queenside_uint128 rank = {1, 1};
    uint32_t columns[10];
    OK(queenside_puzzle_new(10, &puzzle));
    OK(queenside_solutions_new(puzzle, NULL, &solutions));
    queenside_puzzle_free(puzzle);
    OK(queenside_solutions_next(solutions, columns, 10));
    OK(queenside_rank(NULL, columns, 10, NULL, &rank));
    EXPECT(memcmp(columns, first, sizeof columns) == 0 && rank.low == 0 && rank.high == 0);
    queenside_solutions_free(solutions);
}

TEST(the_board_of_size_zero_has_one_solution_and_needs_no_buffer) {
    queenside_solutions *solutions = NULL;
    OK(queenside_solutions_new(board(0), NULL, &solutions));
    OK(queenside_solutions_next(solutions, NULL, 0));
    EXPECT(queenside_solutions_next(solutions, NULL, 0) == QUEENSIDE_NONE);
    EXPECT(queenside_solutions_next(solutions, NULL, 0) == QUEENSIDE_NONE);
    queenside_solutions_free(solutions);
}

typedef struct {
    size_t seen;
    size_t wanted;
} tally;

static int compare_with_six(const uint32_t *columns, size_t size, void *user_data) {
    tally *so_far = user_data;
    EXPECT(size == 6 && memcmp(columns, six[so_far->seen], sizeof six[0]) == 0);
    EXPECT(total_of(board(5), NULL) == 10); // A callback may use the library.
    return ++so_far->seen == so_far->wanted;
}

TEST(a_callback_sees_each_solution_until_it_says_stop) {
    queenside_options *unique = fresh_options();
    tally all = {0, 99};
    tally two = {0, 2};
    tally classes = {0, 99};
    OK(queenside_options_set_unique(unique, true));
    OK(queenside_for_each_solution(board(6), NULL, compare_with_six, &all));
    OK(queenside_for_each_solution(board(6), unique, compare_with_six, &classes));
    EXPECT(queenside_for_each_solution(board(6), NULL, compare_with_six, &two) ==
           QUEENSIDE_STOPPED);
    OK(queenside_options_set_unique(unique, false));
    EXPECT(total_of(board(6), unique) == 4);
    EXPECT(all.seen == 4 && classes.seen == 1 && two.seen == 2);
}

TEST(a_cancelled_search_is_not_a_finished_one) {
    queenside_options *options = fresh_options();
    queenside_cancel *cancel = NULL;
    queenside_solutions *solutions = NULL;
    uint32_t columns[8];
    OK(queenside_cancel_new(&cancel));
    OK(queenside_options_set_cancel(options, cancel));
    OK(queenside_solutions_new(board(8), options, &solutions));
    OK(queenside_solutions_next(solutions, columns, 8));
    OK(queenside_cancel_fire(cancel));
    EXPECT(queenside_solutions_next(solutions, columns, 8) == QUEENSIDE_CANCELLED);
    EXPECT(queenside_find(board(8), options, columns, 8) == QUEENSIDE_CANCELLED);
    EXPECT(queenside_write_puzzle(board(8), 0, options, gather, NULL) == QUEENSIDE_CANCELLED);
    queenside_solutions_free(solutions);
    queenside_cancel_free(cancel);
}
