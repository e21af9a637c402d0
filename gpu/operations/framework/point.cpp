#include "gpu/operations/framework/point.hpp"

#include <numeric>

namespace gridlens {
namespace {

/// The context with its images seen as wider gray ones, in which each sample is a pixel.
PlanContext asPlainSamples(PlanContext context) {
    for (ImageShape* shape : {&context.input, &context.output}) {
        shape->width *= std::exchange(shape->format.channels, 1);
    }
    return context;
}

void readSecond(WorkItem& item, bool hasSecond, std::size_t offset, std::size_t bytes) {
    item.when(hasSecond,
              [&] { item.readTable("second", item.rowStart(item.from(), item.y()) + offset, bytes); });
}

void actOutNaive(bool hasSecond, WorkItem& item) {
    const PixelFormat format = item.from().format;
    for (int channel = 0; channel < format.channels; ++channel) {
        item.readSample(item.x(), item.y(), channel);
        readSecond(item, hasSecond,
                   (item.x() * format.channels + channel) * std::size_t(format.sampleBytes()),
                   format.sampleBytes());
    }
    item.writePixel();
}

Argument parametersOf(const PointCall& point) {
    return point.numbers.empty() ? intArgument("parameters", 0)
                                 : Argument{"parameters", Struct{"Parameters", point.numbers}};
}

/// The kernel of kernels/point/VARIANT.cl around some arithmetic.
KernelSource pointKernel(const PointCall& point, const std::string& variant, const PlanContext& context) {
    KernelSource kernel = kernelOf(
        point.kernel.name, variant, pointDefines(context.input.format, context.output.format),
        {define("HAS_SECOND", point.second.has_value()), define("HAS_PARAMETERS", !point.numbers.empty())});
    kernel.file = point.kernel.file;
    kernel.generated = point.kernel.generated;
    kernel.templateFile = "point/" + variant + ".cl";
    std::ranges::copy(point.kernel.defines, std::back_inserter(kernel.defines));
    return kernel;
}

constexpr std::size_t tableBytes = 512;

Plan planTable(const PointCall& point, const PlanContext& context) {
    if (!point.isSamplewise || context.input.format.sampleBytes() > 1) {
        throw Error(ErrorKind::Unavailable, Message(GRIDLENS_TEXT("table needs 8-bit samples.")));
    }
    const std::size_t chunks = isOnCpu(context) ? 2048 : 512;
    const std::size_t rows = isOnCpu(context) ? 16 : 2;
    KernelCall call{.kernel = pointKernel(point, "table", context),
                    .item = {chunks * chunkBytes, rows},
                    .group = {.gpu = {128, 1, 1}, .cpu = {1, 1, 1}},
                    .arguments = {shapeArgument("to", context.output), parametersOf(point)}};
    call.kernel.defines.insert(call.kernel.defines.end(),
                               {define("TILE_CHUNKS", chunks), define("TILE_ROWS", rows),
                                define("ROWS", isOnCpu(context) ? 1 : rows)});
    return {.launches = {tileLaunch(context, call, "table", tableBytes)}};
}

PointCall pointCallOf(const std::string& name, const std::vector<Parameter>& parameters,
                      const PointOptions& options, const PlanContext& context) {
    PlanContext opaque = context;
    opaque.input.format.channels = std::min(context.input.format.channels, 3);
    const bool hasSecond = context.values.contains(secondImageKey);
    PointCall point{.kernel = {name, name + '/' + name + ".cl", options.defines(context)},
                    .second = hasSecond ? std::optional(imageTable(context, secondImageKey)) : std::nullopt,
                    .ignoresChannels = options.ignoresChannels(context)};
    point.isCostly = std::ranges::count(options.variants, "table") > 0;
    point.isSamplewise = !hasSecond && context.input.format.channels == context.output.format.channels &&
                         (point.ignoresChannels || options.ignoresChannels(opaque));
    for (const Parameter& parameter : parameters) {
        if (parameter.isNumeric()) {
            point.numbers.push_back(floatArgument(
                parameter.name, context.numberOr(parameter.name, context.input.format.white())));
        }
    }
    std::ranges::move(options.moreFields(context), std::back_inserter(point.numbers));
    return point;
}

} // namespace

void defineAccess(const std::string& name, std::size_t pixels, PixelFormat format, KernelSource& kernel) {
    const std::map<std::size_t, std::string> types{
        {1, "uchar"}, {2, "ushort"}, {4, "uint"}, {8, "uint2"}, {16, "uint4"}};
    const std::size_t bytes = std::gcd(pixels * format.pixelBytes(), chunkBytes);
    const std::size_t lanes = bytes / format.sampleBytes();
    kernel.defines.insert(
        kernel.defines.end(),
        {name + "=" + types.at(bytes), name + "_LANES=" + (lanes > 1 ? std::to_string(lanes) : "")});
}

std::size_t vectorPixels(const PixelFormat& from, const PixelFormat& to) {
    if (to.pixelBytes() >= from.pixelBytes()) {
        return runPixels(to);
    }
    return std::clamp<std::size_t>(runPixels(from), 4 / std::gcd(4, to.pixelBytes()), runPixels(to));
}

std::vector<std::string> pointDefines(const PixelFormat& from, const PixelFormat& to) {
    std::vector<std::string> defines = formatDefines(from);
    defines.insert(defines.end(),
                   {"RESULT=" + sampleTypeName(to.type), define("RESULT_BYTES", to.sampleBytes()),
                    define("RESULT_CHANNELS", to.channels),
                    define("RESULT_MAX", static_cast<std::size_t>(to.white()))});
    return defines;
}

bool canUseTable(const PlanContext& context) {
    return context.input.format.sampleBytes() == 1 && context.input.format == context.output.format &&
           canTile(context, tableBytes);
}

Plan planPoint(const PointCall& point, const std::string& variant, const PlanContext& given) {
    if (variant == "table") {
        return planTable(point, given);
    }
    const bool isFast = variant == "vector" || variant == "rows";
    const PlanContext context = isFast && point.ignoresChannels ? asPlainSamples(given) : given;
    const PixelFormat from = context.input.format;
    const PixelFormat to = context.output.format;
    const bool hasSecond = point.second.has_value();
    KernelCall call{.kernel = pointKernel(point, variant, context),
                    .item = onePixel(context),
                    .arguments = {shapeArgument("from", context.input), shapeArgument("to", context.output),
                                  parametersOf(point)},
                    .reads = (hasSecond ? 2.0 : 1.0) * from.channels / to.pixelBytes()};
    if (!hasSecond || point.second->kind == BufferKind::Table) {
        call.accesses = std::bind_front(actOutNaive, hasSecond);
    }

    if (hasSecond) {
        call.arguments.insert(call.arguments.begin(), {"second", *point.second});
    }
    if (variant == "in-place") {
        if (from != to) {
            throw Error(
                ErrorKind::Unavailable,
                Message(GRIDLENS_TEXT("in-place needs a result of the input's type, but %1 would become %2."),
                        from.name(), to.name()));
        }
        call.source = {"image", outputBuffer()};
        call.target = {};
        call.arguments = {shapeArgument("shape", context.output), call.arguments.back()};
    } else if (variant == "vector") {
        const std::size_t pixels = vectorPixels(from, to);
        call.item.bytes *= pixels;
        call.kernel.defines.push_back(define("PIXELS", pixels));
        defineAccess("LOAD", pixels, from, call.kernel);
        defineAccess("STORE", pixels, to, call.kernel);
        call.accesses = nullptr;
    } else if (variant == "rows") {
        call.item.bytes *= longStretchPixels;
        call.group = stretchGroup;
        call.kernel.defines.push_back(define("STRETCH", longStretchPixels));
        call.accesses = nullptr;
    }
    Launch launch = gridLaunch(context, call);
    launch.bytes += hasSecond ? context.input.imageBytes() : 0;
    return {.launches = {launch}, .startsAsCopy = variant == "in-place"};
}

Operation pointOperation(Operation operation, const PointOptions& options) {
    const std::map<std::string, Message> titles{
        {"naive", naiveTitle()},
        {"in-place", Message(GRIDLENS_TEXT("In-place: naive in one buffer"))},
        {"vector", vectorTitle()},
        {"table", Message(GRIDLENS_TEXT("Table: 256 results in local memory"))},
        {"rows", rowsTitle()}};
    operation.group = OperationGroup::Points;
    const auto pointCall = std::bind_front(pointCallOf, operation.name, operation.parameters, options);
    operation.pointCall = pointCall;
    for (const std::string& variant : options.variants) {
        operation.variants.push_back(
            {variant, titles.at(variant), [pointCall, variant](const PlanContext& context) {
                 return planPoint(pointCall(context), variant, context);
             }});
    }
    if (std::ranges::count(options.variants, "rows") > 0) {
        operation.defaultVariant = rowsOnCpuElseVector;
    }
    if (std::ranges::count(options.variants, "table") > 0) {
        operation.defaultVariant = [](const PlanContext& context) {
            return canUseTable(context) ? "table" : rowsOnCpuElseVector(context);
        };
    }
    return operation;
}

Launch countClipped(PlanContext context) {
    constexpr int bins = 64; // so that no count passes 32 bits
    constexpr std::size_t rows = 16;
    const double halfStep = 0.5 / context.output.format.white();
    context.output = context.input;
    context.workGroup = {};
    Launch launch = gridLaunch(
        context, {.kernel = {"count_clipped", "common/count_clipped.cl", formatDefines(context.input.format)},
                  .item = {sizeof(float), rows},
                  .target = {"counts", countsBuffer(clippedCounts, bins)},
                  .arguments = {shapeArgument("shape", context.input), floatArgument("half_step", halfStep),
                                intArgument("rows", rows), intArgument("bins", bins)}});
    launch.bytes = context.input.imageBytes();
    return launch;
}

} // namespace gridlens
