// One solution, or all of them.

#ifndef QUEENSIDE_SOLUTIONS_HPP
#define QUEENSIDE_SOLUTIONS_HPP

#include "call.hpp"
#include "check.hpp"
#include "error.hpp"
#include "options.hpp"
#include "puzzle.hpp"
#include "square.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace queenside {

// N queens of which none attacks another, as the column of each row.
class Solution {
public:
    using value_type = int;
    using const_iterator = std::vector<int>::const_iterator;

    // The one solution for N = 0.
    Solution() = default;

    // Throws unless the columns are a solution.
    explicit Solution(std::vector<int> columns) : columns_(std::move(columns)) {
        if (const Verdict verdict = check(columns_); !verdict) {
            throw Error(QUEENSIDE_ERROR_INVALID, verdict.description);
        }
    }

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
    friend class Solutions;
    friend std::optional<Solution> find(const Puzzle &puzzle, const FindOptions &options);

    std::vector<int> columns_;
};

// One solution, or nothing if there is none. Throws TimedOut if it gives up.
[[nodiscard]] inline std::optional<Solution> find(const Puzzle &puzzle,
                                                  const FindOptions &options) {
    detail::Call call(options.cancel);
    call.set(queenside_options_set_seed, options.seed);
    call.set(queenside_options_set_timeout, options.timeout);
    Solution found;
    found.columns_.resize(detail::to_c(puzzle.size()));
    if (detail::succeeded(queenside_find(puzzle.handle(), call.options(),
                                         detail::in_place(found.columns_), found.size()))) {
        return found;
    }
    return std::nullopt;
}

[[nodiscard]] inline std::optional<Solution> find(const Puzzle &puzzle) { return find(puzzle, {}); }

// A search in progress: a single-pass range, in lexicographic order and constant memory. A second
// loop over it goes on after the last solution that the first one saw.
class Solutions {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Solution;
        using difference_type = std::ptrdiff_t;
        using pointer = const Solution *;
        using reference = const Solution &;

        // The end.
        iterator() = default;

        // The next step overwrites this solution, so copy it to keep it.
        reference operator*() const { return search_->current_; }
        pointer operator->() const { return &search_->current_; }

        iterator &operator++() {
            if (!search_->advance()) {
                search_ = nullptr;
            }
            return *this;
        }

        // Holds a copy, so that *position++ is the solution before the step.
        struct Before {
            Solution solution;
            const Solution &operator*() const { return solution; }
        };

        Before operator++(int) {
            Before before{**this};
            ++*this;
            return before;
        }

        friend bool operator==(iterator a, iterator b) { return a.search_ == b.search_; }
        friend bool operator!=(iterator a, iterator b) { return !(a == b); }

    private:
        friend class Solutions;
        explicit iterator(Solutions *search) : search_(search) {}

        Solutions *search_ = nullptr;
    };

    iterator begin() { return ++iterator(this); }
    static iterator end() noexcept { return {}; }

private:
    friend Solutions solutions(const Puzzle &puzzle, const ListOptions &options);

    Solutions(const Puzzle &puzzle, const queenside_options *options)
        : handle_(detail::make<queenside_solutions>(queenside_solutions_new, puzzle.handle(),
                                                    options)) {
        current_.columns_.resize(detail::to_c(puzzle.size()));
    }

    bool advance() {
        return detail::succeeded(queenside_solutions_next(
            handle_.get(), detail::in_place(current_.columns_), current_.size()));
    }

    detail::Owned<queenside_solutions> handle_;
    Solution current_;
};

// Every solution. The search runs as the range is walked.
[[nodiscard]] inline Solutions solutions(const Puzzle &puzzle, const ListOptions &options) {
    detail::Call call(options.cancel);
    call.set(queenside_options_set_method, options.method);
    call.set(queenside_options_set_unique, options.unique);
    return {puzzle, call.options()};
}

[[nodiscard]] inline Solutions solutions(const Puzzle &puzzle) { return solutions(puzzle, {}); }

} // namespace queenside

#endif
