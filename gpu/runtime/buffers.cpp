#include "gpu/runtime/buffers.hpp"

namespace gridlens {

void Buffers::reserve(const BufferSizes& sizes) {
    const std::array wanted{sizes.input, sizes.results[0], sizes.results[1], sizes.scratch};
    std::size_t withSpares = 0;
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        withSpares += wanted[i] != 0 ? wanted[i] : slots_[i].bytes;
    }
    const bool keepSpares = withSpares <= device_.info.usableBytes() / 2;
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (slots_[i].bytes != wanted[i] && (wanted[i] != 0 || !keepSpares)) {
            slots_[i] = {};
        }
    }
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (slots_[i].bytes != 0 || wanted[i] == 0) {
            continue;
        }
        if (device_.info.sharesHostMemory) {
            requireHostMemory(wanted[i]);
        }
        const cl::Buffer buffer = device_.calls.create("clCreateBuffer", [&](cl_int* status) {
            return cl::Buffer(device_.context, CL_MEM_READ_WRITE, wanted[i], nullptr, status);
        });
        // Drivers allocate at the first touch, which must not happen inside a timed command.
        poison(buffer, wanted[i]);
        queue_.finish();
        slots_[i] = {buffer, wanted[i]};
    }
}

void Buffers::poison(const cl::Buffer& buffer, std::size_t bytes) {
    // An ordinary number in every sample type, so that warming up on it costs what real pixels cost.
    constexpr cl_uint word = 0x45A5C35A;
    constexpr cl_uint4 pattern{{word, word, word, word}};
    device_.calls.check("clEnqueueFillBuffer",
                        [&] { return queue_.queue().enqueueFillBuffer(buffer, pattern, 0, bytes); });
}

} // namespace gridlens
