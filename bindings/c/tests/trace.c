// The steps of the textbook methods.

#include "fixtures.h"

// A bit for each kind that has come up.
typedef struct {
    unsigned events;
    unsigned causes;
} census;

static int take_census(const queenside_step *step, void *user_data) {
    const char *const names[] = {"reject", "place",  "solution", "remove",
                                 "call",   "return", "push",     "pop"};
    census *seen = user_data;
    seen->events |= 1U << step->event;
    seen->causes |= 1U << step->cause;
    EXPECT(strcmp(step->name, names[step->event]) == 0);
    EXPECT((step->event == QUEENSIDE_EVENT_REJECT) == (step->cause != QUEENSIDE_CAUSE_NONE));
    EXPECT((step->event == QUEENSIDE_EVENT_SOLUTION) == (step->columns != NULL && step->size > 0));
    if (step->cause == QUEENSIDE_CAUSE_QUEEN || step->cause == QUEENSIDE_CAUSE_FIXED) {
        const int down = abs(step->row - (int)step->attacker.row);
        const int across = abs(step->column - (int)step->attacker.column);
        EXPECT(down + across > 0 && (down == 0 || across == 0 || down == across));
    }
    if (step->cause == QUEENSIDE_CAUSE_EXCLUDED) {
        EXPECT(step->diagonal.direction == QUEENSIDE_DIRECTION_SUM);
        EXPECT(step->diagonal.value == step->row + step->column);
    }
    return 0;
}

TEST(both_methods_report_every_event_and_cause) {
    queenside_puzzle *puzzle = board(8);
    queenside_options *options = fresh_options();
    census seen = {0, 0};
    OK(queenside_puzzle_add_queens(puzzle, &(queenside_square){7, 3}, 1));
    OK(queenside_puzzle_add_blocked(puzzle, &(queenside_square){0, 0}, 1));
    OK(queenside_puzzle_add_excluded(puzzle, &(queenside_diagonal){QUEENSIDE_DIRECTION_SUM, 1}, 1));
    OK(queenside_trace(puzzle, NULL, take_census, &seen, NULL));
    OK(queenside_options_set_method(options, QUEENSIDE_METHOD_STACK));
    OK(queenside_trace(puzzle, options, take_census, &seen, NULL));
    EXPECT(seen.events == 0xff && seen.causes == 0x1f);
}

static int stop_at_a_solution(const queenside_step *step, void *columns) {
    if (step->columns != NULL) {
        memcpy(columns, step->columns, step->size * sizeof step->columns[0]);
    }
    return step->columns != NULL;
}

TEST(a_callback_or_a_limit_ends_a_trace) {
    const uint32_t first[] = {1, 3, 0, 2};
    uint32_t columns[4] = {0};
    queenside_options *options = fresh_options();
    queenside_totals *totals = NULL;
    int calls = 0;
    EXPECT(queenside_trace(board(4), NULL, stop_at_a_solution, columns, &totals) ==
           QUEENSIDE_STOPPED);
    EXPECT(totals == NULL && memcmp(columns, first, sizeof first) == 0);
    EXPECT(queenside_write_trace(board(30), 0, NULL, refuse, &calls, NULL) == QUEENSIDE_STOPPED);
    OK(queenside_options_set_step_limit(options, 10));
    OK(queenside_trace(board(30), options, stop_at_a_solution, columns, &totals));
    EXPECT(calls == 1 && totals->steps == 10 && totals->is_cut_short);
    queenside_totals_free(totals);
}

TEST(a_trace_is_written_in_each_format) {
    OK(queenside_write_trace(board(4), QUEENSIDE_TRACE_FORMAT_TEXT, NULL, gather, NULL, NULL));
    const char *text = take_text();
    EXPECT(strstr(text, "reject") != NULL && strchr(text, '{') == NULL);
    OK(queenside_write_trace(board(4), QUEENSIDE_TRACE_FORMAT_JSONL, NULL, gather, NULL, NULL));
    EXPECT(strncmp(take_text(), "{\"event\"", 8) == 0);
    OK(queenside_write_trace(board(4), QUEENSIDE_TRACE_FORMAT_HTML, NULL, gather, NULL, NULL));
    EXPECT(strstr(take_text(), "</html>") != NULL);
}
