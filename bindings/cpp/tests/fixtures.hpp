// What the C++ tests share.

#pragma once

#include "../../c/tests/expect.h"

// This comes first, since the standard library may undefine the macros below, or trip over them.
#include <queenside/standard.hpp>

// Every test sees the headers as they are after <windows.h>.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#include <queenside.hpp>
static_assert(min(1, 2) < max(1, 2), "the macros held throughout");
#undef min
#undef max

namespace qs = queenside;
using namespace std::chrono_literals;

// No machine finishes this count during a test.
constexpr int endless = 22;

// The exception of this type that `action` throws.
template <class Exception = qs::Error, class Action>
Exception thrown_by(Action action) {
    try {
        action();
    } catch (const Exception &exception) {
        return exception;
    }
    EXPECT(!"an exception");
    std::abort();
}

inline bool holds(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

// The expression throws a queenside::Error with this status, and these words in its message.
#define THROWS(expected_status, words, ...)                                                        \
    EXPECT([&](const qs::Error &error) {                                                           \
        return error.status() == (expected_status) && holds(error.what(), words);                  \
    }(thrown_by([&] { static_cast<void>(__VA_ARGS__); })))

// Not a std::exception, so that nothing but a catch-all on the way could swallow it.
struct Enough {
    int reason;
};
