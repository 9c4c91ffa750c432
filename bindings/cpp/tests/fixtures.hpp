// What the C++ tests share.

#ifndef FIXTURES_HPP
#define FIXTURES_HPP

#include "../../c/tests/expect.h"

#include <queenside.hpp>

#include <string_view>

namespace qs = queenside;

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

#endif
