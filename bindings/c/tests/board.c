// Puzzles, and finding one solution.

#include "fixtures.h"

static bool is_square(queenside_square square, uint32_t row, uint32_t column) {
    return square.row == row && square.column == column;
}

TEST(a_copy_is_independent_and_a_failed_change_changes_nothing) {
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

// The columns are copied out in runs, and this board takes several.
TEST(find_fills_a_large_buffer_or_finds_none) {
    static uint32_t columns[200000];
    OK(queenside_find(board(LENGTH(columns)), NULL, columns, LENGTH(columns)));
    queenside_verdict *verdict = NULL;
    OK(queenside_check(columns, LENGTH(columns), NULL, &verdict));
    EXPECT(verdict->is_solution);
    queenside_verdict_free(verdict);
    EXPECT(queenside_find(board(3), NULL, columns, 3) == QUEENSIDE_NONE);
}
