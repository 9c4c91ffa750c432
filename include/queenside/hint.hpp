// For makers of puzzles: what a puzzle's solutions share, and puzzles with just one.

#pragma once

#include "text.hpp"

namespace queenside {

struct GenerateOptions {
    Rules rules{};
    std::optional<std::uint64_t> seed{}; // The same puzzle on every machine.
    QUEENSIDE_CONTROL_OPTIONS;
    std::optional<Difficulty> difficulty{};
};

// How many solutions a puzzle has.
enum class Multiplicity : std::int32_t {
    none = QUEENSIDE_MULTIPLICITY_NONE,
    one = QUEENSIDE_MULTIPLICITY_ONE,
    many = QUEENSIDE_MULTIPLICITY_MANY,
};

// What all of a puzzle's solutions share. The squares come row by row, without those that the
// puzzle itself fixes or blocks. With no solution there are none. Copies are cheap.
class Hint : public detail::Shared<queenside_hint> {
public:
    using Shared::Shared;

    Multiplicity solutions() const noexcept {
        return static_cast<Multiplicity>(handle()->solutions);
    }

    // The squares that have a queen in every solution.
    std::vector<Square> forced() const {
        return detail::from_c(handle()->forced, handle()->forced_count);
    }

    // The squares that have a queen in no solution.
    std::vector<Square> impossible() const {
        return detail::from_c(handle()->impossible, handle()->impossible_count);
    }
};

[[nodiscard]] inline Hint hint(const Puzzle &puzzle, const Control &options = {}) {
    return Hint(
        detail::Call(options).make(queenside_hint_free, queenside_hint_new, puzzle.handle()));
}

inline std::string to_string(const Hint &hint) { return hint.handle()->description; }

inline std::string to_svg(const Hint &hint) {
    return detail::written(queenside_write_hint_svg, hint.handle(), nullptr);
}

// A puzzle with exactly one solution, or nothing if no board of this size has any.
template <class Integer, detail::IfInteger<Integer> = 0>
[[nodiscard]] std::optional<Puzzle> generate(Integer size, const GenerateOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_rules, options.rules);
    call.set(queenside_options_set_difficulty, options.difficulty);
    call.set(queenside_options_set_seed, options.seed);
    auto made = call.make(queenside_puzzle_free, queenside_generate, detail::saturated(size));
    return made ? std::optional(Puzzle(std::move(made))) : std::nullopt;
}

} // namespace queenside
