// The first three solutions for N = 6, numbered from 1, with C++20's ranges and named options.

#include <queenside.hpp>

#include <iostream>
#include <ranges>

int main() try {
    auto solutions = queenside::solutions(6, {.method = queenside::Method::stack, .threads = 1});
    for (const auto &solution : solutions | std::views::take(3)) {
        std::cout << to_string(solution, {queenside::Format::columns, 1}) << '\n';
    }
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
