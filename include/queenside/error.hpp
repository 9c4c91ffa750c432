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
    void operator()(queenside_adapters *owned) const { queenside_adapters_free(owned); }
    void operator()(queenside_approximation *owned) const { queenside_approximation_free(owned); }
    void operator()(queenside_cancel *owned) const { queenside_cancel_free(owned); }
    void operator()(queenside_estimate *owned) const { queenside_estimate_free(owned); }
    void operator()(queenside_heatmap *owned) const { queenside_heatmap_free(owned); }
    void operator()(queenside_hint *owned) const { queenside_hint_free(owned); }
    void operator()(queenside_images *owned) const { queenside_images_free(owned); }
    void operator()(queenside_merged *owned) const { queenside_merged_free(owned); }
    void operator()(queenside_options *owned) const { queenside_options_free(owned); }
    void operator()(queenside_puzzle *owned) const { queenside_puzzle_free(owned); }
    void operator()(queenside_samples *owned) const { queenside_samples_free(owned); }
    void operator()(queenside_solutions *owned) const { queenside_solutions_free(owned); }
    void operator()(queenside_totals *owned) const { queenside_totals_free(owned); }
    void operator()(queenside_verdict *owned) const { queenside_verdict_free(owned); }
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
