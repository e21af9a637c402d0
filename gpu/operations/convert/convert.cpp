#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"

namespace gridlens::convert {
namespace {

ImageShape convertedShape(const Task& task) {
    ImageShape shape = task.input;
    shape.format = parsePixelFormat(task.choice("to"));
    return shape;
}

double rangeFactor(const Task& task) {
    return convertedShape(task).format.white() / task.input.format.white();
}

auto arithmetic(const Task& task) {
    return [from = task.input.format, to = convertedShape(task).format,
            factor = rangeFactor(task)](const double* pixel, const double*, int channel) {
        const double white = from.white();
        const double alpha = from.hasAlpha() && !to.hasAlpha() ? pixel[3] / white : 1;
        const auto overWhite = [&](int index) {
            const double laid = alpha > 0 ? white + (pixel[index] - white) * alpha : white;
            return alpha < 1 ? laid : pixel[index];
        };
        if (channel == 3) {
            return (from.hasAlpha() ? pixel[3] : white) * factor;
        }
        if (to.channels == 1 && from.channels > 1) {
            return (0.299 * overWhite(0) + 0.587 * overWhite(1) + 0.114 * overWhite(2)) * factor;
        }
        return overWhite(from.channels == 1 ? 0 : channel) * factor;
    };
}

/// An integer result may round the other way only if it comes from floats, mixes gray or drops alpha.
int convertTolerance(const Task& task) {
    const PixelFormat from = task.input.format;
    return from.isFloat() || convertedShape(task).format.channels < from.channels ? 1 : 0;
}

/// Further cases to verify: an RGB and an RGBA result, chosen so that over all input formats each pair of
/// sample types meets each number of channels.
std::vector<Values> otherFormats(const PixelFormat& format) {
    const int turn = static_cast<int>(format.type) + format.channels / 2;
    const auto to = [&](int channels, int further) {
        return Values{{"to", PixelFormat{channels, static_cast<SampleType>((turn + further) % 3)}.name()}};
    };
    std::vector<Values> cases{to(3, 1), to(4, 2)};
    if (format.channels == 3) {
        cases.push_back({{"to", format.type == SampleType::U16 ? "gray32f" : "gray16"}});
    }
    return cases;
}

Parameter formatParameter() {
    Parameter to{.name = "to",
                 .title = Message(GRIDLENS_TEXT("To")),
                 .kind = Parameter::Kind::Choice,
                 .defaultValue = "gray8"};
    for (const PixelFormat& format : allPixelFormats) {
        to.choices.push_back({format.name(), format.title()});
    }
    return to;
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "convert",
        .title = Message(GRIDLENS_TEXT("Convert")),
        .summary = Message(GRIDLENS_TEXT("The same picture in another pixel format.")),
        .parameters = {formatParameter()},

        .outputShape = convertedShape,
        .reference = pointReference(arithmetic),
        // The tolerance is relative to input values, so it scales to the result's range.
        .floatTolerance = [](const Task& task) { return 1e-5 * rangeFactor(task); },
        .integerTolerance = convertTolerance,
        .furtherCases = otherFormats,
        .typeScale = rangeFactor,
        .clipsFloats = true,
    };
    const auto keepsChannels = [](const Task& task) {
        return convertedShape(task).format.channels == task.input.format.channels;
    };
    return pointOperation(described, {.ignoresChannels = keepsChannels});
}

} // namespace gridlens::convert
