#pragma once

#include "gpu/operations/framework/work_item.hpp"

// What the variants of all operations build their launches from.
namespace gridlens {

inline constexpr std::size_t chunkBytes = 16;
/// STRETCH: the pixels of a row that one work-item of a rows variant makes.
inline constexpr std::size_t stretchPixels = 1024;
/// A longer STRETCH, for kernels that start each stretch slowly, as on a filter window's far-apart rows.
inline constexpr std::size_t longStretchPixels = 4096;

/// The work-group size that "auto" stands for, by kind of device.
struct PreferredGroup {
    Size3 gpu{256, 1, 1};
    Size3 cpu{256, 1, 1};
};

/// The work-group for kernels whose work-items each make a stretch of one row.
inline constexpr PreferredGroup stretchGroup{.gpu = {1, 32, 1}, .cpu = {2, 8, 1}};

/// All that a variant says of one launch.
struct KernelCall {
    KernelSource kernel;
    ItemBlock item;
    PreferredGroup group;
    Argument source{"src", inputBuffer()};  ///< the kernel's first argument
    Argument target{"dst", outputBuffer()}; ///< the second one; without a name if the kernel works in place
    std::vector<Argument> arguments;        ///< the further arguments, in the kernel's order
    double reads = 1;                       ///< roughly how many reads each byte of the result takes
    ItemScript accesses;
};

/// A launch with one work-item for each `item` of the output, on a 2D grid (3D for a stack).
Launch gridLaunch(const PlanContext& context, const KernelCall& call);

/// A launch on a 1D grid: `rows` rows of `itemsPerRow` work-items, each row padded to whole groups.
Launch lineLaunch(const PlanContext& context, const KernelCall& call, std::size_t itemsPerRow,
                  std::size_t rows = 1);

/// A launch with one work-group for each `item` of the output. Its third argument, `localName`, is
/// `localBytes` of local memory. Throws if the driver chooses the groups, or the device has too little.
Launch tileLaunch(const PlanContext& context, const KernelCall& call, const std::string& localName,
                  std::size_t localBytes);
/// Whether tileLaunch would succeed.
bool canTile(const PlanContext& context, std::size_t localBytes);
/// The work-group of a tileLaunch.
Size3 tileGroup(const PlanContext& context, const PreferredGroup& preferred);

/// The context for a launch whose work-group size the step does not choose. Mark the launch `hasOwnGroup`.
PlanContext withAutomaticGroup(PlanContext context);

ItemBlock onePixel(const PlanContext& context);

/// The kernel operation_variant in operation/variant.cl.
KernelSource kernelOf(const std::string& operation, const std::string& variant,
                      std::vector<std::string> defines = {},
                      const std::vector<std::string>& moreDefines = {});

/// The Shape of kernels/common/image.cl.
Argument shapeArgument(const std::string& name, const ImageShape& shape);

/// The image that `parameter` names, as a table: cut to the same band as the step's input, with its pitch.
/// For "@N" it is that earlier result.
Buffer imageTable(const Task& task, const std::string& parameter);

/// A few numbers as a table.
Buffer floatTable(const std::vector<float>& numbers);

/// "uchar", "ushort" or "float"
std::string sampleTypeName(SampleType type);
/// The defines that kernels/common/image.cl needs.
std::vector<std::string> formatDefines(const PixelFormat& format);
/// formatDefines for kernels that only move samples: floats travel as integers, so every NaN keeps its bits.
std::vector<std::string> moveDefines(const PixelFormat& format);
std::string define(const std::string& name, std::size_t value);

/// WEIGHT_SCALE of kernels/common/tiny.cl.
inline double tinyWeightScale(const PixelFormat& format) {
    return format.isFloat() ? 1 : 0x1p74;
}

/// RUN of kernels/common/runs.cl: the fewest pixels that fill whole chunks.
std::size_t runPixels(const PixelFormat& format);

inline bool isOnCpu(const PlanContext& context) {
    return context.device.type == DeviceType::Cpu;
}

/// Whether the input's rows are short enough for the 32-bit offsets of kernels/common/column.cl.
inline bool canWalkColumns(const PlanContext& context) {
    return context.input.pitchBytes() <= 64 << 20;
}
/// Throws unless canWalkColumns.
void requireShortRows(const PlanContext& context);

Message naiveTitle();
Message vectorTitle();
Message localTitle();
Message rowsTitle();

/// What "auto" stands for in an operation that has both a rows and a vector variant.
std::string rowsOnCpuElseVector(const PlanContext& context);

} // namespace gridlens
