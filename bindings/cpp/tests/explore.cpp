// Other rules, the tools for puzzle makers, and the questions beyond "how many".

#include "fixtures.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace {

using namespace std::chrono_literals;

// No machine finishes this count during a test.
constexpr int endless = 22;

void rules_and_regions_belong_to_the_puzzle() {
    const auto torus = qs::Puzzle(7).with_rules(qs::Rules::toroidal);
    EXPECT(torus.rules() == qs::Rules::toroidal && torus != 7 && qs::count(torus) == 28);
    EXPECT(!qs::check({1, 3, 0, 2}, {std::nullopt, qs::Rules::amazon}));

    qs::ReadOptions options;
    options.rules = qs::Rules::regions;
    const auto rows = qs::Puzzle::parse("AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE", options);
    EXPECT(rows == qs::Puzzle(5).with_regions(rows.regions()) && rows.regions().back() == 4);
    EXPECT(qs::Puzzle::parse(to_string(rows, qs::Format::puzzle)) == rows && qs::count(rows) == 14);
    EXPECT(qs::rank(rows, qs::Solution({0, 3, 1, 4, 2}, rows)) == 1);
    // Two of these queens share a diagonal, which only regions allow.
    EXPECT(qs::Solution({1, 3, 0, 4, 2}, rows)[4] == 2);
    THROWS(QUEENSIDE_ERROR_INVALID, "attacks", qs::Solution({1, 3, 0, 4, 2}));
    THROWS(QUEENSIDE_ERROR_INVALID, "attacks", qs::Solution({0, 1, 2, 3, 4}, rows));
}

void the_reader_takes_a_sign_and_a_purpose() {
    const auto solved = qs::Puzzle(4).with_queens({{0, 1}, {1, 3}, {2, 0}, {3, 2}});
    qs::ReadOptions options;
    options.for_check = true;
    EXPECT(qs::Puzzle::parse("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", options) == solved);
    options.queen_sign = U'@';
    EXPECT(qs::Puzzle::parse("o@oo\nooo@\n@ooo\noo@o", options) == solved);
}

void a_generated_puzzle_is_forced() {
    const auto puzzle = qs::generate(8, {qs::Rules::regions, 5});
    EXPECT(puzzle && puzzle == qs::generate(8, {qs::Rules::regions, 5}) && !qs::generate(2));
    const auto hint = qs::hint(puzzle.value_or(0));
    EXPECT(hint.solutions() == qs::Multiplicity::one && hint.impossible().size() == 56);
    EXPECT(qs::check(puzzle.value_or(0).with_queens(hint.forced())).is_solution);
    EXPECT(holds(to_string(hint), "one solution") && holds(to_svg(hint), "<svg"));
}

void a_solution_knows_its_images() {
    qs::ListOptions options;
    options.symmetry = qs::Symmetry::half_turn;
    const auto solution = *qs::solutions(8, options).begin();
    const auto images = solution.images();
    EXPECT(solution.symmetry() == qs::Symmetry::half_turn && images[2] == solution);
    EXPECT(images[1] != solution && images[7].canonical() == solution);
    qs::CountOptions turned;
    turned.symmetry = qs::Symmetry::quarter_turn;
    EXPECT(qs::count(13, turned) == 8);
}

void skip_and_rank_are_inverses() {
    qs::ListOptions options;
    options.skip = 300000;
    options.threads = 1;
    EXPECT(qs::rank(*qs::solutions(14, options).begin()) == 300000);
    options.skip = UINT64_C(1) << 40;
    options.progress = [](const qs::Progress &) { throw Enough{3}; };
    EXPECT(thrown_by<Enough>([&] { return qs::solutions(endless, options); }).reason == 3);
}

void a_heat_map_is_read_and_written() {
    const auto map = qs::heatmap(qs::Puzzle(5).with_blocked({{0, 1}}));
    EXPECT(map.size() == 5 && map.total() == 8 && map.at(0, 1) == 0 && map.at(1, 0) == 2);
    EXPECT(holds(to_string(map, qs::HeatmapFormat::csv), "2,0,2,2,2\n"));
    EXPECT(holds(to_string(map), "2 0 2") && holds(to_svg(map), "<svg"));
    THROWS(QUEENSIDE_ERROR_INVALID, "off the", map.at(0, 5));
    THROWS(QUEENSIDE_ERROR_INVALID, "negative", map.at(-1, 0));
}

void samples_and_approximations_repeat_by_their_seed() {
    const auto drawn = qs::sample(10, 20, {1});
    EXPECT(drawn.size() == 20 && drawn == qs::sample(10, 20, {1}) &&
           drawn != qs::sample(10, 20, {2}));
    EXPECT(std::all_of(drawn.begin(), drawn.end(), [](const qs::Solution &solution) {
        return solution.size() == 10 && qs::check(solution.columns());
    }));
    EXPECT(qs::sample(3).empty() && qs::sample(4).size() == 1);
    const auto about = qs::approximate(12, {std::nullopt, 40, 1});
    EXPECT(std::abs(about.log10 - std::log10(14200)) < 0.1 && about.log10_interval);
    EXPECT(qs::approximate(12, {std::nullopt, 40, about.seed}).log10 == about.log10);
    EXPECT(qs::attacking_pairs({1, 3, 0, 2, 0, 0, 0, 0}, 4) == std::vector<std::uint64_t>{0, 6});
}

void long_jobs_time_out() {
    qs::CountOptions count;
    count.timeout = 10ms;
    THROWS(QUEENSIDE_TIMED_OUT, "gave up", qs::count(endless, count));
    THROWS(QUEENSIDE_TIMED_OUT, "gave up", qs::heatmap(endless, {1, nullptr, 10ms}));
    THROWS(QUEENSIDE_TIMED_OUT, "gave up", qs::hint(1000, {0ms}));
    qs::ListOptions list;
    list.method = qs::Method::stack;
    list.timeout = 10ms;
    THROWS(QUEENSIDE_TIMED_OUT, "gave up", qs::solutions(40, list).begin());
}

} // namespace

void test_exploring() {
    rules_and_regions_belong_to_the_puzzle();
    the_reader_takes_a_sign_and_a_purpose();
    a_generated_puzzle_is_forced();
    a_solution_knows_its_images();
    skip_and_rank_are_inverses();
    a_heat_map_is_read_and_written();
    samples_and_approximations_repeat_by_their_seed();
    long_jobs_time_out();
}
