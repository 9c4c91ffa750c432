// Devices. The library may be built with the GPU or without, and the machine may have no adapter.

#include "fixtures.hpp"

#include <iostream>

namespace {

qs::CountOptions on(const std::string &device) {
    qs::CountOptions options;
    options.device = device;
    return options;
}

// These words must be in the advice for a device that cannot be had.
void a_refusal_says_what_to_use(const char *advice) {
    qs::EstimateOptions estimate;
    estimate.device = "gpu:99";
    THROWS(QUEENSIDE_ERROR_DEVICE, advice, qs::estimate(20, estimate));
    THROWS(QUEENSIDE_ERROR_DEVICE, advice, qs::count(16, on("gpu:99")));
    THROWS(QUEENSIDE_ERROR_INVALID, "gpu:K", qs::count(12, on("tpu")));
    THROWS(QUEENSIDE_ERROR_INVALID, "the option device",
           qs::count(qs::Puzzle(16).with_blocked({{0, 0}}), on("gpu")));
    EXPECT(qs::count(12, on("cpu")) == 14200);
}

void each_counts(const std::vector<qs::Adapter> &adapters) {
    // CI installs a driver that runs on the CPU.
    EXPECT(!adapters.empty() || std::getenv("CI") == nullptr);
    for (const auto &adapter : adapters) {
        EXPECT(holds(adapter.device, "gpu:") && holds("vulkan metal dx12", adapter.api));
        EXPECT(!adapter.name.empty() && qs::count(6, on(adapter.device)) == 4);
        std::cout << "counted on " << adapter.name << '\n';
    }
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the test.
int main() {
    std::vector<qs::Adapter> adapters;
    try {
        adapters = qs::devices();
    } catch (const qs::Error &error) {
        EXPECT(error.status() == QUEENSIDE_ERROR_DEVICE && holds(error.what(), "QUEENSIDE_GPU"));
        a_refusal_says_what_to_use("QUEENSIDE_GPU");
        return 0;
    }
    a_refusal_says_what_to_use("device = cpu");
    each_counts(adapters);
}
