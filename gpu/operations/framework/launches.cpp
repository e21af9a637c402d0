#include "gpu/operations/framework/launches.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <numeric>

#include <cstring>

namespace gridlens {
namespace {

Size3 preferredSize(const PreferredGroup& preferred, const DeviceInfo& device) {
    return device.type == DeviceType::Gpu ? preferred.gpu : preferred.cpu;
}

Size3 withinLimits(Size3 size, const DeviceInfo& device) {
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        size[axis] = std::min(size[axis], device.maxWorkItems[axis]);
    }
    while (product(size) > device.maxWorkGroup) {
        *std::ranges::max_element(size) /= 2;
    }
    return size;
}

Size3 automaticGroup(const PreferredGroup& preferred, const Launch& launch, const DeviceInfo& device) {
    Size3 size = preferredSize(preferred, device);
    // On a narrow image most of a wide group would be idle.
    while (size[0] >= 2 * launch.needed[0]) {
        size[0] /= 2;
        size[1] *= launch.dimensions == 1 ? 1 : 2;
    }
    return withinLimits(size, device);
}

Launch makeLaunch(const PlanContext& context, const KernelCall& call, const Size3& needed, int dimensions) {
    Launch launch{.kernel = call.kernel,
                  .arguments = {call.source},
                  .item = call.item,
                  .needed = needed,
                  .dimensions = dimensions};
    if (!call.target.name.empty()) {
        launch.arguments.push_back(call.target);
    }
    std::ranges::copy(call.arguments, std::back_inserter(launch.arguments));
    if (call.accesses) {
        declareAccesses(launch, context.input, context.output, call.accesses);
    }
    launch.bytes = context.input.imageBytes() + context.output.imageBytes();
    launch.readsPerItem = static_cast<double>(launch.item.bytes * launch.item.rows) * call.reads;
    launch.grid = launch.needed;
    const WorkGroup& group = context.workGroup;
    if (group.mode == WorkGroup::Mode::Driver) {
        return launch;
    }
    Size3 local = group.mode == WorkGroup::Mode::Fixed ? group.size
                                                       : automaticGroup(call.group, launch, context.device);
    if (launch.dimensions == 1 && product(local) <= context.device.maxWorkGroup) { // else refuse it as given
        local = {product(local), 1, 1};
    } else if (local[2] > 1) {
        launch.dimensions = 3;
    }
    checkGroupSize(local, context.device);
    for (std::size_t axis = 0; axis < local.size(); ++axis) {
        launch.grid[axis] = roundUp(launch.needed[axis], local[axis]);
    }
    launch.local = local;
    return launch;
}

std::vector<std::string> sampleDefines(const PixelFormat& format, const std::string& type) {
    return {"SAMPLE=" + type, define("SAMPLE_BYTES", format.sampleBytes()),
            define("IS_FLOAT", type == "float"), define("CHANNELS", format.channels)};
}

} // namespace

Launch gridLaunch(const PlanContext& context, const KernelCall& call) {
    const ImageShape& shape = context.output;
    return makeLaunch(context, call,
                      {divideUp(shape.rowBytes(), call.item.bytes),
                       divideUp<std::size_t>(shape.height, call.item.rows),
                       static_cast<std::size_t>(shape.depth)},
                      shape.depth > 1 ? 3 : 2);
}

Launch lineLaunch(const PlanContext& context, const KernelCall& call, std::size_t itemsPerRow,
                  std::size_t rows) {
    return makeLaunch(context, call, {itemsPerRow, rows, 1}, 1);
}

Launch tileLaunch(const PlanContext& context, const KernelCall& call, const std::string& localName,
                  std::size_t localBytes) {
    if (context.workGroup.mode == WorkGroup::Mode::Driver) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("This kernel launches one work-group for each tile, so it must know "
                                  "their size. The driver does not tell which it chooses.")));
    }
    if (!canTile(context, localBytes)) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("A tile takes %1 of local memory, and this device has %2."),
                            formatBytes(localBytes), formatBytes(context.device.localMemoryBytes)));
    }
    PlanContext sized = context;
    sized.workGroup = {WorkGroup::Mode::Fixed, tileGroup(context, call.group)};
    Launch launch = gridLaunch(sized, call);
    for (std::size_t axis = 0; axis < launch.needed.size(); ++axis) {
        launch.needed[axis] *= sized.workGroup.size[axis];
    }
    launch.grid = launch.needed;
    launch.groupMakesItem = true;
    launch.arguments.insert(launch.arguments.begin() + 2, {localName, LocalMemory{localBytes}});
    launch.readsPerItem /= static_cast<double>(product(sized.workGroup.size));
    return launch;
}

bool canTile(const PlanContext& context, std::size_t localBytes) {
    return context.workGroup.mode != WorkGroup::Mode::Driver && localBytes <= context.device.localMemoryBytes;
}

Size3 tileGroup(const PlanContext& context, const PreferredGroup& preferred) {
    return context.workGroup.mode == WorkGroup::Mode::Fixed
               ? context.workGroup.size
               : withinLimits(preferredSize(preferred, context.device), context.device);
}

PlanContext withAutomaticGroup(PlanContext context) {
    context.workGroup = {};
    return context;
}

ItemBlock onePixel(const PlanContext& context) {
    return {static_cast<std::size_t>(context.output.format.pixelBytes())};
}

KernelSource kernelOf(const std::string& operation, const std::string& variant,
                      std::vector<std::string> defines, const std::vector<std::string>& moreDefines) {
    defines.insert(defines.end(), moreDefines.begin(), moreDefines.end());
    std::string name = operation + "_" + variant;
    std::ranges::replace(name, '-', '_');
    return {name, operation + "/" + variant + ".cl", std::move(defines)};
}

Argument shapeArgument(const std::string& name, const ImageShape& shape) {
    return {name, Struct{"Shape",
                         {intArgument("width", shape.width), intArgument("height", shape.height),
                          intArgument("depth", shape.depth),
                          intArgument("pitch", shape.pitchBytes() / shape.format.sampleBytes())}}};
}

Buffer imageTable(const Task& task, const std::string& parameter) {
    if (const auto steps = earlierResultIn(task.values.at(parameter))) {
        return earlierResult(*steps, task.input);
    }
    const HostImage& image = task.image(parameter);
    const Region part = task.source();
    const ImageShape shape = task.input;
    const auto fill = [=](std::byte* bytes, const Progress& progress) {
        const std::size_t left = static_cast<std::size_t>(part.x) * shape.format.pixelBytes();
        for (int row = 0; row < shape.height * shape.depth; ++row, bytes += shape.pitchBytes()) {
            progress.throwIfStopped();
            std::memcpy(bytes, image.row(part.y + row % shape.height, part.z + row / shape.height) + left,
                        shape.rowBytes());
            std::fill(bytes + shape.rowBytes(), bytes + shape.pitchBytes(), std::byte());
        }
    };
    return tableBuffer(join({image.contentKey(), shape.sizeText(), std::to_string(part.x),
                             std::to_string(part.y), std::to_string(part.z)},
                            " "),
                       shape.storageBytes(), fill);
}

Buffer floatTable(const std::vector<float>& numbers) {
    std::string bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float));
    bytes.resize(roundUp(bytes.size(), chunkBytes));
    return tableBuffer("floats " + bytes, bytes.size(), [bytes](std::byte* table, const Progress&) {
        std::ranges::copy(bytes, reinterpret_cast<char*>(table));
    });
}

std::string sampleTypeName(SampleType type) {
    constexpr std::array names{"uchar", "ushort", "float"};
    return names.at(static_cast<std::size_t>(type));
}

std::vector<std::string> formatDefines(const PixelFormat& format) {
    return sampleDefines(format, sampleTypeName(format.type));
}

std::vector<std::string> moveDefines(const PixelFormat& format) {
    return sampleDefines(format, format.isFloat() ? "uint" : sampleTypeName(format.type));
}

std::string define(const std::string& name, std::size_t value) {
    return name + "=" + std::to_string(value);
}

std::size_t runPixels(const PixelFormat& format) {
    return chunkBytes / std::gcd(chunkBytes, format.pixelBytes());
}

void requireShortRows(const PlanContext& context) {
    if (!canWalkColumns(context)) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("This variant takes rows of up to 64 MiB.")));
    }
}

Message naiveTitle() {
    return Message(GRIDLENS_TEXT("Naive: one pixel per work-item"));
}

Message localTitle() {
    return Message(GRIDLENS_TEXT("Local: a tile in local memory"));
}

Message rowsTitle() {
    return Message(GRIDLENS_TEXT("Rows: long loops for a CPU"));
}

std::string rowsOnCpuElseVector(const PlanContext& context) {
    return context.device.type == DeviceType::Cpu ? "rows" : "vector";
}

Message vectorTitle() {
    return Message(GRIDLENS_TEXT("Vector: 16 bytes per access"));
}

} // namespace gridlens
