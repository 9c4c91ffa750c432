// Puzzles, solutions and their text.

#include "fixtures.hpp"

#include <fstream>
#include <sstream>
#include <thread>

namespace {

TEST(a_search_is_an_input_range) {
    auto classes = qs::solutions(8, {qs::Method::automatic, true});
    EXPECT(std::distance(classes.begin(), classes.end()) == 12 && classes.begin() == classes.end());
    auto six = qs::solutions(6);
    auto position = six.begin();
    EXPECT((*position++)[0] == 1);
    EXPECT((*position)[0] == 2);
    auto moved = std::move(six);
    const std::vector<qs::Solution> rest(moved.begin(), moved.end());
    EXPECT(rest == std::vector{qs::Solution({3, 0, 4, 1, 5, 2}), qs::Solution({4, 2, 0, 5, 3, 1})});
    EXPECT(rest[0] < rest[1] && qs::check(rest[0].columns()));
    EXPECT(*qs::solutions(0).begin() == qs::Solution());
}

TEST(another_thread_cancels_a_loop) {
    const qs::Cancel cancel;
    qs::ListOptions options;
    options.cancel = cancel;
    auto search = qs::solutions(20, options);
    auto position = search.begin();
    std::thread([&] { cancel.fire(); }).join();
    EXPECT(thrown_by<qs::Cancelled>([&] { ++position; }).status() == QUEENSIDE_CANCELLED);
}

TEST(puzzles_are_values) {
    const qs::Puzzle empty = 8;
    const auto puzzle = empty.with_queens({{4, 3}, {0, 1}})
                            .with_blocked({{0, 0}})
                            .with_excluded({{qs::Direction::difference, 7}});
    EXPECT(empty == 8 && empty.queens().empty() && puzzle != empty && puzzle.size() == 8);
    EXPECT(puzzle.queens() == std::vector<qs::Square>{{0, 1}, {4, 3}});
    EXPECT(puzzle.blocked() == std::vector<qs::Square>{{0, 0}});
    EXPECT(puzzle.excluded() == std::vector<qs::Diagonal>{{qs::Direction::difference, 7}});
    EXPECT(qs::find(puzzle) == qs::Solution({1, 5, 0, 6, 3, 7, 2, 4}) && qs::count(puzzle) == 1);
    THROWS(QUEENSIDE_ERROR_INVALID, "negative: -1", empty.with_queens({{-1, 0}}));
    THROWS(QUEENSIDE_ERROR_INVALID, "(0, 8)", empty.with_blocked({{0, 8}}));
    THROWS(QUEENSIDE_ERROR_INVALID, "unique", qs::count(puzzle, {qs::Method::automatic, true}));
    // Each of its four squares is in two of the ten solutions.
    EXPECT(qs::count(qs::Puzzle(5).with_excluded({{qs::Direction::difference, -1}})) == 2);
}

TEST(find_tells_none_from_giving_up) {
    EXPECT(!qs::find(3) && qs::find(20, {1}) == qs::find(20, {1}));
    EXPECT(qs::find(20, {1}) != qs::find(20, {2}));
    qs::FindOptions options{1};
    options.timeout = 0ms;
    const auto error = thrown_by<qs::TimedOut>([&] { return qs::find(200000, options); });
    EXPECT(error.status() == QUEENSIDE_TIMED_OUT);
}

TEST(a_verdict_names_what_is_wrong) {
    const auto verdict = qs::check({1, 3, 2, 0});
    EXPECT(!verdict && verdict.attacks.size() == 1 && qs::check({0}).description.back() == '1');
    EXPECT(verdict.attacks[0] == std::pair<qs::Square, qs::Square>{{1, 3}, {2, 2}});
    const auto partial = qs::check(qs::Puzzle(3).with_queens({{1, 1}}).with_blocked({{1, 1}}));
    EXPECT(partial.missing_rows == std::vector{0, 2} && holds(verdict.description, "attacks"));
    EXPECT(partial.blocked_queens == std::vector<qs::Square>{{1, 1}} &&
           qs::check(std::vector<int>()));
    THROWS(QUEENSIDE_ERROR_INVALID, "attacks", qs::Solution({0, 1, 2, 3}));
}

TEST(an_answer_is_marked_against_its_puzzle) {
    const auto puzzle = qs::Puzzle(4).with_queens({{0, 1}});
    const auto other = qs::check({2, 0, 3, 1}, puzzle);
    EXPECT(!other && other.missing_givens == puzzle.queens() && other.score == 0.75);
    EXPECT(qs::check(qs::Puzzle::parse("1 3 0 2"), puzzle) &&
           qs::check({1, 3, 0}, puzzle).score == 0);
    THROWS(QUEENSIDE_ERROR_INVALID, "rules", qs::check({1, 3, 0, 2}, puzzle, {qs::Rules::amazon}));
}

TEST(a_solution_keeps_its_puzzle) {
    const auto torus = qs::Puzzle(7).with_rules(qs::Rules::toroidal);
    auto search = qs::solutions(torus);
    EXPECT(qs::rank(*std::next(search.begin(), 20)) == 20 &&
           qs::sample(torus)[0].puzzle() == torus);
    const auto regions = qs::Puzzle::parse("rules: regions\nAABBB\nAABCC\nADDCC\nDDDEC\nDDEEE");
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): an exception fails the test.
    const auto found = qs::find(regions.with_queens({{1, 0}, {2, 3}})).value();
    EXPECT(qs::check(found) && qs::check(found.canonical()) && qs::check(found.images()[1]));
    EXPECT(found.images()[1].puzzle().rules() == qs::Rules::regions);
    EXPECT(to_svg(found) == to_string(found, found.puzzle(), qs::Format::svg));
    const auto bare = *qs::solutions(regions).begin();
    EXPECT(to_string(bare, qs::Format::puzz_link) == to_string(regions, qs::Format::puzz_link));
}

TEST(puzzles_are_parsed_and_read) {
    qs::ReadOptions options;
    options.star = qs::Star::blocked;
    const auto puzzle = qs::Puzzle::parse("*Q..\n....\n....\n....", options);
    EXPECT(puzzle == qs::Puzzle(4).with_queens({{0, 1}}).with_blocked({{0, 0}}));
    std::ofstream("cpp-board.txt") << puzzle;
    EXPECT(qs::Puzzle::read("cpp-board.txt") == puzzle);
    THROWS(QUEENSIDE_ERROR_PARSE, "star", qs::Puzzle::parse("*.\n.."));
    THROWS(QUEENSIDE_ERROR_IO, "absent.txt", qs::Puzzle::read("absent.txt"));
    THROWS(QUEENSIDE_ERROR_INVALID, "NUL", qs::Puzzle::read(std::string("cpp-board.txt\0x", 15)));
}

TEST(boards_print_and_draw) {
    const qs::Solution solution({1, 3, 0, 2});
    const auto under = qs::Puzzle(4).with_blocked({{0, 0}});
    std::ostringstream out;
    out << solution << '|';
    qs::write_solutions(out, 4, {qs::Format::columns, 1});
    EXPECT(out.str() == "-Q--\n---Q\nQ---\n--Q-|2 4 1 3\n3 1 4 2\n");
    EXPECT(to_string(solution, qs::Format::fen) == "1Q2/3Q/Q3/2Q1");
    EXPECT(to_string(solution, under) == "#Q--\n---Q\nQ---\n--Q-");
    EXPECT(holds(to_svg(solution), "<svg") && holds(to_svg(under), "<svg"));
    const auto clash = under.with_queens({{0, 1}, {1, 2}});
    EXPECT(attacks_svg(clash).size() > to_svg(clash).size());
    THROWS(QUEENSIDE_ERROR_LIMIT, "4096", to_svg(qs::find(5000).value()));
}

TEST(a_stream_that_throws_stops_a_listing) {
    std::ofstream closed;
    closed.exceptions(std::ios::badbit);
    thrown_by<std::ios::failure>([&] { qs::write_solutions(closed, 18); });
    EXPECT(closed.bad());
}

} // namespace
