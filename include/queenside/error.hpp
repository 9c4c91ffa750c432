// Statuses as exceptions, and handles that free themselves.

#pragma once

#include "../queenside.h"
#include "standard.hpp"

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

template <class T>
using Owned = std::unique_ptr<T, void (*)(T *)>;

// Calls a C function that hands over a T through its last parameter, for `release` to free.
template <class T, class Function, class... Arguments>
Owned<T> make(void (*release)(T *), Function function, Arguments... arguments) {
    T *made = nullptr;
    succeeded(function(arguments..., &made));
    return {made, release};
}

// The base of a class whose copies share what the library has made.
template <class T>
class Shared {
public:
    explicit Shared(Owned<T> made) : made_(std::move(made)) {}

    // For the functions of queenside.h. It lasts as long as this object.
    const T *handle() const noexcept { return made_.get(); }

private:
    std::shared_ptr<const T> made_;
};

} // namespace detail
} // namespace queenside
