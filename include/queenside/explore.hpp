// Heat maps, ranks and uniform samples.

#pragma once

#include "text.hpp"

namespace queenside {

struct SampleOptions {
    std::optional<std::uint64_t> seed{}; // The same samples on every machine.
    QUEENSIDE_CONTROL_OPTIONS;
};

enum class HeatmapFormat : std::int32_t {
    table = QUEENSIDE_HEATMAP_FORMAT_TABLE,
    csv = QUEENSIDE_HEATMAP_FORMAT_CSV,
    json = QUEENSIDE_HEATMAP_FORMAT_JSON,
    svg = QUEENSIDE_HEATMAP_FORMAT_SVG,
};

// On each square, how many solutions have a queen. Copies are cheap.
class Heatmap : public detail::Shared<queenside_heatmap> {
public:
    using Shared::Shared;

    int size() const noexcept { return static_cast<int>(handle()->size); }

    // The number of solutions, which each row and each column adds up to.
    Count total() const noexcept { return detail::from_c(handle()->total); }

    Count at(int row, int column) const {
        if (row >= size() || column >= size()) {
            throw Error(QUEENSIDE_ERROR_INVALID, "the square is off the heat map");
        }
        return detail::from_c(
            handle()->counts[detail::to_c(row) * handle()->size + detail::to_c(column)]);
    }
};

// It is all zeros if there is no solution.
[[nodiscard]] inline Heatmap heatmap(const Puzzle &puzzle, const Control &options = {}) {
    return Heatmap(
        detail::Call(options).make(queenside_heatmap_free, queenside_heatmap_new, puzzle.handle()));
}

inline std::string to_string(const Heatmap &map, HeatmapFormat format = HeatmapFormat::table) {
    return detail::written(queenside_write_heatmap, map.handle(), static_cast<std::int32_t>(format),
                           nullptr);
}

inline std::string to_svg(const Heatmap &map) { return to_string(map, HeatmapFormat::svg); }

// The number of the puzzle's solutions that come before this one: the inverse of the option `skip`.
[[nodiscard]] inline Count rank(const Puzzle &puzzle, const Solution &solution,
                                const Control &options = {}) {
    detail::Call call(options);
    queenside_uint128 before{};
    call.finish(queenside_rank(puzzle.handle(), detail::in_place(solution.columns()),
                               solution.size(), call.options(), &before));
    return detail::from_c(before);
}

// The same among the solutions of its own puzzle.
[[nodiscard]] inline Count rank(const Solution &solution, const Control &options = {}) {
    return rank(solution.puzzle(), solution, options);
}

// Independent solutions, each as likely as any other. There are none if the puzzle has no solution.
template <class Integer = int, detail::IfInteger<Integer> = 0>
[[nodiscard]] std::vector<Solution> sample(const Puzzle &puzzle, Integer count = 1,
                                           const SampleOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_seed, options.seed);
    const auto report = call.make(queenside_samples_free, queenside_sample, puzzle.handle(),
                                  detail::saturated(count));
    std::vector<Solution> drawn(report ? report->count : 0, detail::Maker::blank(puzzle));
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        std::copy_n(report->columns + index * report->size, report->size,
                    detail::in_place(detail::Maker::columns(drawn[index])));
    }
    return drawn;
}

} // namespace queenside
