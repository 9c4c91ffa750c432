// Searching for one solution, or for all of them.

#pragma once

#include "solution.hpp"

namespace queenside {

struct FindOptions {
    std::optional<std::uint64_t> seed{}; // A random solution, the same on every machine.
    QUEENSIDE_CONTROL_OPTIONS;
};

struct ListOptions {
    Method method{};
    bool unique{}; // Only the smallest of each class under rotation and reflection.
    Symmetry symmetry{};
    Count skip{}; // Starts after this many solutions, which are counted rather than visited.
    QUEENSIDE_CONTROL_OPTIONS; // The threads and the progress are for the skipping.
};

// One solution, or nothing if there is none. Throws TimedOut if it gives up.
[[nodiscard]] inline std::optional<Solution> find(const Puzzle &puzzle,
                                                  const FindOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_seed, options.seed);
    Solution found = detail::Maker::blank(puzzle);
    auto &columns = detail::Maker::columns(found);
    if (call.finish(queenside_find(puzzle.handle(), call.options(), detail::in_place(columns),
                                   found.size()))) {
        return found;
    }
    return std::nullopt;
}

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

    Solutions(const Puzzle &puzzle, const detail::Call &call)
        : handle_(call.make(queenside_solutions_free, queenside_solutions_new, puzzle.handle())),
          current_(detail::Maker::blank(puzzle)) {}

    iterator begin() { return ++iterator(this); }
    static iterator end() noexcept { return {}; }

private:
    bool advance() {
        return detail::succeeded(queenside_solutions_next(
            handle_.get(), detail::in_place(detail::Maker::columns(current_)), current_.size()));
    }

    detail::Owned<queenside_solutions> handle_;
    Solution current_;
};

namespace detail {

inline void set_list_options(Call &call, const ListOptions &options) {
    call.set(queenside_options_set_method, options.method);
    call.set(queenside_options_set_unique, options.unique);
    call.set(queenside_options_set_symmetry, options.symmetry);
    call.set(queenside_options_set_skip, options.skip);
}

} // namespace detail

// Every solution. This call does the skipping, and the search runs as the range is walked.
[[nodiscard]] inline Solutions solutions(const Puzzle &puzzle, const ListOptions &options = {}) {
    detail::Call call(options);
    detail::set_list_options(call, options);
    return {puzzle, call};
}

} // namespace queenside
