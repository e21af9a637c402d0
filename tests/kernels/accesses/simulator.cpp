#include "tests/kernels/accesses/simulator.hpp"

#include "gpu/operations/framework/work_item.hpp"
#include "gpu/runtime/program_text.hpp"
#include "tests/kernels/accesses/plugin/recorder.hpp"

#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace gridlens::check {
namespace {

void require(cl_int status, const std::string& what) {
    if (status != CL_SUCCESS) {
        throw std::runtime_error(what + " failed with " + std::to_string(status));
    }
}

/// An argument in memory of our own, so that a recorded address tells which it is.
struct HeldArgument {
    BufferKind buffer;
    std::size_t bytes;
    std::size_t start = 0; ///< the Access::offset of its first byte
    /// Large images cost nothing this way, as few of their pages are touched.
    std::shared_ptr<void> storage{std::calloc(bytes, 1), std::free};
    cl::Memory memory;

    std::byte* data() const { return static_cast<std::byte*>(storage.get()); }
};

HeldArgument holdBuffer(const cl::Context& context, BufferKind buffer, std::size_t bytes) {
    HeldArgument held{buffer, bytes};
    held.memory = cl::Buffer(context, CL_MEM_USE_HOST_PTR, bytes, held.data());
    return held;
}

HeldArgument holdImage(const cl::Context& context, const ImageShape& shape) {
    constexpr std::array<cl_channel_type, 3> types{CL_UNSIGNED_INT8, CL_UNSIGNED_INT16, CL_FLOAT};
    const cl::ImageFormat format(shape.format.channels == 1 ? CL_R : CL_RGBA,
                                 types.at(static_cast<std::size_t>(shape.format.type)));
    HeldArgument held{BufferKind::ImageObject, shape.imageBytes()};
    held.memory = cl::Image2DArray(context, CL_MEM_USE_HOST_PTR, format, shape.depth, shape.width,
                                   shape.height, 0, 0, held.data());
    return held;
}

HeldArgument hold(const cl::Context& context, const Plan& plan, const Buffer& buffer) {
    if (buffer.kind == BufferKind::ImageObject) {
        return holdImage(context, buffer.shape);
    }
    const ImageShape& image = buffer.kind == BufferKind::Input ? plan.input : plan.output;
    return holdBuffer(context, buffer.kind, buffer.bytes > 0 ? buffer.bytes : image.storageBytes());
}

/// By the argument's index.
std::map<cl_uint, HeldArgument> bindArguments(const cl::Context& context, cl::Kernel& kernel,
                                              const Plan& plan, const Launch& launch) {
    std::map<cl_uint, HeldArgument> held;
    for (cl_uint i = 0; i < launch.arguments.size(); ++i) {
        const Argument& argument = launch.arguments[i];
        if (const LocalMemory* local = argument.localMemory()) {
            require(kernel.setArg(i, cl::Local(local->bytes)), "Setting local memory");
        } else if (const Buffer* buffer = argument.buffer()) {
            HeldArgument& memory = held.emplace(i, hold(context, plan, *buffer)).first->second;
            if (buffer->kind == BufferKind::Table) {
                memory.start = tableStart(launch, argument.name);
                buffer->fill(memory.data(), {});
            }
        } else {
            const std::string bytes = argument.bytes();
            require(kernel.setArg(i, bytes.size(), bytes.data()), "Setting a value");
        }
    }
    for (const auto& [index, argument] : held) {
        require(kernel.setArg(index, argument.memory), "Setting a buffer");
    }
    return held;
}

/// Nothing for constant memory: weights, and what the compiler has put there.
std::optional<Access> accessOf(const RecordedAccess& recorded, const std::vector<HeldArgument>& globals,
                               const Plan& plan) {
    if (recorded.address == nullptr) {
        throw std::runtime_error("An access lies outside every buffer");
    }
    for (const HeldArgument& held : globals) {
        std::size_t offset = reinterpret_cast<std::uintptr_t>(recorded.address) -
                             reinterpret_cast<std::uintptr_t>(held.data());
        if (offset >= held.bytes) {
            continue;
        }
        if (held.buffer == BufferKind::ImageObject) { // Oclgrind does not pad its rows
            const ImageShape shape = plan.buffers(held.buffer).at(0).shape;
            offset = offset / shape.rowBytes() * shape.pitchBytes() + offset % shape.rowBytes();
        }
        return Access{held.buffer, recorded.writes, 0, held.start + offset,
                      static_cast<std::uint32_t>(recorded.bytes)};
    }
    return std::nullopt;
}

} // namespace

AccessesByItem Simulator::run(const Plan& plan, const Launch& launch, const Size3& group) {
    cl::Kernel& kernel = kernelFor(launch.kernel);
    const std::map<cl_uint, HeldArgument> held = bindArguments(context_, kernel, plan, launch);
    std::vector<HeldArgument> globals;
    for (const auto& [index, argument] : held) {
        if (kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index) != CL_KERNEL_ARG_ADDRESS_CONSTANT) {
            globals.push_back(argument);
        }
    }

    const Size3 local = launch.local.value();
    const std::size_t rowItems = launch.grid[0];
    const bool inLine = launch.dimensions == 1;
    const cl::NDRange size(local[0], local[1], local[2]);
    const cl::NDRange offset =
        inLine ? cl::NDRange(group[1] * rowItems + group[0] * local[0], 0, 0)
               : cl::NDRange(group[0] * local[0], group[1] * local[1], group[2] * local[2]);
    require(queue_.enqueueNDRangeKernel(kernel, offset, size, size), "Launching " + launch.kernel.name);
    require(queue_.finish(), "Finishing");

    AccessesByItem accesses;
    for (const RecordedAccess& recorded : takeRecordedAccesses()) {
        if (const std::optional<Access> access = accessOf(recorded, globals, plan)) {
            const Size3& id = recorded.globalId;
            accesses[inLine ? Size3{id[0] % rowItems, id[0] / rowItems, 0} : id].push_back(*access);
        }
    }
    return accesses;
}

cl::Kernel& Simulator::kernelFor(const KernelSource& source) {
    const auto [found, isNew] = kernels_.try_emplace(source.key());
    if (isNew) {
        std::string options = "-cl-std=CL1.2 -cl-kernel-arg-info -w";
        for (const std::string& define : source.defines) {
            options += " -D " + define;
        }
        const cl::Program program(context_, programText(source));
        require(program.build(options.c_str()), "Building " + source.name);
        found->second = cl::Kernel(program, source.name.c_str());
    }
    return found->second;
}

} // namespace gridlens::check
