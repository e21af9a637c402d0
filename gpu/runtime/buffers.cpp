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
            imageObjects_.emplace(keyOf(object), makeImageObject(object));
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
void Buffers::requireImageFormat(const cl::ImageFormat& format, cl_mem_object_type type) {
    std::vector<cl::ImageFormat> offered;
    device_.calls.check({"clGetSupportedImageFormats"}, [&] {
        return device_.context.getSupportedImageFormats(CL_MEM_READ_WRITE, type, &offered);
    });
    if (std::ranges::none_of(offered, [&](const cl::ImageFormat& each) {
            return each.image_channel_order == format.image_channel_order &&
                   each.image_channel_data_type == format.image_channel_data_type;
        })) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("This device has no image objects of this pixel format.")));
    }
}

cl::Memory Buffers::makeImageObject(const Buffer& object, std::byte* host) {
    const ImageShape& shape = object.shape;
    if (device_.info.sharesHostMemory && host == nullptr) {
        requireHostMemory(shape.storageBytes());
    }
    constexpr std::array<cl_channel_type, 3> integers{CL_UNSIGNED_INT8, CL_UNSIGNED_INT16, CL_FLOAT};
    constexpr std::array<cl_channel_type, 3> normalised{CL_UNORM_INT8, CL_UNORM_INT16, CL_FLOAT};
    constexpr std::array<cl_mem_object_type, 3> types{CL_MEM_OBJECT_IMAGE2D_ARRAY, CL_MEM_OBJECT_IMAGE2D,
                                                      CL_MEM_OBJECT_IMAGE3D};
    const cl::ImageFormat format(
        shape.format.hasAlpha() ? CL_RGBA : CL_R,
        (object.normalised ? normalised : integers).at(static_cast<std::size_t>(shape.format.type)));
    cl_image_desc description{};
    description.image_type = types.at(static_cast<std::size_t>(object.imageType));
    description.image_width = shape.width;
    description.image_height = shape.height;
    (object.imageType == ImageType::Array ? description.image_array_size : description.image_depth) =
        shape.depth;
    requireImageFormat(format, description.image_type);
    const Size3& most = device_.info.maxImageObject;
    if (host == nullptr && (description.image_width > most[0] || description.image_height > most[1])) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("This device's image objects have at most %1 × %2 pixels."),
                            most[0], most[1]));
    }
    const std::string arguments = (shape.format.hasAlpha() ? "CL_RGBA, " : "CL_R, ") + shape.sizeText();
    return device_.calls.create({"clCreateImage", arguments}, [&](cl_int* status) {
        const cl_mem_flags flags = CL_MEM_READ_WRITE | (host != nullptr ? CL_MEM_USE_HOST_PTR : 0);
        return cl::Memory(clCreateImage(device_.context(), flags, &format, &description, host, status),
                          false);
    });
}

cl::Memory Buffers::wrap(const Buffer& buffer, std::byte* host) {
    if (buffer.kind == BufferKind::ImageObject) {
        return makeImageObject(buffer, host);
    }
    return device_.calls.create(
        {"clCreateBuffer", "CL_MEM_USE_HOST_PTR, " + bytesArgument(buffer.bytes)}, [&](cl_int* status) {
            return cl::Buffer(device_.context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, buffer.bytes, host,
                              status);
        });
}

cl::Buffer Buffers::partOf(cl::Buffer whole, std::size_t start, std::size_t bytes) {
    const cl_buffer_region part{start, bytes};
    return device_.calls.create({"clCreateSubBuffer", bytesArgument(bytes)}, [&](cl_int* status) {
        return whole.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &part, status);
    });
}

void Buffers::copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes, cl::Event* event) {
    device_.calls.check({"clEnqueueCopyBuffer", bytesArgument(bytes)}, [&] {
        return queue_.queue().enqueueCopyBuffer(from, to, 0, 0, bytes, nullptr, event);
    });
}

const cl::Buffer& Buffers::zeroedCounter() {
    if (counter_.bytes == 0) {
        counter_ = allocate(sizeof(cl_uint4));
    }
    fill(counter_.buffer, counter_.bytes, 0);
    return counter_.buffer;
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

void Buffers::fill(const cl::Buffer& buffer, std::size_t bytes, std::uint32_t word, cl::Event* event,
                   std::size_t offset) {
    // A fill takes whole patterns, and a long pattern is faster.
    const std::size_t bulk = bytes / sizeof(cl_uint4) * sizeof(cl_uint4);
    const auto enqueue = [&](auto pattern, std::size_t start, std::size_t end) {
        if (end > start) {
            device_.calls.check({"clEnqueueFillBuffer", bytesArgument(end - start)}, [&] {
                return queue_.queue().enqueueFillBuffer(buffer, pattern, offset + start, end - start, nullptr,
                                                        start == 0 ? event : nullptr);
            });
        }
    };
    enqueue(cl_uint4{{word, word, word, word}}, 0, bulk);
    enqueue(static_cast<cl_uchar>(word), bulk, bytes);
}

void Buffers::perform(const BufferCopy& copy, const MemoryPlace& from, const MemoryPlace& to,
                      cl::Event* event) {
    const ImageShape& shape = copy.to.shape;
    const Size3 origin{};
    const Size3 pixels{static_cast<std::size_t>(shape.width), static_cast<std::size_t>(shape.height),
                       static_cast<std::size_t>(shape.depth)};
    cl_command_queue queue = queue_.queue()();
    cl_event* done = event != nullptr ? &(*event)() : nullptr;
    const auto call = [&](const char* name, const auto& enqueue) {
        device_.calls.check(
            {name, bytesArgument(copy.way() == BufferCopy::Way::Bytes ? copy.to.bytes : shape.imageBytes())},
            enqueue);
    };
    switch (copy.way()) {
    case BufferCopy::Way::Zeros:
        fill(cl::Buffer(to.memory(), true), copy.to.bytes, 0, event, to.start);
        break;
    case BufferCopy::Way::Bytes:
        call("clEnqueueCopyBuffer", [&] {
            return clEnqueueCopyBuffer(queue, from.memory(), to.memory(), from.start, to.start, copy.to.bytes,
                                       0, nullptr, done);
        });
        break;
    case BufferCopy::Way::ToImage:
        call("clEnqueueCopyBufferToImage", [&] {
            return clEnqueueCopyBufferToImage(queue, from.memory(), to.memory(), from.start, origin.data(),
                                              pixels.data(), 0, nullptr, done);
        });
        break;
    case BufferCopy::Way::FromImage:
        call("clEnqueueCopyImageToBuffer", [&] {
            return clEnqueueCopyImageToBuffer(queue, from.memory(), to.memory(), origin.data(), pixels.data(),
                                              to.start, 0, nullptr, done);
        });
        break;
    default:
        call("clEnqueueCopyBufferRect", [&] {
            const Size3 rows{shape.rowBytes(), pixels[1] * pixels[2], 1};
            const Size3 fromOrigin{from.start, 0, 0};
            const Size3 toOrigin{to.start, 0, 0};
            return clEnqueueCopyBufferRect(queue, from.memory(), to.memory(), fromOrigin.data(),
                                           toOrigin.data(), rows.data(), copy.from->pitch, 0, copy.to.pitch,
                                           0, 0, nullptr, done);
        });
    }
}

void Buffers::write(const void* bytes, const cl::Buffer& to, std::size_t start, std::size_t count) {
    device_.calls.check({"clEnqueueWriteBuffer", "blocking, " + bytesArgument(count)},
                        [&] { return queue_.queue().enqueueWriteBuffer(to, CL_TRUE, start, count, bytes); });
}

void Buffers::read(const cl::Buffer& from, std::size_t start, std::size_t count, void* bytes) {
    device_.calls.check({"clEnqueueReadBuffer", "blocking, " + bytesArgument(count)},
                        [&] { return queue_.queue().enqueueReadBuffer(from, CL_TRUE, start, count, bytes); });
}

void Buffers::write(const HostImage& image, const cl::Buffer& to) {
    write(image.row(0), to, 0, image.shape().storageBytes());
}

HostImage Buffers::read(const cl::Buffer& from, const ImageShape& shape) {
    HostImage image(shape);
    read(from, 0, shape.storageBytes(), image.writableRow(0));
    return image;
}

} // namespace gridlens
