// Other rules, hints and generated puzzles. The counts are OEIS A051906, A051223 and A002464.

#include "fixtures.h"

static queenside_puzzle *under(int32_t rules, int64_t size) {
    queenside_puzzle *puzzle = board(size);
    OK(queenside_puzzle_set_rules(puzzle, rules));
    return puzzle;
}

static void each_set_of_rules_gives_its_published_count(void) {
    EXPECT(total_of(under(QUEENSIDE_RULES_TOROIDAL, 7), NULL) == 28);
    EXPECT(total_of(under(QUEENSIDE_RULES_AMAZON, 11), NULL) == 44);

    // With a region for each row, only the ban on touching is left.
    queenside_puzzle *puzzle = board(5);
    uint32_t labels[25];
    size_t length = 0;
    for (uint32_t square = 0; square < 25; ++square) {
        labels[square] = 'a' + square / 5;
    }
    FAILS(queenside_puzzle_set_rules(puzzle, QUEENSIDE_RULES_REGIONS), QUEENSIDE_ERROR_INVALID,
          "region");
    FAILS(queenside_puzzle_set_regions(puzzle, labels, 24), QUEENSIDE_ERROR_INVALID, "24");
    EXPECT(queenside_puzzle_rules(puzzle) == QUEENSIDE_RULES_CLASSIC);
    OK(queenside_puzzle_set_regions(puzzle, labels, 25));
    EXPECT(queenside_puzzle_rules(puzzle) == QUEENSIDE_RULES_REGIONS);
    EXPECT(total_of(puzzle, NULL) == 14);
    OK(queenside_puzzle_regions(puzzle, labels, 25, &length));
    EXPECT(length == 25 && labels[0] == 0 && labels[24] == 4);
}

static void columns_are_checked_under_the_rules_of_the_options(void) {
    const uint32_t columns[] = {1, 3, 0, 2};
    queenside_options *options = fresh_options();
    for (int rules = QUEENSIDE_RULES_CLASSIC; rules <= QUEENSIDE_RULES_AMAZON; ++rules) {
        queenside_verdict *verdict = NULL;
        OK(queenside_options_set_rules(options, rules));
        OK(queenside_check(columns, 4, options, &verdict));
        EXPECT(verdict->is_solution == (rules == QUEENSIDE_RULES_CLASSIC));
        queenside_verdict_free(verdict);
    }
    // The puzzle has the rules, so the option would be ignored.
    queenside_uint128 total;
    FAILS(queenside_count(board(5), options, &total), QUEENSIDE_ERROR_INVALID, "option rules");
}

static void a_hint_names_what_all_solutions_share(void) {
    const queenside_square queen = {0, 1};
    queenside_puzzle *puzzle = board(4);
    queenside_hint *hint = NULL;
    OK(queenside_hint_new(puzzle, NULL, &hint));
    EXPECT(hint->solutions == QUEENSIDE_MULTIPLICITY_MANY && hint->forced_count == 0);
    EXPECT(hint->impossible_count == 8 && hint->impossible[1].column == 3);
    queenside_hint_free(hint);

    OK(queenside_puzzle_add_queens(puzzle, &queen, 1));
    OK(queenside_hint_new(puzzle, NULL, &hint));
    EXPECT(hint->solutions == QUEENSIDE_MULTIPLICITY_ONE && hint->forced_count == 3);
    EXPECT(hint->forced[0].row == 1 && hint->forced[0].column == 3);
    EXPECT(strstr(hint->description, "(1, 3)") != NULL);
    OK(queenside_write_hint_svg(hint, NULL, gather, NULL));
    EXPECT(strstr(take_text(), "one solution") != NULL);
    queenside_hint_free(hint);

    OK(queenside_hint_new(board(3), NULL, &hint));
    EXPECT(hint->solutions == QUEENSIDE_MULTIPLICITY_NONE && hint->impossible_count == 0);
    queenside_hint_free(hint);
}

static void a_generated_puzzle_has_one_solution_and_reads_back(void) {
    const int32_t formats[] = {QUEENSIDE_FORMAT_BOARD, QUEENSIDE_FORMAT_PUZZLE};
    queenside_options *options = fresh_options();
    queenside_puzzle *puzzle = NULL;
    OK(queenside_options_set_seed(options, 3));
    for (int rules = QUEENSIDE_RULES_CLASSIC; rules <= QUEENSIDE_RULES_REGIONS; ++rules) {
        OK(queenside_options_set_rules(options, rules));
        OK(queenside_generate(11, options, &puzzle));
        for (size_t index = 0; index < LENGTH(formats); ++index) {
            queenside_puzzle *read = NULL;
            OK(queenside_write_puzzle(puzzle, formats[index], NULL, gather, NULL));
            const char *text = take_text();
            OK(queenside_puzzle_parse(text, strlen(text), NULL, &read));
            EXPECT(queenside_puzzle_rules(read) == rules && total_of(read, NULL) == 1);
            queenside_puzzle_free(read);
        }
        queenside_puzzle_free(puzzle);
    }
    EXPECT(queenside_generate(3, NULL, &puzzle) == QUEENSIDE_NONE && puzzle == NULL);
}

const test_fn rules_tests[] = {
    each_set_of_rules_gives_its_published_count,
    columns_are_checked_under_the_rules_of_the_options,
    a_hint_names_what_all_solutions_share,
    a_generated_puzzle_has_one_solution_and_reads_back,
    NULL,
};
