#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridlens {
namespace {

/// The Gain of kernels/gain/gain.cl.
struct Gain {
    float factor;
    float offset;
    float alphaFactor;
};

ImageShape outputShape(const Task& task) {
    const std::map<std::string, SampleType> types{{"input", task.input.format.type},
                                                  {"u8", SampleType::U8},
                                                  {"u16", SampleType::U16},
                                                  {"f32", SampleType::F32}};
    ImageShape shape = task.input;
    shape.format.type = types.at(task.choice("type"));
    return shape;
}

Gain gainOf(const Task& task) {
    return {static_cast<float>(task.number("factor")), static_cast<float>(task.number("offset")),
            static_cast<float>(outputShape(task).format.white() / task.input.format.white())};
}

KernelSource gainKernel(const PlanContext& context, const std::string& variant) {
    const PixelFormat result = context.output.format;
    KernelSource kernel = kernelOf("gain", variant, formatDefines(context.input.format));
    kernel.defines.insert(kernel.defines.end(),
                          {"RESULT=" + sampleTypeName(result.type),
                           define("RESULT_IS_FLOAT", result.isFloat()),
                           define("RESULT_MAX", static_cast<std::size_t>(result.white()))});
    return kernel;
}

void amplifyPixel(WorkItem& item) {
    item.movePixel(item.x(), item.y());
}

Plan withGain(Launch launch, const PlanContext& context, ItemScript accesses) {
    declareAccesses(launch, context, std::move(accesses));
    launch.arguments.insert(
        launch.arguments.end(),
        {shapeArgument(context.input), shapeArgument(context.output), byValue(gainOf(context))});
    return {.launches = {launch}};
}

Plan planNaiveGain(const PlanContext& context) {
    return withGain(gridLaunch(context, gainKernel(context, "naive"), onePixel(context)), context,
                    amplifyPixel);
}

Plan planInPlace(const PlanContext& context) {
    if (context.input.format != context.output.format) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("in-place needs a result of the input's type, but %1 would become %2."),
                    context.input.format.name(), context.output.format.name()));
    }
    Launch launch = gridLaunch(context, gainKernel(context, "in-place"), onePixel(context));
    launch.arguments = {BufferRole::Output, shapeArgument(context.output), byValue(gainOf(context))};
    declareAccesses(launch, context, amplifyPixel);
    return {.launches = {launch}, .startsAsCopy = true};
}

Plan planVectorGain(const PlanContext& context) {
    const std::size_t sampleBytes = context.input.format.sampleBytes();
    const std::size_t resultBytes = context.output.format.sampleBytes();
    const std::size_t lanes = chunkBytes / std::max(sampleBytes, resultBytes);
    const auto words = [](std::size_t bytes) {
        return bytes == 4 ? "uint" : "uint" + std::to_string(bytes / 4);
    };
    KernelSource kernel = gainKernel(context, "vector");
    kernel.defines.insert(kernel.defines.end(),
                          {define("LANES", lanes), "SAMPLE_WORDS=" + words(lanes * sampleBytes),
                           "RESULT_WORDS=" + words(lanes * resultBytes)});
    return withGain(gridLaunch(context, kernel, {lanes * resultBytes}), context, [=](WorkItem& item) {
        item.readUnit(item.x(), item.y(), lanes * sampleBytes);
        item.writeUnit(item.x(), item.y(), lanes * resultBytes);
    });
}

/// std::fma, which takes 170 ns where the C library emulates it. A product of floats is exact in double, so
/// if the sum is too, the cast is the only rounding. If not, rounding twice only matters on a float's tie.
float multiplyAdd(float value, float factor, float offset) {
    const double product = static_cast<double>(value) * factor;
    const double sum = product + offset;
    const bool exact = sum - product == offset && sum - offset == product;
    const bool onTie = (std::bit_cast<std::uint64_t>(sum) & 0x0FFFFFFF) == 0;
    return exact || !onTie ? static_cast<float>(sum) : std::fma(value, factor, offset);
}

template <typename Result>
Result stored(float value) {
    if constexpr (std::is_integral_v<Result>) {
        constexpr float white = std::numeric_limits<Result>::max();
        return std::isnan(value) ? Result{0} : static_cast<Result>(std::rint(std::clamp(value, 0.0F, white)));
    } else {
        return value;
    }
}

template <typename Sample, typename Result>
void amplify(const Gain& gain, const HostImage& input, HostImage& output, const Progress& progress) {
    const ImageShape shape = input.shape();
    const bool hasAlpha = shape.format.hasAlpha();
    for (int z = 0; z < shape.depth; ++z) {
        for (int y = 0; y < shape.height; ++y) {
            progress.advance(z * shape.height + y, shape.depth * shape.height);
            const auto* from = input.row<Sample>(y, z);
            auto* to = output.writableRow<Result>(y, z);
            for (int i = 0; i < shape.width * shape.format.channels; ++i) {
                const auto value = static_cast<float>(from[i]);
                to[i] = stored<Result>(hasAlpha && i % 4 == 3 ? value * gain.alphaFactor
                                                              : multiplyAdd(value, gain.factor, gain.offset));
            }
        }
    }
}

void reference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    withSampleType(input.shape().format.type, [&]<typename Sample>(Sample) {
        withSampleType(output.shape().format.type, [&]<typename Result>(Result) {
            amplify<Sample, Result>(gainOf(task), input, output, progress);
        });
    });
}

/// Each other output type, with a factor that clips at both ends of its range.
std::vector<Values> otherTypes(const PixelFormat& format) {
    std::vector<Values> cases;
    for (const char* type : {"u8", "u16", "f32"}) {
        const PixelFormat result = outputShape({{{"type", type}}, {.format = format}}).format;
        if (result != format) {
            cases.push_back({{"type", type},
                             {"factor", -1.25 * result.white() / format.white()},
                             {"offset", 1.125 * result.white()}});
        }
    }
    return cases;
}

} // namespace

Operation gainOperation() {
    using Kind = Parameter::Kind;
    return {
        .name = "gain",
        .title = Message(GRIDLENS_TEXT("Gain")),
        .summary = Message(GRIDLENS_TEXT("Each stored value times the factor, plus the offset.")),
        .parameters = {{"factor", Message(GRIDLENS_TEXT("Factor")), Kind::Number, 1.5, {-1e6, 1e6}, {0, 4}},
                       offsetParameter(),
                       {.name = "type",
                        .title = Message(GRIDLENS_TEXT("Result")),
                        .kind = Kind::Choice,
                        .defaultValue = "input",
                        .choices = {{"input", Message(GRIDLENS_TEXT("As the input"))},
                                    {"u8", Message(GRIDLENS_TEXT("8-bit"))},
                                    {"u16", Message(GRIDLENS_TEXT("16-bit"))},
                                    {"f32", Message(GRIDLENS_TEXT("Float"))}}}},
        .variants = {{"naive", naiveTitle(), planNaiveGain},
                     {"in-place", Message(GRIDLENS_TEXT("In-place: naive in one buffer")), planInPlace},
                     {"vector", vectorTitle(), planVectorGain}},
        .outputShape = outputShape,
        .reference = reference,
        .floatTolerance = [](const Task&) { return 1e-5; },
        .furtherCases = otherTypes,
        .typeScale =
            [](const Task& task) {
                return task.choice("type") == "input" ? std::nullopt : std::optional(1.0);
            },
    };
}

} // namespace gridlens
