// Other rules, the tools for puzzle makers, and the questions beyond "how many".

#include "fixtures.hpp"

#include <sstream>

namespace {

TEST(rules_and_regions_belong_to_the_puzzle) {
    const auto torus = qs::Puzzle(7).with_rules(qs::Rules::toroidal);
    EXPECT(torus.rules() == qs::Rules::toroidal && torus != 7 && qs::count(torus) == 28);
    EXPECT(qs::count(qs::Puzzle(11).with_rules(qs::Rules::amazon)) == 44);
    THROWS(QUEENSIDE_ERROR_INVALID, "region", torus.with_rules(qs::Rules::regions));
    THROWS(QUEENSIDE_ERROR_INVALID, "option rules", qs::check(torus, {qs::Rules::amazon}));
    EXPECT(!qs::check({1, 3, 0, 2}, {qs::Rules::amazon}));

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

TEST(the_reader_takes_a_sign_and_a_purpose) {
    const auto solved = qs::Puzzle(4).with_queens({{0, 1}, {1, 3}, {2, 0}, {3, 2}});
    qs::ReadOptions options;
    options.for_check = true;
    EXPECT(qs::Puzzle::parse("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", options) == solved);
    options.queen_sign = U'@';
    EXPECT(qs::Puzzle::parse("o@oo\nooo@\n@ooo\noo@o", options) == solved);
}

TEST(a_graded_puzzle_is_explained_and_a_wrong_move_named) {
    qs::GenerateOptions medium{qs::Rules::regions, 5};
    medium.difficulty = qs::Difficulty::medium;
    const auto whole = qs::explain(qs::generate(7, medium).value_or(0));
    EXPECT(whole.solved() && whole.difficulty() == qs::Difficulty::medium && whole.score() > 7);
    EXPECT(qs::to_svg(whole).find("Solved: medium") != std::string::npos);

    const auto next = qs::explain(4, {qs::Puzzle(4).with_queens({{0, 1}}), 1}).steps();
    EXPECT(next.size() == 1 && next[0].kind == "last-square" && next[0].crosses.size() == 2);
    EXPECT(next[0].queens == std::vector<qs::Square>{{1, 3}} && next[0].because == next[0].queens);
    const auto wrong = qs::explain(4, {qs::Puzzle(4).with_queens({{0, 0}})}).mistakes();
    EXPECT(wrong.size() == 1 && wrong[0].square == qs::Square{0, 0} && !wrong[0].is_cross);
    EXPECT(qs::explain(3).is_dead_end());
}

TEST(a_generated_puzzle_is_forced) {
    const auto puzzle = qs::generate(8, {qs::Rules::regions, 5});
    EXPECT(puzzle && puzzle == qs::generate(8, {qs::Rules::regions, 5}) && !qs::generate(2));
    const auto hint = qs::hint(puzzle.value_or(0));
    EXPECT(hint.solutions() == qs::Multiplicity::one && hint.impossible().size() == 56);
    EXPECT(qs::check(puzzle.value_or(0).with_queens(hint.forced())).is_solution);
    EXPECT(holds(to_string(hint), "one solution") && holds(to_svg(hint), "<svg"));
    EXPECT(puzzle.value_or(0).rules() == qs::Rules::regions &&
           qs::hint(4).impossible()[1] == qs::Square{0, 3});
    EXPECT(qs::hint(3).solutions() == qs::Multiplicity::none &&
           qs::hint(4).solutions() == qs::Multiplicity::many);
}

TEST(a_solution_knows_its_images) {
    qs::ListOptions options;
    options.symmetry = qs::Symmetry::half_turn;
    const auto solution = *qs::solutions(8, options).begin();
    const auto images = solution.images();
    EXPECT(solution.symmetry() == qs::Symmetry::half_turn && images[2] == solution);
    EXPECT(images[4][0] == 7 - solution[0] && images[7].canonical() == solution);
    qs::CountOptions turned;
    turned.symmetry = qs::Symmetry::quarter_turn;
    EXPECT(qs::count(13, turned) == 8);
}

TEST(skip_and_rank_are_inverses) {
    qs::ListOptions options;
    options.skip = 300000;
    options.threads = 1;
    EXPECT(qs::rank(*qs::solutions(14, options).begin()) == 300000);
    std::ostringstream sheet;
    options.skip = 91;
    qs::write_solutions(sheet, 8, qs::Format::svg, options);
    EXPECT(holds(sheet.str(), ">no. 92<"));
    options.skip = qs::Count(1, 0);
    EXPECT(qs::solutions(8, options).begin() == qs::Solutions::end());
    options.skip = UINT64_C(1) << 40;
    options.progress = [](const qs::Progress &) { throw Enough{3}; };
    EXPECT(thrown_by<Enough>([&] { return qs::solutions(endless, options); }).reason == 3);
}

TEST(a_heat_map_is_read_and_written) {
    const auto map = qs::heatmap(qs::Puzzle(5).with_blocked({{0, 1}}));
    EXPECT(map.size() == 5 && map.total() == 8 && map.at(0, 1) == 0 && map.at(1, 0) == 2);
    EXPECT(holds(to_string(map, qs::HeatmapFormat::csv), "2,0,2,2,2\n"));
    EXPECT(holds(to_string(map), "2 0 2") && holds(to_svg(map), "<svg"));
    THROWS(QUEENSIDE_ERROR_INVALID, "off the", map.at(0, 5));
    THROWS(QUEENSIDE_ERROR_INVALID, "negative", map.at(-1, 0));
    EXPECT(holds(to_string(map, qs::HeatmapFormat::json), "[[2, 0, 2"));
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): that is the test.
    THROWS(QUEENSIDE_ERROR_INVALID, "heatmap_format",
           to_string(map, static_cast<qs::HeatmapFormat>(4)));
}

TEST(samples_and_approximations_repeat_by_their_seed) {
    const auto drawn = qs::sample(10, 20, {1});
    EXPECT(drawn.size() == 20 && drawn == qs::sample(10, 20, {1}) &&
           drawn != qs::sample(10, 20, {2}));
    EXPECT(std::all_of(drawn.begin(), drawn.end(), [](const qs::Solution &solution) {
        return solution.size() == 10 && qs::check(solution.columns());
    }));
    EXPECT(qs::sample(3).empty() && qs::sample(4).size() == 1);
    const auto about = qs::approximate(12, {std::nullopt, 40, 1});
    EXPECT(std::abs(about.log10 - std::log10(14200)) < 0.1 && holds(about.description, "12"));
    const auto [low, high] = about.log10_interval.value_or(std::pair(0.0, 0.0));
    EXPECT(low < about.log10 && about.log10 < high);
    EXPECT(qs::approximate(12, {std::nullopt, 40, about.seed}).log10 == about.log10);
    EXPECT(qs::attacking_pairs({1, 3, 0, 2, 0, 0, 0, 0}, 4) == std::vector<std::uint64_t>{0, 6});
}

template <class Options>
Options within(qs::Seconds time, Options options = {}) {
    options.timeout = time;
    return options;
}

#define GIVES_UP(...) THROWS(QUEENSIDE_TIMED_OUT, "gave up", __VA_ARGS__)

TEST(every_verb_times_out) {
    const auto ignore = [](const qs::Step &) {};
    GIVES_UP(qs::count(endless, within<qs::CountOptions>(10ms)));
    GIVES_UP(qs::heatmap(endless, within<qs::Control>(10ms)));
    GIVES_UP(qs::hint(1000, within<qs::Control>(0ms)));
    GIVES_UP(qs::solutions(40, within<qs::ListOptions>(10ms, {qs::Method::stack})).begin());
    GIVES_UP(qs::trace(30, ignore, within<qs::TraceOptions>(10ms)));
    GIVES_UP(qs::estimate(26, within<qs::EstimateOptions>(10ms, {1h})));
    GIVES_UP(qs::check({0}, within<qs::CheckOptions>(0ms)));
}

} // namespace
