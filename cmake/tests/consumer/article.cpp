// A program written for the article's class. It solves twice, since Solve() must start from zero.

#include "NQueen.h"

#include <iostream>

int main() {
    NQueen queens;
    queens.Display();
    for (int run = 0; run < 2; ++run) {
        queens.Solve();
        std::cout << queens.getCount() << '\n';
    }
}
