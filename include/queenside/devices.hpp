// The GPUs that a count may use.

#ifndef QUEENSIDE_DEVICES_HPP
#define QUEENSIDE_DEVICES_HPP

#include "error.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace queenside {

// A GPU as its driver presents it, or a program that imitates one.
struct Adapter {
    std::string device; // The value of the option `device` that selects it alone.
    std::string name;
    std::string api; // "vulkan", "metal" or "dx12".
    std::string driver;
    bool is_software{}; // It runs on the CPU, and the device "gpu" leaves it out.
};

// Empty without a GPU or a driver. Throws if the library was built without QUEENSIDE_GPU.
[[nodiscard]] inline std::vector<Adapter> devices() {
    const auto report = detail::make<queenside_adapters>(queenside_devices);
    std::vector<Adapter> adapters;
    for (std::size_t index = 0; index < report->count; ++index) {
        const queenside_adapter *item = report->items[index];
        adapters.push_back({item->device, item->name, item->api, item->driver, item->is_software});
    }
    return adapters;
}

} // namespace queenside

#endif
