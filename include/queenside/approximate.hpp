// The number of solutions of a board that is too large to count.

#ifndef QUEENSIDE_APPROXIMATE_HPP
#define QUEENSIDE_APPROXIMATE_HPP

#include "call.hpp"
#include "options.hpp"

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

namespace queenside {

struct ApproximateOptions {
    std::optional<Seconds> duration{};
    std::optional<std::int64_t> runs{}; // Exactly this many, however long they take.
    std::optional<std::uint64_t> seed{};
    std::optional<int> threads{};
    OnProgress progress{};
    std::optional<Cancel> cancel{};
};

// About how many solutions an empty board has.
struct Approximation {
    double log10{}; // Minus infinity if there is no solution.
    std::optional<std::pair<double, double>> log10_interval; // For 95%, if the time was enough.
    std::uint64_t runs{}; // As options, this and the seed repeat the result.
    std::uint64_t seed{};
    Seconds time{};
    std::string description;

    friend std::ostream &operator<<(std::ostream &out, const Approximation &approximation) {
        return out << approximation.description;
    }
};

// Under the classic rules. Throws TimedOut if the duration is too short for any result.
template <class Integer, detail::IfInteger<Integer> = 0>
[[nodiscard]] Approximation approximate(Integer size, const ApproximateOptions &options = {}) {
    detail::Call call(options.cancel);
    call.set(queenside_options_set_duration, options.duration);
    call.set(queenside_options_set_runs, options.runs);
    call.set(queenside_options_set_seed, options.seed);
    call.set(queenside_options_set_threads, options.threads);
    call.report_to(options.progress, {});
    const auto report =
        call.make<queenside_approximation>(queenside_approximate, detail::saturated(size));
    const std::pair interval(report->log10_low, report->log10_high);
    return {report->log10,
            report->has_interval ? std::optional(interval) : std::nullopt,
            report->runs,
            report->seed,
            Seconds(report->seconds),
            report->description};
}

} // namespace queenside

#endif
