// Is this board a solution?

#pragma once

#include "puzzle.hpp"

namespace queenside {

struct CheckOptions {
    std::optional<Rules> rules{}; // For columns. A puzzle has its own.
    QUEENSIDE_CONTROL_OPTIONS;
};

// True for a solution. Otherwise it holds all that is wrong.
struct Verdict {
    bool is_solution{};
    std::string description; // The verdict in one line.
    std::vector<std::pair<Square, Square>> attacks;
    std::vector<int> missing_rows;
    std::vector<Square> blocked_queens;
    std::vector<Square> missing_givens; // The fixed queens of a puzzle that its answer lacks.
    double score{}; // The share of the rows that have no fault, or 0 for the wrong size.

    explicit operator bool() const noexcept { return is_solution; }
};

inline std::string to_string(const Verdict &report) { return report.description; }

namespace detail {

template <class Check, class... Board>
Verdict judge(const Puzzle *against, const CheckOptions &options, Check check, Board... board) {
    Call call(options);
    if (against != nullptr) {
        call.set(queenside_options_set_puzzle, against->handle());
    }
    call.set(queenside_options_set_rules, options.rules);
    const auto verdict = call.make(queenside_verdict_free, check, board...);
    return {verdict->is_solution,
            verdict->description,
            from_c(verdict->attacks, verdict->attack_count),
            from_c(verdict->missing_rows, verdict->missing_row_count),
            from_c(verdict->blocked_queens, verdict->blocked_queen_count),
            from_c(verdict->missing_givens, verdict->missing_given_count),
            verdict->score};
}

} // namespace detail

// Checks the column of each row, in linear time.
[[nodiscard]] inline Verdict check(const std::vector<int> &columns,
                                   const CheckOptions &options = {}) {
    return detail::judge(nullptr, options, queenside_check, detail::to_c(columns).data(),
                         columns.size());
}

// Without this, check({0}) could as well mean the empty board of size 0.
[[nodiscard]] inline Verdict check(std::initializer_list<int> columns,
                                   const CheckOptions &options = {}) {
    return check(std::vector<int>(columns), options);
}

// Checks whether the fixed queens of a puzzle solve it.
[[nodiscard]] inline Verdict check(const Puzzle &puzzle, const CheckOptions &options = {}) {
    return detail::judge(nullptr, options, queenside_check_puzzle, puzzle.handle());
}

// Marks an answer to a puzzle, whose fixed queens it must have.
[[nodiscard]] inline Verdict check(const std::vector<int> &columns, const Puzzle &puzzle,
                                   const CheckOptions &options = {}) {
    return detail::judge(&puzzle, options, queenside_check, detail::to_c(columns).data(),
                         columns.size());
}

// The same for the queens of a board, such as one that was read with `for_check`.
[[nodiscard]] inline Verdict check(const Puzzle &answer, const Puzzle &puzzle,
                                   const CheckOptions &options = {}) {
    return detail::judge(&puzzle, options, queenside_check_puzzle, answer.handle());
}

// Scores candidates, as a genetic algorithm does. `boards` has `size` columns for each board. A
// board's score is the number of all pairs of its queens that share a column or a diagonal.
[[nodiscard]] inline std::vector<std::uint64_t>
attacking_pairs(const std::vector<int> &boards, int size, const CheckOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_rules, options.rules);
    std::vector<std::uint64_t> pairs(size > 0 ? boards.size() / detail::to_c(size) : 0);
    call.finish(queenside_attacking_pairs(detail::to_c(boards).data(), boards.size(), size,
                                          call.options(), pairs.data(), pairs.size()));
    return pairs;
}

} // namespace queenside
