// Prints the count for N = 14, which is large enough to start threads.

#include <queenside.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    queenside_puzzle *puzzle = NULL;
    queenside_uint128 total = {0, 0};
    queenside_status status = queenside_puzzle_new(14, &puzzle);
    if (status == QUEENSIDE_OK) {
        status = queenside_count(puzzle, NULL, &total);
    }
    queenside_puzzle_free(puzzle);
    printf("%" PRIu64 "\n", total.low);
    return status;
}
