// Queenside for C++17: count, list, find and trace N-Queens solutions.
//
//     std::cout << queenside::count(12) << '\n';
//     for (const auto &solution : queenside::solutions(6)) {
//         std::cout << solution << "\n\n";
//     }
//
// Row 0 is the top and column 0 the left. Failures are thrown as queenside::Error. Callbacks run on
// the calling thread; an exception from one stops the call, and is rethrown once the library has
// returned. Threads may share whatever is const.
//
// Every verb's options have `threads`, `progress`, `warning`, `timeout` and `cancel`: see Control.
//
// Include this file rather than its parts. Namespace `detail` may change in any release, and the
// structs may gain members at their end.

#ifndef QUEENSIDE_HPP
#define QUEENSIDE_HPP

// MSVC gives the standard in a macro of its own.
#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "queenside.hpp needs C++17: link CMake's queenside::cpp, pass -std=c++17, or use queenside.h"
#else

#include "queenside/check.hpp"
#include "queenside/count.hpp"
#include "queenside/error.hpp"
#include "queenside/estimate.hpp"
#include "queenside/explain.hpp"
#include "queenside/explore.hpp"
#include "queenside/hint.hpp"
#include "queenside/number.hpp"
#include "queenside/options.hpp"
#include "queenside/puzzle.hpp"
#include "queenside/solutions.hpp"
#include "queenside/text.hpp"
#include "queenside/trace.hpp"

#undef QUEENSIDE_CONTROL_OPTIONS

namespace queenside {

// The library's version, such as "1.2.3".
inline std::string_view version() noexcept { return queenside_version(); }

} // namespace queenside

#endif
#endif
