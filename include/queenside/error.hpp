// Statuses as exceptions, and handles that free themselves.

#ifndef QUEENSIDE_ERROR_HPP
#define QUEENSIDE_ERROR_HPP

#include "../queenside.h"

#include <memory>
#include <stdexcept>
#include <string>

namespace queenside {

// Any failure. what() says what was wrong, where, and what to do.
class Error : public std::runtime_error {
public:
    Error(queenside_status status, const std::string &message)
        : std::runtime_error(message), status_(status) {}

    // The class of failure, such as QUEENSIDE_ERROR_PARSE.
    queenside_status status() const noexcept { return status_; }

private:
    queenside_status status_;
};

// A Cancel token fired.
class Cancelled : public Error {
public:
    using Error::Error;
};

// The time allowed ran out. A solution may still exist.
class TimedOut : public Error {
public:
    using Error::Error;
};

namespace detail {

// Throws unless the call ended well. False if it found nothing, or a callback stopped it.
inline bool succeeded(queenside_status status) {
    switch (status) {
    case QUEENSIDE_OK:
        return true;
    case QUEENSIDE_NONE:
    case QUEENSIDE_STOPPED:
        return false;
    case QUEENSIDE_CANCELLED:
        throw Cancelled(status, queenside_last_error());
    case QUEENSIDE_TIMED_OUT:
        throw TimedOut(status, queenside_last_error());
    default:
        throw Error(status, queenside_last_error());
    }
}

struct Free {
    void operator()(queenside_cancel *cancel) const { queenside_cancel_free(cancel); }
    void operator()(queenside_estimate *estimate) const { queenside_estimate_free(estimate); }
    void operator()(queenside_options *options) const { queenside_options_free(options); }
    void operator()(queenside_puzzle *puzzle) const { queenside_puzzle_free(puzzle); }
    void operator()(queenside_solutions *solutions) const { queenside_solutions_free(solutions); }
    void operator()(queenside_totals *totals) const { queenside_totals_free(totals); }
    void operator()(queenside_verdict *verdict) const { queenside_verdict_free(verdict); }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;

// Calls a C function that hands over a T through its last parameter.
template <class T, class Function, class... Arguments>
Owned<T> make(Function function, Arguments... arguments) {
    T *made = nullptr;
    const queenside_status status = function(arguments..., &made);
    Owned<T> owned(made);
    succeeded(status);
    return owned;
}

} // namespace detail
} // namespace queenside

#endif
