// The NQueen class of the article that Queenside grew from, for programs without the article's own
// header. Compile NQueen.cpp with your program and link the library.
//
// Set these for the whole program, on the compiler's command line:
//   -DNQUEEN_MAX_SIZE=8       N, as a plain number; 7 if not set
//   -DNQUEEN_USE_STACK        search with the explicit stack
//   -DNQUEEN_USE_RECURSION    search by recursion
// With neither switch the fastest method runs. All three print the same.

#ifndef NQUEEN_H
#define NQUEEN_H

#ifndef NQUEEN_MAX_SIZE
#define NQUEEN_MAX_SIZE 7
#endif

const int MaxSize = NQUEEN_MAX_SIZE;

// The size is part of the class's linked name, so files compiled with different sizes fail to link
// instead of overrunning ChessState.
#define NQUEEN_JOIN(prefix, size) prefix##size
#define NQUEEN_EXPAND_AND_JOIN(prefix, size) NQUEEN_JOIN(prefix, size)
#define NQUEEN_NAMESPACE NQUEEN_EXPAND_AND_JOIN(NQUEEN_MAX_SIZE_is_, NQUEEN_MAX_SIZE)

inline namespace NQUEEN_NAMESPACE {

class NQueen {
public:
    // An empty board.
    NQueen();

    // Counts the solutions from zero, and displays each.
    void Solve();

    // The number of solutions that Solve() found.
    int getCount() const { return count; }

    // Prints the board to std::cout in `Q` and `-`, then a blank line.
    void Display();

private:
    int count;
    char ChessState[MaxSize][MaxSize];
};

} // namespace NQUEEN_NAMESPACE

#undef NQUEEN_NAMESPACE
#undef NQUEEN_EXPAND_AND_JOIN
#undef NQUEEN_JOIN

#endif
