// Solutions and puzzles as text and pictures.

#pragma once

#include "solutions.hpp"

namespace queenside {

enum class Format : std::int32_t {
    automatic = QUEENSIDE_FORMAT_AUTO, // A board up to N = 64, and columns above.
    board = QUEENSIDE_FORMAT_BOARD,
    columns = QUEENSIDE_FORMAT_COLUMNS,
    json = QUEENSIDE_FORMAT_JSON,
    squares = QUEENSIDE_FORMAT_SQUARES,
    fen = QUEENSIDE_FORMAT_FEN,
    svg = QUEENSIDE_FORMAT_SVG,
    puzzle = QUEENSIDE_FORMAT_PUZZLE,       // A JSON object with all that a puzzle holds.
    puzz_link = QUEENSIDE_FORMAT_PUZZ_LINK, // The address of a puzzle of regions.
};

// A Format will do wherever a Style is wanted.
struct Style {
    Style(Format chosen = Format::automatic, int first_column = 0)
        : format(chosen), base(first_column) {}

    Format format;
    int base; // The number of the first column, 0 or 1, in columns and json.
};

namespace detail {

using WriteCallback = Callback<const char *, std::size_t>;

// A failed stream stops the call, and tells of it through its own state or exceptions.
inline WriteCallback writing_to(std::ostream &out, Call &call) {
    return call.callback<const char *, std::size_t>([&out](const char *bytes, std::size_t length) {
        return !out.write(bytes, static_cast<std::streamsize>(length)).fail();
    });
}

// What a C function writes, less the final line break.
template <class Function, class... Arguments>
std::string written(Function function, Arguments... arguments) {
    std::string text;
    Call call;
    auto append = call.callback<const char *, std::size_t>([&text](auto bytes, auto length) {
        text.append(bytes, length);
        return true;
    });
    call.finish(function(arguments..., WriteCallback::relay, &append));
    if (!text.empty()) {
        text.pop_back();
    }
    return text;
}

} // namespace detail

// No line break follows any of these strings. Boards and pictures show the puzzle's blocked
// squares, and pictures its fixed queens too.
inline std::string to_string(const Solution &solution, const Puzzle &under, Style style = {}) {
    detail::Call call;
    call.set(queenside_options_set_base, style.base);
    return detail::written(queenside_write_solution, under.handle(),
                           detail::in_place(solution.columns()), solution.size(),
                           static_cast<std::int32_t>(style.format), call.options());
}

// The formats svg, puzzle and puzz_link hold the solution's own puzzle.
inline std::string to_string(const Solution &solution, Style style = {}) {
    const bool holds_puzzle = style.format == Format::svg || style.format == Format::puzzle ||
                              style.format == Format::puzz_link;
    return to_string(solution, holds_puzzle ? solution.puzzle() : solution.size(), style);
}

// Puzzle::parse reads every format but svg back. Columns, squares and fen hold only rules and
// queens.
inline std::string to_string(const Puzzle &puzzle, Format format = Format::automatic) {
    return detail::written(queenside_write_puzzle, puzzle.handle(),
                           static_cast<std::int32_t>(format), nullptr);
}

inline std::string to_svg(const Solution &solution) { return to_string(solution, Format::svg); }

inline std::string to_svg(const Puzzle &puzzle) { return to_string(puzzle, Format::svg); }

// A picture of a puzzle, with the attacks that check finds on it.
inline std::string attacks_svg(const Puzzle &puzzle) {
    return detail::written(queenside_write_attacks_svg, puzzle.handle(), nullptr);
}

// Streams every solution. Format::svg gives one sheet of boards, which says so if there are more
// than it holds.
inline void write_solutions(std::ostream &out, const Puzzle &puzzle, Style style = {},
                            const ListOptions &options = {}) {
    detail::Call call(options);
    detail::set_list_options(call, options);
    call.set(queenside_options_set_base, style.base);
    auto write = detail::writing_to(out, call);
    call.finish(queenside_write_solutions(puzzle.handle(), static_cast<std::int32_t>(style.format),
                                          call.options(), detail::WriteCallback::relay, &write));
}

} // namespace queenside
