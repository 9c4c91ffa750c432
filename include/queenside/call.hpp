// One call into the library: its options, and the wall between callbacks and the C ABI.

#pragma once

#include "number.hpp"
#include "options.hpp"

namespace queenside::detail {

// Lets C call a C++ function, which returns whether to go on. An exception must not unwind through
// the library, so it stops the call and waits in `thrown`.
template <class... Arguments>
struct Callback {
    std::exception_ptr &thrown;
    std::function<bool(Arguments...)> function{};

    // The C function. Its user data is the Callback.
    static int relay(Arguments... arguments, void *user_data) noexcept {
        auto &self = *static_cast<Callback *>(user_data);
        try {
            return self.function(arguments...) ? 0 : 1;
        } catch (...) {
            self.thrown = std::current_exception();
            return 1;
        }
    }
};

template <class T>
using IfInteger = std::enable_if_t<std::is_integral_v<T> && !std::is_same_v<T, bool>, int>;

// Too large a size stays too large, and a negative one negative, whatever its type.
template <class Integer>
std::int64_t saturated(Integer size) {
    using Wide = std::common_type_t<Integer, std::int64_t>;
    return static_cast<Wide>(size) > Wide{INT64_MAX} ? INT64_MAX : static_cast<std::int64_t>(size);
}

inline std::string c_string(std::string text) {
    if (text.find('\0') != std::string::npos) {
        throw Error(QUEENSIDE_ERROR_INVALID, "a path or a name cannot hold a NUL byte");
    }
    return text;
}

// The library takes UTF-8 on Windows, and elsewhere this leaves a path's bytes as they are.
inline std::string c_path(const std::filesystem::path &path) {
    const auto text = path.u8string();
    return c_string({text.begin(), text.end()});
}

class Call {
public:
    Call() = default;

    // Sets the options that every verb takes. They must outlive the call.
    template <class Options>
    explicit Call(const Options &options) {
        set(queenside_options_set_threads, options.threads);
        set(queenside_options_set_timeout, options.timeout);
        if (options.cancel) {
            set(queenside_options_set_cancel, options.cancel->handle());
        }
        report_to(options.progress, options.warning);
    }

    // The options point to the callbacks in here.
    Call(const Call &) = delete;
    Call &operator=(const Call &) = delete;

    template <class Parameter, class Value>
    void set(queenside_status (*setter)(queenside_options *, Parameter), const Value &value) {
        if constexpr (std::is_same_v<Value, Seconds>) {
            succeeded(setter(options_.get(), value.count()));
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
            succeeded(setter(options_.get(), c_path(value).c_str()));
        } else if constexpr (std::is_same_v<Value, std::string>) {
            succeeded(setter(options_.get(), c_string(value).c_str()));
        } else if constexpr (std::is_same_v<Value, Count>) {
            succeeded(setter(options_.get(), {value.low(), value.high()}));
        } else {
            succeeded(setter(options_.get(), static_cast<Parameter>(value)));
        }
    }

    template <class Parameter, class Value>
    void set(queenside_status (*setter)(queenside_options *, Parameter),
             const std::optional<Value> &value) {
        if (value) {
            set(setter, *value);
        }
    }

    template <class... Arguments, class Function>
    Callback<Arguments...> callback(Function function) {
        return {thrown_, std::move(function)};
    }

    const queenside_options *options() const { return options_.get(); }

    // Throws what a callback threw, or else is as `succeeded`.
    bool finish(queenside_status status) const {
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
        return succeeded(status);
    }

    // Calls a C function that takes these options last, and then hands over a T. The result is null
    // if there is no solution.
    template <class T, class Function, class... Arguments>
    Owned<T> make(void (*release)(T *), Function function, Arguments... arguments) const {
        T *made = nullptr;
        const queenside_status status = function(arguments..., options(), &made);
        Owned<T> owned(made, release);
        finish(status);
        return owned;
    }

private:
    void report_to(const OnProgress &progress, const OnWarning &warning) {
        if (progress) {
            progress_.function = [&progress](const queenside_progress *now) {
                Progress report{now->fraction, Seconds(now->elapsed_seconds)};
                if (now->remaining_seconds >= 0) {
                    report.remaining = Seconds(now->remaining_seconds);
                }
                progress(report);
                return true;
            };
            succeeded(
                queenside_options_set_progress(options_.get(), OnProgressInC::relay, &progress_));
        }
        if (warning) {
            warning_.function = [&warning](const char *message) {
                warning(message);
                return true;
            };
            succeeded(
                queenside_options_set_warning(options_.get(), OnWarningInC::relay, &warning_));
        }
    }

    using OnProgressInC = Callback<const queenside_progress *>;
    using OnWarningInC = Callback<const char *>;

    Owned<queenside_options> options_ = detail::make(queenside_options_free, queenside_options_new);
    std::exception_ptr thrown_;
    OnProgressInC progress_{thrown_};
    OnWarningInC warning_{thrown_};
};

} // namespace queenside::detail
