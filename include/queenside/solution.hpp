// One solution.

#ifndef QUEENSIDE_SOLUTION_HPP
#define QUEENSIDE_SOLUTION_HPP

#include "check.hpp"

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace queenside {

namespace detail {
struct Maker;
} // namespace detail

// N queens of which none attacks another, as the column of each row.
class Solution {
public:
    using value_type = int;
    using const_iterator = std::vector<int>::const_iterator;

    // The one solution for N = 0.
    Solution() = default;

    // Throws unless the columns are a solution.
    explicit Solution(std::vector<int> columns) : columns_(std::move(columns)) {
        require(check(columns_));
    }

    // Throws unless the columns solve this puzzle, under its rules.
    explicit Solution(std::vector<int> columns, const Puzzle &puzzle)
        : columns_(std::move(columns)) {
        std::vector<Square> queens;
        queens.reserve(size());
        for (const int column : columns_) {
            queens.push_back({static_cast<int>(queens.size()), column});
        }
        require(check(puzzle.with_queens(queens)));
        if (size() != detail::to_c(puzzle.size())) {
            throw Error(QUEENSIDE_ERROR_INVALID, "a solution needs a column for each row");
        }
    }

    // Itself, its three clockwise turns, and then the mirror image of each of the four. Like the
    // next two, this throws for a solution of regions that is none under the classic rules.
    std::array<Solution, 8> images() const {
        const auto report = turned();
        std::array<Solution, 8> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].columns_ = detail::from_c(report->images[index], size());
        }
        return all;
    }

    // The smallest image, which stands for the class.
    Solution canonical() const {
        Solution smallest;
        smallest.columns_ = detail::from_c(turned()->canonical, size());
        return smallest;
    }

    // The strongest that it has.
    Symmetry symmetry() const { return static_cast<Symmetry>(turned()->symmetry); }

    const std::vector<int> &columns() const noexcept { return columns_; }
    std::size_t size() const noexcept { return columns_.size(); }
    int operator[](std::size_t row) const { return columns_[row]; }
    const_iterator begin() const noexcept { return columns_.begin(); }
    const_iterator end() const noexcept { return columns_.end(); }

    friend bool operator==(const Solution &a, const Solution &b) {
        return a.columns_ == b.columns_;
    }
    friend bool operator<(const Solution &a, const Solution &b) { return a.columns_ < b.columns_; }
    friend bool operator!=(const Solution &a, const Solution &b) { return !(a == b); }
    friend bool operator>(const Solution &a, const Solution &b) { return b < a; }
    friend bool operator<=(const Solution &a, const Solution &b) { return !(b < a); }
    friend bool operator>=(const Solution &a, const Solution &b) { return !(a < b); }

private:
    friend struct detail::Maker;

    static void require(const Verdict &verdict) {
        if (!verdict) {
            throw Error(QUEENSIDE_ERROR_INVALID, verdict.description);
        }
    }

    detail::Owned<queenside_images> turned() const {
        return detail::make(queenside_images_free, queenside_images_new, nullptr,
                            detail::in_place(columns_), size());
    }

    std::vector<int> columns_;
};

namespace detail {

// Fills a solution with what the library has produced, which needs no check.
struct Maker {
    static std::vector<int> &columns(Solution &solution) { return solution.columns_; }
};

} // namespace detail

} // namespace queenside

#endif
