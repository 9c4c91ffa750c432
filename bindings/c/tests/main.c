// Runs the C or the C++ tests. They write their files in the working directory.

#include "fixtures.h"

static void (*tests[256])(void);
static size_t test_count;
static queenside_puzzle *puzzles[256];
static size_t puzzle_count;
static queenside_options *option_sets[256];
static size_t option_set_count;
static char text[1 << 20];
static size_t text_length;

queenside_puzzle *board(int64_t size) {
    EXPECT(puzzle_count < LENGTH(puzzles));
    OK(queenside_puzzle_new(size, &puzzles[puzzle_count]));
    return puzzles[puzzle_count++];
}

queenside_options *fresh_options(void) {
    EXPECT(option_set_count < LENGTH(option_sets));
    OK(queenside_options_new(&option_sets[option_set_count]));
    return option_sets[option_set_count++];
}

uint64_t total_of(const queenside_puzzle *puzzle, const queenside_options *options) {
    queenside_uint128 total = {0, 1};
    OK(queenside_count(puzzle, options, &total));
    EXPECT(total.high == 0);
    return total.low;
}

int gather(const char *bytes, size_t length, void *user_data) {
    EXPECT(user_data == NULL && text_length + length < sizeof text);
    memcpy(text + text_length, bytes, length);
    text_length += length;
    return 0;
}

const char *take_text(void) {
    text[text_length] = '\0';
    text_length = 0;
    return text;
}

int refuse(const char *bytes, size_t length, void *calls) {
    EXPECT(bytes != NULL && length > 0);
    ++*(int *)calls;
    return 1;
}

void enlist(void (*test)(void)) {
    EXPECT(test_count < LENGTH(tests));
    tests[test_count++] = test;
}

int main(void) {
    EXPECT(test_count > 0);
    for (size_t index = 0; index < test_count; ++index) {
        tests[index]();
    }
    printf("%zu tests passed\n", test_count);
    return 0;
}
