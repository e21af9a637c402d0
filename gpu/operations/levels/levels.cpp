#include "gpu/base/text.hpp"
#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"

namespace gridlens::levels {
namespace {

float highOf(const Task& task) {
    return static_cast<float>(task.numberOr("high", task.input.format.white()));
}

ImageShape checkedShape(const Task& task) {
    if (static_cast<float>(task.number("low")) == highOf(task)) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("low and high are both %1, so no value lies between them."),
                            formatSample(highOf(task))));
    }
    return task.input;
}

auto arithmetic(const Task& task) {
    return [low = static_cast<double>(static_cast<float>(task.number("low"))), high = highOf(task),
            exponent = 1 / task.number("gamma"),
            white = task.input.format.white()](const double* pixel, const double*, int channel) {
        const double share = std::clamp((pixel[channel] - low) / (high - low), 0.0, 1.0);
        return channel == 3 ? pixel[channel] : white * std::pow(share, exponent);
    };
}

} // namespace

Operation operation() {
    Parameter low{.name = "low",
                  .title = Message(GRIDLENS_TEXT("Low")),
                  .defaultValue = 0.0,
                  .allowed = {-1e12, 1e12},
                  .usual = {0, 1},
                  .unit = Parameter::Unit::White};
    Parameter high = low;
    high.name = "high";
    high.title = Message(GRIDLENS_TEXT("High"));
    high.defaultValue = "white";
    high.choices = {{"white"}};
    const Operation described{
        .name = "levels",
        .title = Message(GRIDLENS_TEXT("Levels")),
        .summary = Message(GRIDLENS_TEXT("Spreads the values from low to high over black to white.")),
        .parameters =
            {low,
             high,
             {"gamma", Message(GRIDLENS_TEXT("Gamma")), Parameter::Kind::Number, 1.0, {0.05, 20}, {0.2, 5}}},
        .outputShape = checkedShape,
        .reference = pointReference(arithmetic),
        .floatTolerance = always(1e-5),
        .integerTolerance = always(1),
        .furtherCases =
            [](const PixelFormat& format) {
                return std::vector<Values>{
                    {{"low", 0.1 * format.white()}, {"high", 0.8 * format.white()}, {"gamma", 2.2}}};
            },
        .replacesValues = true,
    };
    return pointOperation(described,
                          {.variants = {"naive", "vector", "table", "rows"}, .ignoresChannels = lacksAlpha});
}

} // namespace gridlens::levels
