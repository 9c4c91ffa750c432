// Counts, long runs and traces, and what becomes of exceptions in their callbacks.

#include "fixtures.hpp"

#include <fstream>
#include <sstream>

namespace {

TEST(a_count_has_128_bits) {
    const qs::Count large(1, 2);
    const qs::Count largest(UINT64_MAX, UINT64_MAX);
    EXPECT(to_string(largest) == "340282366920938463463374607431768211455");
    std::ostringstream out;
    out << large << ' ' << qs::count(8);
    EXPECT(out.str() == "18446744073709551618 92" && large.to_double() == 0x1p64);
    EXPECT(large != 2 && large > UINT64_MAX && qs::count(8).to_uint64() == 92);
    THROWS(QUEENSIDE_ERROR_LIMIT, "64 bits", large.to_uint64());
}

static_assert(!std::is_convertible_v<double, qs::Puzzle>, "a fractional size does not compile");
static_assert(!std::is_convertible_v<bool, qs::Puzzle>);

TEST(arguments_arrive_and_bad_ones_throw) {
    EXPECT(qs::count(8U, {qs::Method::stack, true}) == 12 && qs::version() == EXPECTED_VERSION);
    THROWS(QUEENSIDE_ERROR_INVALID, "negative", qs::count(-1));
    THROWS(QUEENSIDE_ERROR_LIMIT, "30", qs::count(31));
    THROWS(QUEENSIDE_ERROR_LIMIT, "1000000000", qs::count(UINT64_MAX));
    THROWS(QUEENSIDE_ERROR_INVALID, "negative", qs::estimate(-20));
    qs::CountOptions options;
    options.threads = 0;
    THROWS(QUEENSIDE_ERROR_INVALID, "thread", qs::count(8, options));
    options = {};
    options.engine = qs::Engine::strips;
    THROWS(QUEENSIDE_ERROR_INVALID, "engine", qs::count(3, options));
}

TEST(an_exception_from_progress_comes_out_as_it_was_thrown) {
    qs::CountOptions options;
    int reports = 0;
    options.progress = [&](const qs::Progress &progress) {
        EXPECT(progress.fraction < 0.5 && progress.remaining.value_or(0s) >= 0s);
        throw Enough{++reports};
    };
    EXPECT(thrown_by<Enough>([&] { qs::count(endless, options); }).reason == 1 && reports == 1);
}

TEST(shards_merge_and_damage_is_reported) {
    const std::vector<std::filesystem::path> files{"cpp-shard-0.log", "cpp-shard-1.log"};
    qs::CountOptions options;
    for (int shard = 0; shard < 2; ++shard) {
        options.checkpoint = files[static_cast<std::size_t>(shard)];
        options.engine = shard == 0 ? qs::Engine::joins : qs::Engine::strips;
        std::filesystem::remove(*options.checkpoint);
        EXPECT(qs::count_shard(14, shard, 2, options) < 365596);
    }
    const auto merged = qs::merge_report(files);
    EXPECT(qs::merge(files) == 365596 && merged.total == 365596 && merged.size == 14);
    EXPECT(merged.batches > 1 && merged.recounted_batches == 0);
    THROWS(QUEENSIDE_ERROR_CHECKPOINT, "missing", qs::merge({files[0]}));
    std::ofstream(files[0], std::ios::app) << "a damaged record\n";
    qs::Control strict;
    strict.warning = [](std::string_view message) { throw std::logic_error(std::string(message)); };
    const auto warning = thrown_by<std::logic_error>([&] { return qs::merge(files, strict); });
    EXPECT(holds(warning.what(), "cpp-shard-0.log"));
    int warnings = 0;
    options.checkpoint = files[0];
    options.engine = qs::Engine::joins;
    options.warning = [&](std::string_view message) { warnings += holds(message, "shard-0"); };
    EXPECT(qs::count(14, options) == 365596 && warnings == 1);
    EXPECT(qs::merge_report(files).recounted_batches > 0);
    const char *const whole = "cpp-shard-0.log";
    queenside_uint128 total{};
    EXPECT(queenside_merge(&whole, 1, nullptr, &total) == QUEENSIDE_OK && total.low == 365596);
}

TEST(an_estimate_is_near_the_count) {
    const auto estimate = qs::estimate(17, {300ms, 1});
    EXPECT(estimate.count > 95815104.0 / 3 && estimate.count < 95815104.0 * 3);
    EXPECT(estimate.interval.first <= estimate.count && estimate.count <= estimate.interval.second);
    EXPECT(estimate.threads == 1 && estimate.time > 0s && estimate.memory_bytes > 0);
    EXPECT(estimate.core_time > 0s && holds(estimate.description, "17"));
}

TEST(steps_can_be_kept) {
    std::vector<qs::Step> steps;
    const auto keep_shared = [&](const qs::Step &step) {
        if (step.event <= qs::Event::remove) {
            steps.push_back(step);
        }
    };
    const auto totals = qs::trace(4, keep_shared, {qs::Method::stack});
    EXPECT(totals.tallest_stack == 12 && steps.size() == 44 + 16 + 16 + 2);
    EXPECT(totals.squares_tried == 60 && totals.queens_placed == 16 && totals.solutions == 2);
    EXPECT(totals.deepest_call == 0 && !totals.is_cut_short);
    EXPECT(qs::trace(4, [](const qs::Step &) {}).deepest_call == 4);
    EXPECT(steps[0].name == "place" && steps[0].cause == qs::Cause::none && !steps[0].attacker);
    EXPECT(steps[1].row == 1 && steps[1].column == 0 && steps[1].attacker == qs::Square{0, 0});
    const auto solved = std::find_if(steps.begin(), steps.end(), [](const qs::Step &step) {
        return step.event == qs::Event::solution;
    });
    EXPECT(solved->columns == std::vector{1, 3, 0, 2});
}

TEST(a_trace_ends_on_an_exception_a_limit_or_a_failed_stream) {
    const auto quit = [](const qs::Step &) { throw Enough{7}; };
    EXPECT(thrown_by<Enough>([&] { qs::trace(30, quit); }).reason == 7);
    std::ostringstream out;
    const auto totals = qs::write_trace(out, 30, qs::TraceFormat::jsonl, {qs::Method::stack, 5});
    EXPECT(totals && totals->is_cut_short && holds(out.str(), "\"push\""));
    std::ofstream closed;
    EXPECT(!qs::write_trace(closed, 30) && closed.bad());
}

} // namespace
