#pragma once

#include "gpu/core/plan.hpp"
#include "gpu/runtime/timed_queue.hpp"

#include <map>

namespace gridlens {

/// The plans' constant tables on the device. Making and uploading one is set-up, and is not timed.
class Tables {
public:
    Tables(DeviceContext& device, TimedQueue& queue) : device_(device), queue_(queue) {}

    /// Frees the tables that are not `wanted`, if they take more than `room` bytes or are many.
    void makeRoom(const std::vector<Buffer>& wanted, std::size_t room);
    /// Makes the table if the device does not hold it.
    void provide(const Buffer& table, const Progress& progress);
    const cl::Buffer& buffer(const Buffer& table) const { return held_.at(table.name).buffer; }

private:
    struct Held {
        cl::Buffer buffer;
        std::size_t bytes = 0;
    };

    DeviceContext& device_;
    TimedQueue& queue_;
    std::map<std::string, Held> held_;
};

} // namespace gridlens
