// Prints the solutions for the size in NQueen.h, and then their number.

#include "NQueen.h"

#include <iostream>

int main() {
    NQueen queens;
    queens.Solve();
    std::cout << queens.getCount() << '\n';
}
