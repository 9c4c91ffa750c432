// Boards to solve.

#pragma once

#include "call.hpp"
#include "square.hpp"

namespace queenside {

struct ReadOptions {
    std::optional<int> base{}; // Whether the text counts from 0 or from 1.
    std::optional<Star> star{};
    std::optional<int> diagonals{}; // How many to read of a CSPLib excluded-diagonals file.
    std::optional<Rules> rules{};
    std::optional<char32_t> queen_sign{}; // A grid's one other sign is then an empty square.
    bool for_check{}; // The board is meant to be finished, so N ones among zeros are its queens.
    QUEENSIDE_CONTROL_OPTIONS;
};

// A board size and its rules, with any fixed queens, blocked squares and excluded diagonals. It
// never changes, and copies are cheap.
class Puzzle : public detail::Shared<queenside_puzzle> {
public:
    // The empty board. Not explicit, so that a size will do wherever a puzzle is wanted.
    template <class Integer, detail::IfInteger<Integer> = 0>
    Puzzle(Integer size)
        : Shared(
              detail::make(queenside_puzzle_free, queenside_puzzle_new, detail::saturated(size))) {}

    template <class Real, std::enable_if_t<std::is_floating_point_v<Real>, int> = 0>
    Puzzle(Real size_must_be_an_integer) = delete;

    using Shared::Shared;

    // From text in any format that is read.
    static Puzzle parse(std::string_view text, const ReadOptions &options = {}) {
        return load(options, queenside_puzzle_parse, text.data(), text.size());
    }

    static Puzzle read(const std::filesystem::path &path, const ReadOptions &options = {}) {
        return load(options, queenside_puzzle_read, detail::c_path(path).c_str());
    }

    // This puzzle, with queens that every solution must contain.
    [[nodiscard]] Puzzle with_queens(const std::vector<Square> &squares) const {
        return changed(queenside_puzzle_add_queens, detail::to_c(squares).data(), squares.size());
    }

    // This puzzle, with squares that hold no queen. They stop no attack.
    [[nodiscard]] Puzzle with_blocked(const std::vector<Square> &squares) const {
        return changed(queenside_puzzle_add_blocked, detail::to_c(squares).data(), squares.size());
    }

    // This puzzle, with diagonals that hold no queen.
    [[nodiscard]] Puzzle with_excluded(const std::vector<Diagonal> &diagonals) const {
        return changed(queenside_puzzle_add_excluded, detail::to_c(diagonals).data(),
                       diagonals.size());
    }

    // This puzzle under other rules. Rules::regions needs regions, and the others drop them.
    [[nodiscard]] Puzzle with_rules(Rules rules) const {
        return changed(queenside_puzzle_set_rules, static_cast<std::int32_t>(rules));
    }

    // This puzzle under Rules::regions. Of the N * N labels, row by row, equal ones share a region.
    [[nodiscard]] Puzzle with_regions(const std::vector<int> &labels) const {
        return changed(queenside_puzzle_set_regions, detail::in_place(labels), labels.size());
    }

    Rules rules() const noexcept { return static_cast<Rules>(queenside_puzzle_rules(handle())); }

    // The region of each square, row by row and numbered from 0. Other rules have none.
    std::vector<int> regions() const { return copy_out<int>(queenside_puzzle_regions); }

    int size() const noexcept { return detail::from_c(queenside_puzzle_size(handle())); }
    std::vector<Square> queens() const { return copy_out<Square>(queenside_puzzle_queens); }
    std::vector<Square> blocked() const { return copy_out<Square>(queenside_puzzle_blocked); }
    std::vector<Diagonal> excluded() const { return copy_out<Diagonal>(queenside_puzzle_excluded); }

    friend bool operator==(const Puzzle &a, const Puzzle &b) {
        return a.size() == b.size() && a.queens() == b.queens() && a.blocked() == b.blocked() &&
               a.excluded() == b.excluded() && a.rules() == b.rules() && a.regions() == b.regions();
    }
    friend bool operator!=(const Puzzle &a, const Puzzle &b) { return !(a == b); }

private:
    template <class Load, class... Source>
    static Puzzle load(const ReadOptions &options, Load function, Source... source) {
        detail::Call call(options);
        call.set(queenside_options_set_base, options.base);
        call.set(queenside_options_set_star, options.star);
        call.set(queenside_options_set_diagonals, options.diagonals);
        call.set(queenside_options_set_rules, options.rules);
        call.set(queenside_options_set_queen_sign, options.queen_sign);
        call.set(queenside_options_set_for_check, options.for_check);
        return Puzzle(call.make(queenside_puzzle_free, function, source...));
    }

    template <class Change, class... Arguments>
    Puzzle changed(Change change, Arguments... arguments) const {
        auto copy = detail::make(queenside_puzzle_free, queenside_puzzle_copy, handle());
        detail::succeeded(change(copy.get(), arguments...));
        return Puzzle(std::move(copy));
    }

    template <class Result, class Item>
    std::vector<Result> copy_out(queenside_status (*get)(const queenside_puzzle *, Item *,
                                                         std::size_t, std::size_t *)) const {
        std::size_t length = 0;
        get(handle(), nullptr, 0, &length);
        std::vector<Item> items(length);
        detail::succeeded(get(handle(), items.data(), items.size(), &length));
        return detail::from_c(items.data(), length);
    }
};

} // namespace queenside
