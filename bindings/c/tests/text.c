// Reading and writing.

#include "fixtures.h"

static const uint32_t four[] = {1, 3, 0, 2};

// The puzzle as text, by way of the reader.
static const char *reread(const char *text, size_t length, const queenside_options *options) {
    queenside_puzzle *puzzle = NULL;
    OK(queenside_puzzle_parse(text, length, options, &puzzle));
    OK(queenside_write_puzzle(puzzle, QUEENSIDE_FORMAT_AUTO, NULL, gather, NULL));
    queenside_puzzle_free(puzzle);
    return take_text();
}

TEST(each_format_is_written_and_reads_back) {
    const char *const grid = "-Q--\n---Q\nQ---\n--Q-\n";
    const char *const texts[] = {
        [QUEENSIDE_FORMAT_AUTO] = grid,
        [QUEENSIDE_FORMAT_BOARD] = grid,
        [QUEENSIDE_FORMAT_COLUMNS] = "1 3 0 2\n",
        [QUEENSIDE_FORMAT_JSON] = "[1, 3, 0, 2]\n",
        [QUEENSIDE_FORMAT_SQUARES] = "a2 b4 c1 d3\n",
        [QUEENSIDE_FORMAT_FEN] = "1Q2/3Q/Q3/2Q1\n",
    };
    for (int format = 0; format < (int)LENGTH(texts); ++format) {
        OK(queenside_write_solution(NULL, four, 4, format, NULL, gather, NULL));
        EXPECT(strcmp(take_text(), texts[format]) == 0);
        EXPECT(strcmp(reread(texts[format], strlen(texts[format]), NULL), grid) == 0);
    }
}

TEST(the_reader_takes_its_options_and_utf16) {
    const char utf16[] = "\xff\xfeQ\0#\0\n\0.\0.\0";
    const char diagonals[] = "n = 3\nnumdiags = 2\ndiags = [[0, 1], [4, 1]]\n";
    queenside_options *options = fresh_options();
    EXPECT(strcmp(reread(utf16, sizeof utf16 - 1, NULL), "Q#\n--\n") == 0);
    OK(queenside_options_set_star(options, QUEENSIDE_STAR_QUEEN));
    EXPECT(strcmp(reread("*.\n..", 5, options), "Q-\n--\n") == 0);
    options = fresh_options();
    OK(queenside_options_set_base(options, 1));
    EXPECT(strcmp(reread("1 1", 3, options), "Q-\nQ-\n") == 0);
    options = fresh_options();
    OK(queenside_options_set_diagonals(options, 1));
    EXPECT(strcmp(reread(diagonals, strlen(diagonals), options), "#--\n---\n---\n") == 0);
}

TEST(a_puzzle_is_written_in_each_format_that_holds_it) {
    const queenside_square square = {0, 1};
    queenside_puzzle *puzzle = board(3);
    OK(queenside_puzzle_add_queens(puzzle, &square, 1));
    OK(queenside_write_puzzle(puzzle, QUEENSIDE_FORMAT_COLUMNS, NULL, gather, NULL));
    EXPECT(strcmp(take_text(), "1 -1 -1\n") == 0);
    OK(queenside_puzzle_add_blocked(puzzle, &square, 1));
    OK(queenside_write_puzzle(puzzle, QUEENSIDE_FORMAT_PUZZLE, NULL, gather, NULL));
    EXPECT(strstr(take_text(), "\"blocks\": [[0, 1]]") != NULL);
    FAILS(queenside_write_puzzle(puzzle, QUEENSIDE_FORMAT_FEN, NULL, gather, NULL),
          QUEENSIDE_ERROR_INVALID, "fen");
}

TEST(a_write_callback_stops_its_call) {
    int calls = 0;
    EXPECT(queenside_write_solutions(board(18), 0, NULL, refuse, &calls) == QUEENSIDE_STOPPED);
    EXPECT(queenside_write_puzzle(board(500), 0, NULL, refuse, &calls) == QUEENSIDE_STOPPED);
    EXPECT(calls == 2);
}

static void write_to_a_file_by(queenside_write_fn write) {
    char line[16] = "";
    FILE *file = tmpfile();
    EXPECT(file != NULL);
    OK(queenside_write_solution(NULL, four, 4, QUEENSIDE_FORMAT_COLUMNS, NULL, write, file));
    EXPECT(fseek(file, 0, SEEK_SET) == 0 && fgets(line, sizeof line, file) != NULL);
    EXPECT(fclose(file) == 0 && strcmp(line, "1 3 0 2\n") == 0);
    EXPECT(queenside_write_puzzle(board(4), 0, NULL, write, NULL) == QUEENSIDE_STOPPED);
}

TEST(text_goes_to_a_file) {
    write_to_a_file_by(queenside_write_to_stream);
    write_to_a_file_by(queenside_write_to_file);
}

TEST(a_full_sheet_ends_an_endless_search) {
    OK(queenside_write_solutions(board(20), QUEENSIDE_FORMAT_SVG, NULL, gather, NULL));
    EXPECT(strstr(take_text(), "</svg>\n") != NULL);
}
