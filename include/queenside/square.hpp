// Places on a board. Coordinates are plain ints, which hold every size up to the limit.

#pragma once

#include "number.hpp"

namespace queenside {

struct Square {
    int row;
    int column;

    friend bool operator==(Square a, Square b) { return a.row == b.row && a.column == b.column; }
    friend bool operator!=(Square a, Square b) { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, Square square) {
        return out << '(' << square.row << ", " << square.column << ')';
    }
};

// What the squares of a diagonal have in common: row + column, or row - column.
enum class Direction : std::int32_t {
    sum = QUEENSIDE_DIRECTION_SUM,
    difference = QUEENSIDE_DIRECTION_DIFFERENCE,
};

// A whole diagonal.
struct Diagonal {
    Direction direction;
    int value;

    friend bool operator==(Diagonal a, Diagonal b) {
        return a.direction == b.direction && a.value == b.value;
    }
    friend bool operator!=(Diagonal a, Diagonal b) { return !(a == b); }
};

namespace detail {

inline std::uint32_t to_c(int coordinate) {
    if (coordinate < 0) {
        throw Error(QUEENSIDE_ERROR_INVALID,
                    "a row or column is negative: " + std::to_string(coordinate));
    }
    return static_cast<std::uint32_t>(coordinate);
}

inline queenside_square to_c(Square square) { return {to_c(square.row), to_c(square.column)}; }

inline queenside_diagonal to_c(Diagonal diagonal) {
    return {static_cast<std::int32_t>(diagonal.direction), diagonal.value};
}

template <class T>
auto to_c(const std::vector<T> &items) {
    std::vector<decltype(to_c(items[0]))> converted;
    converted.reserve(items.size());
    for (const T &item : items) {
        converted.push_back(to_c(item));
    }
    return converted;
}

inline int from_c(std::uint32_t coordinate) { return static_cast<int>(coordinate); }

inline Square from_c(queenside_square square) {
    return {from_c(square.row), from_c(square.column)};
}

inline Diagonal from_c(queenside_diagonal diagonal) {
    return {static_cast<Direction>(diagonal.direction), diagonal.value};
}

inline std::pair<Square, Square> from_c(queenside_attack attack) {
    return {from_c(attack.first), from_c(attack.second)};
}

template <class T>
auto from_c(const T *items, std::size_t length) {
    std::vector<decltype(from_c(*items))> converted;
    converted.reserve(length);
    for (std::size_t index = 0; index < length; ++index) {
        converted.push_back(from_c(items[index]));
    }
    return converted;
}

// An int may be read and written as its unsigned twin, so a solution needs no second copy.
static_assert(std::is_same_v<std::uint32_t, unsigned>);

inline std::uint32_t *in_place(std::vector<int> &columns) {
    return reinterpret_cast<std::uint32_t *>(columns.data());
}

inline const std::uint32_t *in_place(const std::vector<int> &columns) {
    return reinterpret_cast<const std::uint32_t *>(columns.data());
}

} // namespace detail
} // namespace queenside
