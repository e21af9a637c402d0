#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"

#include <bit>

namespace gridlens::gain {
namespace {

ImageShape outputShape(const Task& task) {
    const std::map<std::string, SampleType> types{{"input", task.input.format.type},
                                                  {"u8", SampleType::U8},
                                                  {"u16", SampleType::U16},
                                                  {"f32", SampleType::F32}};
    ImageShape shape = task.input;
    shape.format.type = types.at(task.choice("type"));
    return shape;
}

/// std::fma's result, without its 170 ns where the C library emulates it. A product of floats is exact in
/// double, so if the sum is too, the cast is the only rounding. If not, rounding twice only matters on a
/// float's tie.
float multiplyAdd(float value, float factor, float offset) {
    const double product = static_cast<double>(value) * factor;
    const double sum = product + offset;
    const bool exact = sum - product == offset && sum - offset == product;
    const bool onTie = (std::bit_cast<std::uint64_t>(sum) & 0x0FFFFFFF) == 0;
    return exact || !onTie ? static_cast<float>(sum) : std::fma(value, factor, offset);
}

float alphaFactorOf(const Task& task) {
    return static_cast<float>(outputShape(task).format.white() / task.input.format.white());
}

/// Alpha's fields in Parameters. The offset is minus zero, which changes no value, not even a zero's sign.
std::vector<Argument> alphaFields(const Task& task) {
    return {{"alpha_factor", alphaFactorOf(task)}, {"alpha_offset", -0.0F}};
}

/// The CPU reference computes in floats, as the device does, so that integer results match exactly.
auto arithmetic(const Task& task) {
    return [factor = static_cast<float>(task.number("factor")),
            offset = static_cast<float>(task.number("offset")),
            alphaFactor = alphaFactorOf(task)](const double* pixel, const double*, int channel) {
        const auto value = static_cast<float>(pixel[channel]);
        return channel == 3 ? value * alphaFactor : multiplyAdd(value, factor, offset);
    };
}

/// Further cases to verify: each other result type, with a factor that clips at both ends of its range.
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

Operation operation() {
    using Kind = Parameter::Kind;
    const Operation described{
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

        .outputShape = outputShape,
        .reference = pointReference(arithmetic),
        .floatTolerance = [](const Task&) { return 1e-5; },
        .furtherCases = otherTypes,
        .typeScale =
            [](const Task& task) {
                return task.choice("type") == "input" ? std::nullopt : std::optional(1.0);
            },
    };
    return pointOperation(described, {.variants = {"naive", "in-place", "vector"},
                                      .ignoresChannels = lacksAlpha,
                                      .moreFields = alphaFields});
}

} // namespace gridlens::gain
