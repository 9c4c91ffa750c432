// What the C tests share. They cover what is C's alone; the C++ tests pass through the rest.

#pragma once

#include "expect.h"

#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define OK(call) EXPECT((call) == QUEENSIDE_OK)

// The call ends with `status`, and the message holds `words`.
#define FAILS(call, status, words)                                                                 \
    EXPECT((call) == (status) && strstr(queenside_last_error(), words))

// Puzzles and options from these two last until the program ends.
queenside_puzzle *board(int64_t size);
queenside_options *fresh_options(void);

uint64_t total_of(const queenside_puzzle *puzzle, const queenside_options *options);

// A queenside_write_fn that gathers text. take_text() returns it, and starts afresh.
int gather(const char *bytes, size_t length, void *user_data);
const char *take_text(void);

// A queenside_write_fn that stops at once, and counts its calls in the int at `calls`.
int refuse(const char *bytes, size_t length, void *calls);
