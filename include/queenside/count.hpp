// Counting: whole, in shards, from checkpoints, and by estimate.

#ifndef QUEENSIDE_COUNT_HPP
#define QUEENSIDE_COUNT_HPP

#include "call.hpp"
#include "error.hpp"
#include "number.hpp"
#include "options.hpp"
#include "puzzle.hpp"
#include "square.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace queenside {

// What counting an empty board would give, and cost on this machine.
struct Estimate {
    double count{};
    std::pair<double, double> interval; // Holds the true count 95% of the time.
    Seconds time{};                     // On `threads` threads.
    Seconds core_time{};                // On one.
    std::size_t threads{};
    std::uint64_t memory_bytes{};
    std::string description;

    friend std::ostream &operator<<(std::ostream &out, const Estimate &estimate) {
        return out << estimate.description;
    }
};

namespace detail {

template <class Function, class... Job>
Count tally(const CountOptions &options, Function function, Job... job) {
    Call call(options.cancel);
    call.set(queenside_options_set_method, options.method);
    call.set(queenside_options_set_unique, options.unique);
    call.set(queenside_options_set_threads, options.threads);
    call.set(queenside_options_set_checkpoint, options.checkpoint);
    call.set(queenside_options_set_symmetry, options.symmetry);
    call.set(queenside_options_set_timeout, options.timeout);
    call.set(queenside_options_set_device, options.device);
    call.set(queenside_options_set_engine, options.engine);
    call.report_to(options.progress, options.warning);
    queenside_uint128 total{};
    call.finish(function(job..., call.options(), &total));
    return from_c(total);
}

} // namespace detail

// The number of solutions.
inline Count count(const Puzzle &puzzle, const CountOptions &options = {}) {
    return detail::tally(options, queenside_count, puzzle.handle());
}

// Shard `index` of `shards`, numbered from 0. The result is only a part of the count: give each
// shard a checkpoint, and get the total from merge.
inline Count count_shard(const Puzzle &puzzle, int index, int shards,
                         const CountOptions &options = {}) {
    return detail::tally(options, queenside_count_shard, puzzle.handle(), index, shards);
}

// What checkpoints add up to, and how much of it was computed twice.
struct Merged {
    int size{};
    Count total;
    std::uint64_t batches{};
    std::uint64_t recounted_batches{}; // Computed again in another file, with the same result.
};

// Adds up checkpoints, which may overlap. Throws if they disagree or leave something out.
[[nodiscard]] inline Merged merge_report(const std::vector<std::filesystem::path> &checkpoints,
                                         const MergeOptions &options = {}) {
    std::vector<std::string> texts;
    std::vector<const char *> paths;
    texts.reserve(checkpoints.size()); // So that no text moves once it is pointed to.
    paths.reserve(checkpoints.size());
    for (const auto &path : checkpoints) {
        paths.push_back(texts.emplace_back(detail::c_path(path)).c_str());
    }
    detail::Call call(options.cancel);
    call.set(queenside_options_set_threads, options.threads);
    call.report_to(options.progress, options.warning);
    const auto report =
        call.make<queenside_merged>(queenside_merge_report, paths.data(), paths.size());
    return {detail::from_c(report->size), detail::from_c(report->total), report->batches,
            report->recounted_batches};
}

// The same, for the total alone.
[[nodiscard]] inline Count merge(const std::vector<std::filesystem::path> &checkpoints,
                                 const MergeOptions &options = {}) {
    return merge_report(checkpoints, options).total;
}

// Estimates the count of an empty board from a sample of a few seconds.
template <class Integer, detail::IfInteger<Integer> = 0>
[[nodiscard]] Estimate estimate(Integer size, const EstimateOptions &options = {}) {
    detail::Call call(options.cancel);
    call.set(queenside_options_set_duration, options.duration);
    call.set(queenside_options_set_threads, options.threads);
    call.set(queenside_options_set_device, options.device);
    const auto report =
        call.make<queenside_estimate>(queenside_estimate_count, detail::saturated(size));
    return {report->count,
            {report->count_low, report->count_high},
            Seconds(report->seconds),
            Seconds(report->core_seconds),
            report->threads,
            report->memory_bytes,
            report->description};
}

} // namespace queenside

#endif
