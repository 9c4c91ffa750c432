// Solving as a person does.

#pragma once

#include "text.hpp"

namespace queenside {

struct ExplainOptions {
    std::optional<Puzzle> moves{}; // A player's board, whose blocked squares are their crosses.
    std::optional<std::int64_t> limit{}; // The most steps to give. One is the next hint.
    QUEENSIDE_CONTROL_OPTIONS;
};

// One step: its reason, the squares that show it, and those that it decides.
struct Deduction {
    std::string kind; // "last-square", "confined", "shadow" or "supposition".
    Difficulty difficulty;
    std::string text;
    std::vector<Square> because, queens, crosses;
};

// A player's wrong queen or cross, and why it is wrong.
struct Mistake {
    Square square;
    bool is_cross;
    std::string text;
};

// The steps by which a person can solve a puzzle, or else their mistakes. Copies are cheap.
class Explanation : public detail::Shared<queenside_explanation> {
public:
    using Shared::Shared;

    // Whether the steps fill the board, and whether they show that there is no solution.
    bool solved() const noexcept { return handle()->solved; }
    bool is_dead_end() const noexcept { return handle()->is_dead_end; }

    // The grade of the hardest step and a measure of all the work, also past a limit.
    Difficulty difficulty() const noexcept { return static_cast<Difficulty>(handle()->difficulty); }
    std::size_t score() const noexcept { return handle()->score; }

    std::vector<Mistake> mistakes() const {
        std::vector<Mistake> all;
        for (std::size_t i = 0; i < handle()->mistake_count; ++i) {
            const queenside_mistake &one = handle()->mistakes[i];
            all.push_back({detail::from_c(one.square), one.is_cross, one.text});
        }
        return all;
    }

    std::vector<Deduction> steps() const {
        std::vector<Deduction> all;
        for (std::size_t i = 0; i < handle()->step_count; ++i) {
            const queenside_deduction &one = handle()->steps[i];
            all.push_back({one.kind, static_cast<Difficulty>(one.difficulty), one.text,
                           detail::from_c(one.because, one.because_count),
                           detail::from_c(one.queens, one.queen_count),
                           detail::from_c(one.crosses, one.cross_count)});
        }
        return all;
    }
};

[[nodiscard]] inline Explanation explain(const Puzzle &puzzle, const ExplainOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_step_limit, options.limit);
    const queenside_puzzle *moves = options.moves ? options.moves->handle() : nullptr;
    return Explanation(
        call.make(queenside_explanation_free, queenside_explain, puzzle.handle(), moves));
}

inline std::string to_string(const Explanation &explanation) {
    return explanation.handle()->description;
}

inline std::string to_svg(const Explanation &explanation) {
    return detail::written(queenside_write_explanation_svg, explanation.handle(), nullptr);
}

} // namespace queenside
