// The options of each call. What is left unset keeps the library's default.

#ifndef QUEENSIDE_OPTIONS_HPP
#define QUEENSIDE_OPTIONS_HPP

#include "error.hpp"
#include "number.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace queenside {

namespace detail {
class Call;
} // namespace detail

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

// What `*` stands for in a grid.
enum class Star : std::int32_t {
    queen = QUEENSIDE_STAR_QUEEN,
    blocked = QUEENSIDE_STAR_BLOCKED,
};

// Stops calls from any thread. Copies share one state.
class Cancel {
public:
    Cancel() : token_(detail::make<queenside_cancel>(queenside_cancel_new)) {}

    // Fires the token, for good. Its calls throw Cancelled within 0.2 s.
    void fire() const noexcept { queenside_cancel_fire(token_.get()); }

private:
    friend class detail::Call;
    std::shared_ptr<const queenside_cancel> token_;
};

// How far a count has come.
struct Progress {
    double fraction{}; // From 0 to 1, weighed by cost.
    Seconds elapsed{};
    std::optional<Seconds> remaining{}; // Once there is enough to go on.
};

using OnProgress = std::function<void(const Progress &)>;
using OnWarning = std::function<void(std::string_view)>;

// Every member has an initialiser, so that C++20's {.threads = 2} draws no warning for the others.
struct CountOptions {
    Method method{};
    bool unique{}; // Up to rotation and reflection. Only for an empty board.
    std::optional<int> threads{};
    OnProgress progress{};
    std::optional<std::filesystem::path> checkpoint{}; // Saves finished work, and resumes from it.
    OnWarning warning{};                               // Told of damaged checkpoint records.
    std::optional<Cancel> cancel{};
    Symmetry symmetry{};
    std::optional<Seconds> timeout{};
    std::optional<std::string> device{}; // "cpu", "gpu", or the "gpu:K" of an Adapter.
    Engine engine{};
};

struct MergeOptions {
    std::optional<int> threads{};
    OnProgress progress{};
    OnWarning warning{};
    std::optional<Cancel> cancel{};
};

struct EstimateOptions {
    std::optional<Seconds> duration{}; // How long to sample.
    std::optional<int> threads{};
    std::optional<Cancel> cancel{};
    std::optional<std::string> device{};
};

struct ListOptions {
    Method method{};
    bool unique{}; // Only the smallest of each class under rotation and reflection.
    std::optional<Cancel> cancel{};
    Symmetry symmetry{};
    std::optional<Seconds> timeout{}; // It runs from the call on.
    Count skip{}; // Starts after this many solutions, which are counted rather than visited.
    std::optional<int> threads{}; // For the skipping.
    OnProgress progress{};        // Of the skipping.
};

struct FindOptions {
    std::optional<std::uint64_t> seed{}; // A random solution, the same on every machine.
    std::optional<Seconds> timeout{};
    std::optional<Cancel> cancel{};
};

struct CheckOptions {
    std::optional<Cancel> cancel{};
    std::optional<Rules> rules{}; // For columns. A puzzle has its own.
};

struct ReadOptions {
    std::optional<int> base{}; // Whether the text counts from 0 or from 1.
    std::optional<Star> star{};
    std::optional<int> diagonals{}; // How many to read of a CSPLib excluded-diagonals file.
    std::optional<Cancel> cancel{};
    std::optional<Rules> rules{};
    std::optional<char32_t> queen_sign{}; // A grid's one other sign is then an empty square.
    bool for_check{}; // The board is meant to be finished, so N ones among zeros are its queens.
};

struct TraceOptions {
    Method method{Method::recursive};
    std::optional<std::int64_t> step_limit{};
    std::optional<int> base{}; // For write_trace: the number of the first row and column, 0 or 1.
    std::optional<Cancel> cancel{};
};

} // namespace queenside

#endif
