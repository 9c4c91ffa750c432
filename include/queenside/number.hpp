// Printing, and counts, which are wider than the built-in integers.

#pragma once

#include "error.hpp"

namespace queenside {

// Each type of this namespace that has a to_string prints as that.
template <class T, class = decltype(to_string(std::declval<const T &>()))>
std::ostream &operator<<(std::ostream &out, const T &value) {
    return out << to_string(value);
}

// A number of solutions, in 128 bits. It compares with plain integers.
class Count {
public:
    constexpr Count(std::uint64_t value = 0) noexcept : low_(value) {}
    constexpr Count(std::uint64_t high, std::uint64_t low) noexcept : high_(high), low_(low) {}

    constexpr std::uint64_t high() const noexcept { return high_; }
    constexpr std::uint64_t low() const noexcept { return low_; }

    // Throws if the count does not fit, which takes N = 29 or more.
    std::uint64_t to_uint64() const {
        if (high_ != 0) {
            throw Error(QUEENSIDE_ERROR_LIMIT, "the count needs over 64 bits; use to_string");
        }
        return low_;
    }

    double to_double() const noexcept {
        return std::ldexp(static_cast<double>(high_), 64) + static_cast<double>(low_);
    }

    friend constexpr bool operator==(Count a, Count b) { return a.words() == b.words(); }
    friend constexpr bool operator<(Count a, Count b) { return a.words() < b.words(); }
    friend constexpr bool operator!=(Count a, Count b) { return !(a == b); }
    friend constexpr bool operator>(Count a, Count b) { return b < a; }
    friend constexpr bool operator<=(Count a, Count b) { return !(b < a); }
    friend constexpr bool operator>=(Count a, Count b) { return !(a < b); }

private:
    constexpr std::pair<std::uint64_t, std::uint64_t> words() const { return {high_, low_}; }

    std::uint64_t high_ = 0;
    std::uint64_t low_ = 0;
};

// In decimal.
inline std::string to_string(Count count) {
    std::array<char, QUEENSIDE_UINT128_STRING_SIZE> digits{};
    detail::succeeded(
        queenside_uint128_to_string({count.low(), count.high()}, digits.data(), digits.size()));
    return digits.data();
}

namespace detail {

inline Count from_c(queenside_uint128 count) { return {count.high, count.low}; }

} // namespace detail

} // namespace queenside
