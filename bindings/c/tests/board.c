// Puzzles with constraints, find and check.

#include "fixtures.h"

static bool is_square(queenside_square square, uint32_t row, uint32_t column) {
    return square.row == row && square.column == column;
}

static bool is_solution(const uint32_t *columns, size_t size) {
    queenside_verdict *verdict = NULL;
    OK(queenside_check(columns, size, NULL, &verdict));
    const bool result = verdict->is_solution;
    queenside_verdict_free(verdict);
    return result;
}

static void fixed_queens_leave_the_one_completion(void) {
    const queenside_square queens[] = {{4, 3}, {0, 1}}; // SPOJ NQUEEN
    const uint32_t only[] = {1, 5, 0, 6, 3, 7, 2, 4};
    queenside_puzzle *puzzle = board(8);
    uint32_t columns[8];
    OK(queenside_puzzle_add_queens(puzzle, queens, 2));
    OK(queenside_find(puzzle, NULL, columns, 8));
    EXPECT(memcmp(columns, only, sizeof only) == 0 && total_of(puzzle, NULL) == 1);
}

static void blocked_squares_and_excluded_diagonals_hold_no_queen(void) {
    const queenside_square blocked[] = {{2, 2}, {5, 5}, {5, 6}, {6, 3}}; // CSES 1624
    const queenside_diagonal diagonal = {QUEENSIDE_DIRECTION_DIFFERENCE, -1};
    queenside_puzzle *eight = board(8);
    queenside_puzzle *five = board(5);
    queenside_diagonal held;
    size_t length = 0;
    OK(queenside_puzzle_add_blocked(eight, blocked, 4));
    EXPECT(total_of(eight, NULL) == 65);
    OK(queenside_puzzle_add_excluded(five, &diagonal, 1));
    // Each of its four squares is in two of the ten solutions.
    EXPECT(total_of(five, NULL) == 2);
    OK(queenside_puzzle_excluded(five, &held, 1, &length));
    EXPECT(length == 1 && held.direction == diagonal.direction && held.value == -1);
}

static void a_copy_is_independent_and_a_failed_change_changes_nothing(void) {
    const queenside_square queens[] = {{1, 3}, {0, 1}, {4, 0}};
    queenside_puzzle *puzzle = board(4);
    queenside_puzzle *copy = NULL;
    queenside_square held[2];
    size_t length = 9;
    OK(queenside_puzzle_copy(puzzle, &copy));
    OK(queenside_puzzle_add_queens(copy, queens, 2));
    FAILS(queenside_puzzle_add_queens(puzzle, queens, 3), QUEENSIDE_ERROR_INVALID, "(4, 0)");
    OK(queenside_puzzle_queens(puzzle, NULL, 0, &length));
    EXPECT(length == 0 && queenside_puzzle_size(puzzle) == 4);
    OK(queenside_puzzle_queens(copy, held, 2, &length));
    EXPECT(length == 2 && is_square(held[0], 0, 1) && is_square(held[1], 1, 3));
    queenside_puzzle_free(copy);
}

static void find_solves_a_large_board_and_follows_its_seed(void) {
    static uint32_t columns[200000];
    uint32_t seeded[3][20];
    queenside_options *options = fresh_options();
    OK(queenside_find(board(LENGTH(columns)), NULL, columns, LENGTH(columns)));
    EXPECT(is_solution(columns, LENGTH(columns)));
    for (size_t run = 0; run < 3; ++run) {
        OK(queenside_options_set_seed(options, run % 2));
        OK(queenside_find(board(20), options, seeded[run], 20));
        EXPECT(is_solution(seeded[run], 20));
    }
    EXPECT(memcmp(seeded[0], seeded[1], sizeof seeded[0]) != 0);
    EXPECT(memcmp(seeded[0], seeded[2], sizeof seeded[0]) == 0);
}

static void giving_up_is_not_finding_none(void) {
    static uint32_t columns[200000];
    queenside_options *options = fresh_options();
    EXPECT(queenside_find(board(3), NULL, columns, 3) == QUEENSIDE_NONE);
    OK(queenside_options_set_seed(options, 1));
    OK(queenside_options_set_timeout(options, 0));
    EXPECT(queenside_find(board(LENGTH(columns)), options, columns, LENGTH(columns)) ==
           QUEENSIDE_TIMED_OUT);
}

static void a_verdict_names_all_that_is_wrong(void) {
    const uint32_t main_diagonal[] = {0, 1, 2, 3};
    const queenside_square queens[] = {{0, 1}, {2, 3}};
    queenside_puzzle *puzzle = board(4);
    queenside_verdict *verdict = NULL;
    EXPECT(!is_solution(main_diagonal, 4) && is_solution(NULL, 0));
    OK(queenside_puzzle_add_queens(puzzle, queens, 2));
    OK(queenside_puzzle_add_blocked(puzzle, &queens[1], 1));
    OK(queenside_check_puzzle(puzzle, NULL, &verdict));
    EXPECT(!verdict->is_solution && strstr(verdict->description, "(0, 1) attacks (2, 3)"));
    EXPECT(verdict->attack_count == 1 && is_square(verdict->attacks[0].first, 0, 1));
    EXPECT(is_square(verdict->attacks[0].second, 2, 3));
    EXPECT(verdict->missing_row_count == 2);
    EXPECT(verdict->missing_rows[0] == 1 && verdict->missing_rows[1] == 3);
    EXPECT(verdict->blocked_queen_count == 1 && is_square(verdict->blocked_queens[0], 2, 3));
    queenside_verdict_free(verdict);
}

const test_fn board_tests[] = {
    fixed_queens_leave_the_one_completion,
    blocked_squares_and_excluded_diagonals_hold_no_queen,
    a_copy_is_independent_and_a_failed_change_changes_nothing,
    find_solves_a_large_board_and_follows_its_seed,
    giving_up_is_not_finding_none,
    a_verdict_names_all_that_is_wrong,
    NULL,
};
