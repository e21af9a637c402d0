#include "gpu/runtime/buffers.hpp"

#include "gpu/runtime/engine.hpp"

#include <algorithm>
#include <bit>

namespace gridlens {
namespace {

/// Whether a buffer of `held` bytes can serve for `wanted`, as when a transpose changes the padding a little.
/// Small buffers must be exact, so that Oclgrind sees any stray access.
bool isCloseEnough(std::size_t held, std::size_t wanted) {
    constexpr std::size_t small = 1 << 20;
    return wanted >= small && held >= wanted && held - wanted <= wanted / 4;
}

} // namespace

void Buffers::reserve(const MemoryLayout& layout) {
    std::map<std::string, std::size_t> wanted = layout.slotBytes;
    for (const auto& [name, held] : slots_) {
        wanted.try_emplace(name, 0);
    }
    std::size_t withSpares = 0;
    for (const auto& [name, bytes] : wanted) {
        withSpares += std::max(bytes, slots_[name].bytes);
    }
    const bool hasRoom = withSpares <= device_.info.usableBytes() / 2;
    for (const auto& [name, bytes] : wanted) {
        Slot& held = slots_[name];
        const bool serves =
            bytes == 0 || (onlyGrow_ ? held.bytes >= bytes : isCloseEnough(held.bytes, bytes));
        if (held.bytes != bytes && !(serves && hasRoom)) {
            held = {};
        }
    }
    std::erase_if(imageObjects_, [&](const auto& held) {
        return std::ranges::count(layout.imageObjects, held.first, keyOf) == 0;
    });
    for (const Buffer& object : layout.imageObjects) {
        if (!imageObjects_.contains(keyOf(object))) {
            imageObjects_.emplace(keyOf(object), makeImageObject(object.shape));
        }
    }
    for (const auto& [name, bytes] : layout.slotBytes) {
        if (Slot& held = slots_[name]; held.bytes == 0) {
            const std::size_t ample = roundUp(bytes + bytes / 4, 16);
            held = allocate(onlyGrow_ && hasRoom && ample <= device_.info.maxBufferBytes ? ample : bytes);
        }
    }
}

Buffers::Slot Buffers::allocate(std::size_t bytes) {
    const CallLog::Stage stage(CallStage::Memory);
    if (device_.info.sharesHostMemory) {
        requireHostMemory(bytes);
    }
    const cl::Buffer buffer = device_.calls.create(
        {"clCreateBuffer", "CL_MEM_READ_WRITE, " + bytesArgument(bytes)}, [&](cl_int* status) {
            return cl::Buffer(device_.context, CL_MEM_READ_WRITE, bytes, nullptr, status);
        });
    // Drivers allocate at the first touch, which must not happen inside a timed command.
    fill(buffer, bytes, poisonWord);
    queue_.finish();
    return {buffer, bytes};
}

/// OpenCL 1.2 promises only formats of four samples.
void Buffers::requireImageFormat(const cl::ImageFormat& format) {
    std::vector<cl::ImageFormat> offered;
    device_.calls.check({"clGetSupportedImageFormats"}, [&] {
        return device_.context.getSupportedImageFormats(CL_MEM_READ_WRITE, CL_MEM_OBJECT_IMAGE2D_ARRAY,
                                                        &offered);
    });
    if (std::ranges::none_of(offered, [&](const cl::ImageFormat& each) {
            return each.image_channel_order == format.image_channel_order &&
                   each.image_channel_data_type == format.image_channel_data_type;
        })) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("This device has no image objects of this pixel format.")));
    }
}

cl::Image2DArray Buffers::makeImageObject(const ImageShape& shape) {
    if (device_.info.sharesHostMemory) {
        requireHostMemory(shape.storageBytes());
    }
    constexpr std::array<cl_channel_type, 3> types{CL_UNSIGNED_INT8, CL_UNSIGNED_INT16, CL_FLOAT};
    const cl::ImageFormat format(shape.format.hasAlpha() ? CL_RGBA : CL_R,
                                 types.at(static_cast<std::size_t>(shape.format.type)));
    requireImageFormat(format);
    const std::string arguments = (shape.format.hasAlpha() ? "CL_RGBA, " : "CL_R, ") + shape.sizeText();
    return device_.calls.create({"clCreateImage", arguments}, [&](cl_int* status) {
        return cl::Image2DArray(device_.context, CL_MEM_READ_WRITE, format, shape.depth, shape.width,
                                shape.height, 0, 0, nullptr, status);
    });
}

void Buffers::copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes, cl::Event* event) {
    device_.calls.check({"clEnqueueCopyBuffer", bytesArgument(bytes)}, [&] {
        return queue_.queue().enqueueCopyBuffer(from, to, 0, 0, bytes, nullptr, event);
    });
}

void Buffers::evictCaches(std::size_t bytes) {
    const DeviceInfo& info = device_.info;
    const std::size_t spare = std::bit_floor(std::min(info.maxBufferBytes, info.memoryBytes / 16));
    for (Slot& slot : eviction_) {
        if (slot.bytes == 0) {
            slot = allocate(std::min(bytes, spare));
        }
    }
    copy(eviction_[0].buffer, eviction_[1].buffer, eviction_[0].bytes);
}

void Buffers::fill(const cl::Buffer& buffer, std::size_t bytes, std::uint32_t word, cl::Event* event) {
    const cl_uint4 pattern{{word, word, word, word}};
    device_.calls.check({"clEnqueueFillBuffer", bytesArgument(bytes)}, [&] {
        return queue_.queue().enqueueFillBuffer(buffer, pattern, 0, bytes, nullptr, event);
    });
}

void Buffers::copyPixels(const cl::Buffer& from, const cl::Buffer& to, const ImageShape& shape,
                         cl::Event* event) {
    const Size3 rows{shape.rowBytes(), static_cast<std::size_t>(shape.height) * shape.depth, 1};
    device_.calls.check({"clEnqueueCopyBufferRect", bytesArgument(shape.imageBytes())}, [&] {
        return queue_.queue().enqueueCopyBufferRect(from, to, Size3{}, Size3{}, rows, shape.pitchBytes(), 0,
                                                    shape.pitchBytes(), 0, nullptr, event);
    });
}

void Buffers::write(const HostImage& image, const cl::Buffer& to) {
    const std::size_t bytes = image.shape().storageBytes();
    device_.calls.check({"clEnqueueWriteBuffer", "blocking, " + bytesArgument(bytes)}, [&] {
        return queue_.queue().enqueueWriteBuffer(to, CL_TRUE, 0, bytes, image.row(0));
    });
}

HostImage Buffers::read(const cl::Buffer& from, const ImageShape& shape) {
    HostImage image(shape);
    device_.calls.check({"clEnqueueReadBuffer", "blocking, " + bytesArgument(shape.storageBytes())}, [&] {
        return queue_.queue().enqueueReadBuffer(from, CL_TRUE, 0, shape.storageBytes(), image.writableRow(0));
    });
    return image;
}

} // namespace gridlens
