// One solution.

#pragma once

#include "check.hpp"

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
        : columns_(std::move(columns)), puzzle_(puzzle) {
        require(check(columns_, puzzle));
    }

    // The puzzle that this was found for, which check, rank and its picture go by. Solutions
    // compare by their columns alone.
    Puzzle puzzle() const { return puzzle_ ? *puzzle_ : Puzzle(size()); }

    // Itself, its three clockwise turns, and then the mirror image of each of the four. Each solves
    // the empty board under the same rules, with any regions turned too.
    std::array<Solution, 8> images() const {
        const auto report = turned();
        std::array<Solution, 8> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].columns_ = detail::from_c(report->images[index], size());
            all[index].puzzle_.emplace(
                detail::make(queenside_puzzle_free, queenside_puzzle_copy, report->puzzles[index]));
        }
        return all;
    }

    // The smallest image, which stands for the class.
    Solution canonical() const {
        const auto all = images();
        return *std::min_element(all.begin(), all.end());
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
        return detail::make(queenside_images_free, queenside_images_new, puzzle().handle(),
                            detail::in_place(columns_), size());
    }

    std::vector<int> columns_;
    std::optional<Puzzle> puzzle_; // Without one, this solves the empty board.
};

// Checks a solution against its own puzzle, or else its columns under the options' rules.
[[nodiscard]] inline Verdict check(const Solution &solution, const CheckOptions &options = {}) {
    return options.rules ? check(solution.columns(), options)
                         : check(solution.columns(), solution.puzzle(), options);
}

namespace detail {

// Fills a solution with what the library has produced, which needs no check.
struct Maker {
    static Solution blank(const Puzzle &puzzle) {
        Solution solution;
        solution.columns_.resize(to_c(puzzle.size()));
        solution.puzzle_ = puzzle;
        return solution;
    }

    static std::vector<int> &columns(Solution &solution) { return solution.columns_; }
};

} // namespace detail

} // namespace queenside
