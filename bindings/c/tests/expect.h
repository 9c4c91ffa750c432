// The checks that the C and C++ tests share. A failed one ends the program.

#pragma once

#include <queenside.h>

#include <stdio.h>
#include <stdlib.h>

static inline void expect_at(bool holds, const char *claim, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\nlast error: %s\n", file, line, claim,
                queenside_last_error());
        abort();
    }
}

#define EXPECT(...) expect_at((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

// Defines a test, which enlists itself before main.c runs them all.
#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void enlist_##name(void) { enlist(name); }                 \
    static void name(void)

#ifdef __cplusplus
extern "C"
#endif
    void enlist(void (*test)(void));
