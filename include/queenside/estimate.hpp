// Boards too large to count at once: what a count would cost, and about what it would give.

#pragma once

#include "call.hpp"

namespace queenside {

struct EstimateOptions {
    std::optional<Seconds> duration{}; // How long to sample.
    QUEENSIDE_CONTROL_OPTIONS;
    std::optional<std::string> device{};
};

// What counting an empty board would give, and cost on this machine.
struct Estimate {
    double count{};
    std::pair<double, double> interval; // Holds the true count 95% of the time.
    Seconds time{};                     // On `threads` threads.
    Seconds core_time{};                // On one.
    std::size_t threads{};
    std::uint64_t memory_bytes{};
    std::string description;
};

inline std::string to_string(const Estimate &report) { return report.description; }

// Estimates the count of an empty board from a sample of a few seconds.
template <class Integer, detail::IfInteger<Integer> = 0>
[[nodiscard]] Estimate estimate(Integer size, const EstimateOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_duration, options.duration);
    call.set(queenside_options_set_device, options.device);
    const auto report =
        call.make(queenside_estimate_free, queenside_estimate_count, detail::saturated(size));
    return {report->count,
            {report->count_low, report->count_high},
            Seconds(report->seconds),
            Seconds(report->core_seconds),
            report->threads,
            report->memory_bytes,
            report->description};
}

struct ApproximateOptions {
    std::optional<Seconds> duration{};
    std::optional<std::int64_t> runs{}; // Exactly this many, however long they take.
    std::optional<std::uint64_t> seed{};
    QUEENSIDE_CONTROL_OPTIONS;
};

// About how many solutions an empty board has.
struct Approximation {
    double log10{}; // Minus infinity if there is no solution.
    std::optional<std::pair<double, double>> log10_interval; // For 95%, if the time was enough.
    std::uint64_t runs{}; // As options, this and the seed repeat the result.
    std::uint64_t seed{};
    Seconds time{};
    std::string description;
};

inline std::string to_string(const Approximation &report) { return report.description; }

// Under the classic rules. Throws TimedOut if the duration is too short for any result.
template <class Integer, detail::IfInteger<Integer> = 0>
[[nodiscard]] Approximation approximate(Integer size, const ApproximateOptions &options = {}) {
    detail::Call call(options);
    call.set(queenside_options_set_duration, options.duration);
    call.set(queenside_options_set_runs, options.runs);
    call.set(queenside_options_set_seed, options.seed);
    const auto report =
        call.make(queenside_approximation_free, queenside_approximate, detail::saturated(size));
    const std::pair interval(report->log10_low, report->log10_high);
    return {report->log10,
            report->has_interval ? std::optional(interval) : std::nullopt,
            report->runs,
            report->seed,
            Seconds(report->seconds),
            report->description};
}

} // namespace queenside
