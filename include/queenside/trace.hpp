// The steps of the textbook methods.

#pragma once

#include "text.hpp"

namespace queenside {

struct TraceOptions {
    Method method{Method::recursive};
    std::optional<std::int64_t> step_limit{};
    std::optional<int> base{}; // For write_trace: the number of the first row and column, 0 or 1.
    QUEENSIDE_CONTROL_OPTIONS;
};

// What a step does. Both methods make the first four, and in the same order.
enum class Event : std::int32_t {
    reject = QUEENSIDE_EVENT_REJECT,
    place = QUEENSIDE_EVENT_PLACE,
    solution = QUEENSIDE_EVENT_SOLUTION,
    remove = QUEENSIDE_EVENT_REMOVE,
    call = QUEENSIDE_EVENT_CALL,
    return_ = QUEENSIDE_EVENT_RETURN,
    push = QUEENSIDE_EVENT_PUSH,
    pop = QUEENSIDE_EVENT_POP,
};

// Why a square is rejected.
enum class Cause : std::int32_t {
    none = QUEENSIDE_CAUSE_NONE,
    queen = QUEENSIDE_CAUSE_QUEEN,
    fixed = QUEENSIDE_CAUSE_FIXED,
    blocked = QUEENSIDE_CAUSE_BLOCKED,
    excluded = QUEENSIDE_CAUSE_EXCLUDED,
};

enum class TraceFormat : std::int32_t {
    text = QUEENSIDE_TRACE_FORMAT_TEXT,
    jsonl = QUEENSIDE_TRACE_FORMAT_JSONL,
    html = QUEENSIDE_TRACE_FORMAT_HTML,
};

// One move of a textbook search. It may be kept.
struct Step {
    Event event{};
    std::string_view name; // The event's, as a trace prints it.
    std::optional<int> row;
    std::optional<int> column;
    int depth{};
    Cause cause{};
    std::optional<Square> attacker;   // For Cause::queen and Cause::fixed.
    std::optional<Diagonal> diagonal; // For Cause::excluded.
    std::vector<int> columns;         // For Event::solution.
};

// What a trace came to: steps, squares_tried, queens_placed, solutions, deepest_call, tallest_stack
// and is_cut_short.
using Totals = queenside_totals;

namespace detail {

inline Step from_c(const queenside_step &report) {
    Step step;
    step.event = static_cast<Event>(report.event);
    step.name = report.name;
    step.row = report.row < 0 ? std::nullopt : std::optional(report.row);
    step.column = report.column < 0 ? std::nullopt : std::optional(report.column);
    step.depth = from_c(report.depth);
    step.cause = static_cast<Cause>(report.cause);
    if (step.cause == Cause::queen || step.cause == Cause::fixed) {
        step.attacker = from_c(report.attacker);
    } else if (step.cause == Cause::excluded) {
        step.diagonal = from_c(report.diagonal);
    }
    step.columns = from_c(report.columns, report.size);
    return step;
}

// Nothing if the callback stopped the trace.
template <class Function, class Relay, class... Job>
std::optional<Totals> traced(Call &call, const TraceOptions &options, Relay callback,
                             Function function, Job... job) {
    call.set(queenside_options_set_method, options.method);
    call.set(queenside_options_set_step_limit, options.step_limit);
    call.set(queenside_options_set_base, options.base);
    queenside_totals *made = nullptr;
    const auto status = function(job..., call.options(), Relay::relay, &callback, &made);
    const Owned<queenside_totals> totals(made, queenside_totals_free);
    return call.finish(status) ? std::optional(*totals) : std::nullopt;
}

} // namespace detail

// Calls `visit` with each step. To stop early, set a step limit or throw.
inline Totals trace(const Puzzle &puzzle, const std::function<void(const Step &)> &visit,
                    const TraceOptions &options = {}) {
    detail::Call call(options);
    const auto callback =
        call.callback<const queenside_step *>([&visit](const queenside_step *step) {
            visit(detail::from_c(*step));
            return true;
        });
    return detail::traced(call, options, callback, queenside_trace, puzzle.handle())
        .value_or(Totals{});
}

// Streams the same steps. HTML alone has a default step limit. If the stream fails, the trace stops
// and there are no totals.
inline std::optional<Totals> write_trace(std::ostream &out, const Puzzle &puzzle,
                                         TraceFormat format = TraceFormat::text,
                                         const TraceOptions &options = {}) {
    detail::Call call(options);
    return detail::traced(call, options, detail::writing_to(out, call), queenside_write_trace,
                          puzzle.handle(), static_cast<std::int32_t>(format));
}

} // namespace queenside
