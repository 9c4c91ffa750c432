// The values of options, and the options that every verb takes. One that is left unset keeps the
// library's default.

#pragma once

#include "error.hpp"

namespace queenside {

// Any std::chrono duration converts to this.
using Seconds = std::chrono::duration<double>;

// How to search. Every method gives the same answers in the same order.
enum class Method : std::int32_t {
    automatic = QUEENSIDE_METHOD_AUTO,
    recursive = QUEENSIDE_METHOD_RECURSIVE,
    stack = QUEENSIDE_METHOD_STACK,
};

// What counts an empty board on the CPU. The two share no search code, so either can check the
// other.
enum class Engine : std::int32_t {
    automatic = QUEENSIDE_ENGINE_AUTO,
    joins = QUEENSIDE_ENGINE_JOINS,
    strips = QUEENSIDE_ENGINE_STRIPS,
};

// What queens attack. Under all of them, each row and each column has one queen.
enum class Rules : std::int32_t {
    classic = QUEENSIDE_RULES_CLASSIC,
    toroidal = QUEENSIDE_RULES_TOROIDAL, // The diagonals wrap round the board.
    amazon = QUEENSIDE_RULES_AMAZON,     // Queens also move as knights.
    regions = QUEENSIDE_RULES_REGIONS,   // One queen in each region, and no two touch.
};

// A turn of the board that leaves a solution unchanged. As an option, `none` takes every solution.
enum class Symmetry : std::int32_t {
    none = QUEENSIDE_SYMMETRY_NONE,
    half_turn = QUEENSIDE_SYMMETRY_HALF_TURN,
    quarter_turn = QUEENSIDE_SYMMETRY_QUARTER_TURN,
};

// The grade of a step of reasoning, or of a puzzle's hardest one.
enum class Difficulty : std::int32_t {
    easy = QUEENSIDE_DIFFICULTY_EASY,
    medium = QUEENSIDE_DIFFICULTY_MEDIUM,
    hard = QUEENSIDE_DIFFICULTY_HARD,
    expert = QUEENSIDE_DIFFICULTY_EXPERT,
    guess = QUEENSIDE_DIFFICULTY_GUESS, // The steps do not solve the puzzle.
};

// What `*` stands for in a grid.
enum class Star : std::int32_t {
    queen = QUEENSIDE_STAR_QUEEN,
    blocked = QUEENSIDE_STAR_BLOCKED,
};

// Stops calls from any thread. Copies share one state.
class Cancel : public detail::Shared<queenside_cancel> {
public:
    Cancel() : Shared(detail::make(queenside_cancel_free, queenside_cancel_new)) {}

    // Fires the token, for good. Its calls throw Cancelled within 0.2 s.
    void fire() const noexcept { queenside_cancel_fire(handle()); }
};

// How far a call has come.
struct Progress {
    double fraction{}; // From 0 to 1, weighed by cost.
    Seconds elapsed{};
    std::optional<Seconds> remaining{}; // Once there is enough to go on.
};

using OnProgress = std::function<void(const Progress &)>;
using OnWarning = std::function<void(std::string_view)>;

// The members that every verb's options have. They are no base class, since C++20 could then not
// name them as in {.threads = 2}. Each has an initialiser, so that the others draw no warning.
#define QUEENSIDE_CONTROL_OPTIONS                                                                  \
    std::optional<int> threads{}; /* The most to use. */                                           \
    OnProgress progress{};                                                                         \
    OnWarning warning{};              /* Told of such trouble as a damaged checkpoint record. */   \
    std::optional<Seconds> timeout{}; /* From the call on, even while it streams. */               \
    std::optional<Cancel> cancel {}

// The options of a verb that has none of its own.
struct Control {
    QUEENSIDE_CONTROL_OPTIONS;
};

} // namespace queenside
