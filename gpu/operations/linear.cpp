#include "gpu/operations/catalog.hpp"
#include "gpu/operations/launches.hpp"
#include "gpu/operations/linear_reference.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridlens {
namespace {

constexpr int largestRadius = 64;

int radiusOf(const Task& task) {
    return static_cast<int>(task.number("radius"));
}

std::uint32_t sideOf(const Task& task) {
    return 2 * radiusOf(task) + 1;
}

bool isWeighted(const Task& task) {
    return task.input.format.hasAlpha() && task.choice("alpha") == "weighted";
}

/// The Window of kernels/linear/mean.cl.
Argument windowArgument(const Task& task) {
    struct Window {
        std::int32_t radius;
        std::uint32_t taps;
        std::uint32_t multiplier;
        std::uint32_t shift;
        float scale;
    };
    const std::uint32_t taps = sideOf(task) * sideOf(task);
    const std::uint32_t bits = std::bit_width(taps);
    const auto multiplier = static_cast<std::uint32_t>(divideUp(std::uint64_t{1} << (31 + bits), taps));
    return byValue(Window{radiusOf(task), taps, multiplier, bits - 1, 1.0F / static_cast<float>(1U << bits)});
}

struct SumType {
    std::string name;
    std::size_t bytes;
};

/// Holds 129 × 129 terms.
SumType windowSumType(const Task& task) {
    if (task.input.format.isFloat()) {
        return {"float", 4};
    }
    return isWeighted(task) && task.input.format.type == SampleType::U16 ? SumType{"ulong", 8}
                                                                         : SumType{"uint", 4};
}

/// Holds 129 terms.
SumType columnSumType(const Task& task) {
    return !isWeighted(task) && task.input.format.type == SampleType::U8 ? SumType{"ushort", 2}
                                                                         : windowSumType(task);
}

Launch linearLaunch(const PlanContext& context, const std::string& file, ItemBlock item,
                    const std::vector<std::string>& defines, const PreferredGroup& preferred = {}) {
    KernelSource kernel = kernelOf("linear", file, formatDefines(context.input.format));
    kernel.defines.insert(kernel.defines.end(),
                          {"SUM=" + windowSumType(context).name, define("WEIGHTED", isWeighted(context))});
    kernel.defines.insert(kernel.defines.end(), defines.begin(), defines.end());
    Launch launch = gridLaunch(context, kernel, item, preferred);
    launch.arguments.insert(launch.arguments.end(), {shapeArgument(context.input), windowArgument(context)});
    return launch;
}

Plan planNaive(const PlanContext& context) {
    Launch launch = linearLaunch(context, "naive", onePixel(context), {});
    launch.readsPerItem *= sideOf(context) * sideOf(context);
    return {.launches = {launch}};
}

Plan planRadiusOne(const PlanContext& context) {
    constexpr std::size_t rows = 8;
    return {.launches = {linearLaunch(context, "vector", {chunkBytes, rows}, {define("ROWS", rows)},
                                      {.gpu = {128, 1, 1}})}};
}

Plan planSeparable(const PlanContext& context) {
    constexpr std::size_t rows = 32;
    const ImageShape& shape = context.input;
    const std::size_t pixelBytes = shape.format.pixelBytes();
    const std::size_t run =
        std::max<std::size_t>(runPixels(shape.format), 4); // the first launch makes 4 at a time
    const SumType sum = columnSumType(context);
    const std::vector<std::string> defines{"COLUMN_SUM=" + sum.name, define("RUN", run),
                                           define("ROWS", rows)};
    // Rounded so that each part of a row of column sums starts on a 32-byte memory sector.
    const std::size_t runs = roundUp(divideUp<std::size_t>(shape.width, run), 4);
    const std::size_t allRows = static_cast<std::size_t>(shape.height) * shape.depth;

    Plan plan{.launches = {linearLaunch(context, "vector-down", {4 * pixelBytes, rows}, defines),
                           linearLaunch(context, "vector-across", {run * pixelBytes}, defines)},
              .scratchBytes = allRows * runs * run * sum.bytes * (shape.format.channels == 1 ? 1 : 4)};
    plan.launches[0].arguments[1] = BufferRole::Scratch;
    plan.launches[1].arguments[0] = BufferRole::Scratch;
    for (Launch& launch : plan.launches) {
        launch.arguments.push_back(byValue(static_cast<std::int32_t>(runs)));
        launch.bytes = shape.imageBytes() + allRows * shape.width * shape.format.channels * sum.bytes;
        launch.readsPerItem *= shape.format.isFloat() ? sideOf(context) : 2 + sideOf(context) / 8.0;
    }
    return plan;
}

Plan planVector(const PlanContext& context) {
    return radiusOf(context) == 1 ? planRadiusOne(context) : planSeparable(context);
}

Plan planRows(const PlanContext& context) {
    constexpr std::size_t rows = 64;
    const ImageShape& shape = context.input;
    Launch launch = linearLaunch(context, "rows", {stretchPixels * shape.format.pixelBytes(), rows},
                                 {define("STRETCH", stretchPixels), define("ROWS", rows)},
                                 {.gpu = {1, 4, 1}, .cpu = {1, 1, 1}});
    // Sized for the largest radius, so that the buffer is kept while the slider moves.
    const std::size_t room =
        2 * (std::min<std::size_t>(shape.width, stretchPixels) + largestRadius) * shape.format.channels;
    launch.arguments.insert(launch.arguments.end(),
                            {BufferRole::Scratch, byValue(static_cast<std::int32_t>(room))});
    launch.readsPerItem *= shape.format.isFloat() ? sideOf(context) : 4;
    return {.launches = {launch},
            .scratchBytes = product(launch.needed) * room * windowSumType(context).bytes};
}

std::string fastest(const PlanContext& context) {
    // Measured on an H100: with sums this wide, a small window is cheaper to read than to store.
    const PixelFormat format = context.input.format;
    const int radius = radiusOf(context);
    const bool naiveWins = (format == PixelFormat{3, SampleType::F32} && (radius == 2 || radius == 3)) ||
                           (format.type == SampleType::U16 && isWeighted(context) && radius == 2);
    return naiveWins && context.device.type == DeviceType::Gpu ? "naive" : rowsOnCpuElseVector(context);
}

Region sourceRegion(const Task& task, const Region& region) {
    const int radius = radiusOf(task);
    const int left = std::max(region.x - radius, 0);
    const int top = std::max(region.y - radius, 0);
    const int right = std::min(region.x + region.width + radius, task.input.width);
    const int bottom = std::min(region.y + region.height + radius, task.input.height);
    return {left, top, region.z, right - left, bottom - top, region.depth};
}

std::vector<Values> furtherCases(const PixelFormat& format) {
    std::vector<Values> cases{{{"radius", 2.0}}, {{"radius", 19.0}}};
    if (format.hasAlpha()) {
        cases.push_back({{"alpha", "separate"}});
        cases.push_back({{"alpha", "separate"}, {"radius", 5.0}});
    }
    return cases;
}

} // namespace

Operation linearOperation() {
    using Kind = Parameter::Kind;
    return {
        .name = "linear",
        .title = Message(GRIDLENS_TEXT("Linear (mean)")),
        .summary = Message(GRIDLENS_TEXT("The mean of the square window around each pixel.")),
        .parameters = {{"radius",
                        Message(GRIDLENS_TEXT("Radius")),
                        Kind::Integer,
                        1.0,
                        {1, largestRadius},
                        {1, largestRadius}},
                       {.name = "alpha",
                        .title = Message(GRIDLENS_TEXT("Alpha")),
                        .kind = Kind::Choice,
                        .defaultValue = "weighted",
                        .choices = {{"weighted", Message(GRIDLENS_TEXT("Weighs the colour"))},
                                    {"separate", Message(GRIDLENS_TEXT("Separate channel"))}},
                        .needsAlpha = true}},
        .variants = {{"naive", naiveTitle(), planNaive},
                     {"vector", vectorTitle(), planVector},
                     {"rows", rowsTitle(), planRows}},
        .fastest = fastest,
        .sourceRegion = sourceRegion,
        .reference =
            [](const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
                linearReference(input, output, radiusOf(task), isWeighted(task), progress);
            },
        .floatTolerance =
            [](const Task& task) { return std::max(1e-5, std::ldexp(sideOf(task) * sideOf(task), -24)); },
        .furtherCases = furtherCases,
    };
}

} // namespace gridlens
