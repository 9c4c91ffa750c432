// Counting: whole, in shards, from checkpoints, and on GPUs.

#pragma once

#include "puzzle.hpp"

namespace queenside {

struct CountOptions {
    Method method{};
    bool unique{}; // Up to rotation and reflection. Only for an empty board.
    QUEENSIDE_CONTROL_OPTIONS;
    std::optional<std::filesystem::path> checkpoint{}; // Saves finished work, and resumes from it.
    Symmetry symmetry{};
    std::optional<std::string> device{}; // "cpu", "gpu", an Adapter's "gpu:K", or "gpu:K,L".
    Engine engine{};
};

namespace detail {

template <class Function, class... Job>
Count tally(const CountOptions &options, Function function, Job... job) {
    Call call(options);
    call.set(queenside_options_set_method, options.method);
    call.set(queenside_options_set_unique, options.unique);
    call.set(queenside_options_set_checkpoint, options.checkpoint);
    call.set(queenside_options_set_symmetry, options.symmetry);
    call.set(queenside_options_set_device, options.device);
    call.set(queenside_options_set_engine, options.engine);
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
    std::uint64_t recounted_batches{}; // Computed again by another run, with the same result.
};

// Adds up checkpoints, which may overlap. Throws if they disagree or leave something out.
[[nodiscard]] inline Merged merge_report(const std::vector<std::filesystem::path> &checkpoints,
                                         const Control &options = {}) {
    std::vector<std::string> texts;
    std::vector<const char *> paths;
    texts.reserve(checkpoints.size()); // So that no text moves once it is pointed to.
    paths.reserve(checkpoints.size());
    for (const auto &path : checkpoints) {
        paths.push_back(texts.emplace_back(detail::c_path(path)).c_str());
    }
    detail::Call call(options);
    const auto report =
        call.make(queenside_merged_free, queenside_merge_report, paths.data(), paths.size());
    return {detail::from_c(report->size), detail::from_c(report->total), report->batches,
            report->recounted_batches};
}

// The same, for the total alone.
[[nodiscard]] inline Count merge(const std::vector<std::filesystem::path> &checkpoints,
                                 const Control &options = {}) {
    return merge_report(checkpoints, options).total;
}

// A GPU as its driver presents it, or a program that imitates one.
struct Adapter {
    std::string device; // The value of the option `device` that selects it alone.
    std::string name;
    std::string api; // "vulkan", "metal" or "dx12".
    std::string driver;
    bool is_software{}; // It runs on the CPU, and the device "gpu" leaves it out.
};

// Empty without a GPU or a driver. Throws if the library was built without QUEENSIDE_GPU.
[[nodiscard]] inline std::vector<Adapter> devices() {
    const auto report = detail::make(queenside_adapters_free, queenside_devices);
    std::vector<Adapter> adapters;
    for (std::size_t index = 0; index < report->count; ++index) {
        const queenside_adapter *item = report->items[index];
        adapters.push_back({item->device, item->name, item->api, item->driver, item->is_software});
    }
    return adapters;
}

} // namespace queenside
