// Prints the count for N = 14.

#include <queenside.hpp>

#include <exception>
#include <iostream>

int main() {
    try {
        std::cout << queenside::count(14) << '\n';
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
