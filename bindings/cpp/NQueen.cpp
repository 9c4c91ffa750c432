// The article's NQueen class on top of Queenside. Copy this file over your NQueen.cpp, keep your
// NQueen.h and your main, and link the library:
//
//     c++ main.cpp NQueen.cpp libqueenside.a -lpthread -ldl
//
// Compile with -DNQUEEN_USE_RECURSION or -DNQUEEN_USE_STACK for a textbook method. The private
// SafeJudge and PlaceQueen of the article's header stay undefined: the library does the search.
//
// It is plain C++98, as programs of that age are.

#include "NQueen.h"

#include <climits>
#include <iostream>
#include <stddef.h>
#include <stdexcept>
#include <stdint.h>
#include <vector>

// The part of queenside.h that is used here, so that this one file is all there is to copy.
extern "C" {
struct queenside_puzzle;
struct queenside_options;
struct queenside_solutions;
const char *queenside_last_error(void);
int32_t queenside_puzzle_new(int64_t size, queenside_puzzle **puzzle);
void queenside_puzzle_free(queenside_puzzle *puzzle);
int32_t queenside_options_new(queenside_options **options);
int32_t queenside_options_set_method(queenside_options *options, int32_t method);
void queenside_options_free(queenside_options *options);
int32_t queenside_solutions_new(const queenside_puzzle *puzzle, const queenside_options *options,
                                queenside_solutions **solutions);
int32_t queenside_solutions_next(queenside_solutions *solutions, uint32_t *columns,
                                 size_t capacity);
void queenside_solutions_free(queenside_solutions *solutions);
}

namespace {

const int32_t status_ok = 0;
const int32_t status_none = 1;

#if defined(NQUEEN_USE_RECURSION) && defined(NQUEEN_USE_STACK)
#error "define NQUEEN_USE_RECURSION or NQUEEN_USE_STACK, not both"
#elif defined(NQUEEN_USE_RECURSION)
const int32_t chosen_method = 1;
#elif defined(NQUEEN_USE_STACK)
const int32_t chosen_method = 2;
#else
const int32_t chosen_method = 0;
#endif

// The solutions for MaxSize, one at a time. Pulling them keeps Display() outside the library, so
// that a stream may throw.
class Search {
public:
    Search() : solutions_(NULL), columns_(MaxSize + 1) {
        queenside_puzzle *puzzle = NULL;
        queenside_options *options = NULL;
        const bool started = queenside_puzzle_new(MaxSize, &puzzle) == status_ok &&
                             queenside_options_new(&options) == status_ok &&
                             queenside_options_set_method(options, chosen_method) == status_ok &&
                             queenside_solutions_new(puzzle, options, &solutions_) == status_ok;
        queenside_options_free(options);
        queenside_puzzle_free(puzzle);
        if (!started) {
            throw std::runtime_error(queenside_last_error());
        }
    }

    ~Search() { queenside_solutions_free(solutions_); }

    bool advance() {
        const int32_t status = queenside_solutions_next(solutions_, &columns_[0], columns_.size());
        if (status != status_ok && status != status_none) {
            throw std::runtime_error(queenside_last_error());
        }
        return status == status_ok;
    }

    bool has_queen(int row, int column) const {
        return columns_[static_cast<size_t>(row)] == static_cast<uint32_t>(column);
    }

private:
    Search(const Search &);
    Search &operator=(const Search &);

    queenside_solutions *solutions_;
    // One longer than needed, so that it has a first element when MaxSize is 0.
    std::vector<uint32_t> columns_;
};

} // namespace

NQueen::NQueen() : count(0), ChessState() {
    for (int row = 0; row < MaxSize; ++row) {
        for (int column = 0; column < MaxSize; ++column) {
            ChessState[row][column] = '-';
        }
    }
}

void NQueen::Solve() {
    count = 0;
    for (Search search; search.advance();) {
        if (count == INT_MAX) {
            throw std::overflow_error("more solutions than an int holds; use queenside::count");
        }
        for (int row = 0; row < MaxSize; ++row) {
            for (int column = 0; column < MaxSize; ++column) {
                ChessState[row][column] = search.has_queen(row, column) ? 'Q' : '-';
            }
        }
        ++count;
        Display();
    }
}

void NQueen::Display() {
    for (int row = 0; row < MaxSize; ++row) {
        std::cout.write(ChessState[row], MaxSize).put('\n');
    }
    std::cout.put('\n');
}
