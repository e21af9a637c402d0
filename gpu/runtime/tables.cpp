#include "gpu/runtime/tables.hpp"

#include <algorithm>

namespace gridlens {

void Tables::makeRoom(const std::vector<Buffer>& wanted, std::size_t room) {
    // Dragging a slider makes a table for every value, so a new table limits how many unused ones stay.
    constexpr std::size_t mostWhileGrowing = 8;
    constexpr std::size_t bytesWhileGrowing = 64 << 20;
    const bool grows =
        std::ranges::any_of(wanted, [&](const Buffer& table) { return !held_.contains(table.name); });
    const auto isSpare = [&](const auto& held) {
        return std::ranges::count(wanted, held.first, &Buffer::name) == 0;
    };
    std::size_t spareBytes = 0;
    for (const auto& held : held_) {
        spareBytes += isSpare(held) ? held.second.bytes : 0;
    }
    if (spareBytes > room ||
        (grows && (held_.size() > wanted.size() + mostWhileGrowing || spareBytes > bytesWhileGrowing))) {
        std::erase_if(held_, isSpare);
    }
}

void Tables::provide(const Buffer& table, const Progress& progress) {
    if (held_.contains(table.name)) {
        return;
    }
    const std::shared_ptr<std::byte> bytes = heapAllocator().allocate(table.bytes);
    table.fill(bytes.get(), progress);
    if (device_.info.sharesHostMemory) {
        requireHostMemory(table.bytes);
    }
    const CallLog::Stage stage(CallStage::Memory);
    const cl::Buffer buffer = device_.calls.create(
        {"clCreateBuffer", "CL_MEM_READ_ONLY, " + bytesArgument(table.bytes)}, [&](cl_int* status) {
            return cl::Buffer(device_.context, CL_MEM_READ_ONLY, table.bytes, nullptr, status);
        });
    device_.calls.check({"clEnqueueWriteBuffer", "blocking, " + bytesArgument(table.bytes)}, [&] {
        return queue_.queue().enqueueWriteBuffer(buffer, CL_TRUE, 0, table.bytes, bytes.get());
    });
    held_[table.name] = {buffer, table.bytes};
}

} // namespace gridlens
