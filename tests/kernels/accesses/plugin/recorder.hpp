#pragma once

#include <array>
#include <cstddef>
#include <vector>

// A plug-in for Oclgrind, which must run on one thread.
namespace gridlens::check {

/// One load or store in global or constant memory.
struct RecordedAccess {
    std::array<std::size_t, 3> globalId{};
    const std::byte* address = nullptr; ///< on the host; null if it lies in no buffer
    std::size_t bytes = 0;
    bool writes = false;
};

/// What the kernels have done since the last call, in order.
std::vector<RecordedAccess> takeRecordedAccesses();

} // namespace gridlens::check
