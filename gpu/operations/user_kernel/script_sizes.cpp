#include "gpu/operations/user_kernel/script_sizes.hpp"

#include "gpu/base/text.hpp"

#include <cmath>

namespace gridlens {

std::string conversionTo(const PixelFormat& format) {
    return "convert:to=" + format.name();
}

ScriptSizes::ScriptSizes(const KernelScript& script, const Task& task, std::string file)
    : script_(script), task_(task), file_(std::move(file)), output_(shapeFrom(script.output)) {}

ImageShape ScriptSizes::shapeFrom(const ShapeLine& line) const {
    const ImageShape& input = task_.input;
    return atLine(file_, line.line, [&] {
        std::array<std::int64_t, 3> sides{input.width, input.height, line.sizes.empty() ? input.depth : 1};
        for (std::size_t axis = 0; axis < line.sizes.size(); ++axis) {
            sides[axis] = static_cast<std::int64_t>(whole(line.sizes[axis], 1, maxImageSide));
        }
        return checkedShape(sides[0], sides[1], sides[2], line.format.value_or(input.format));
    });
}

ImageShape ScriptSizes::shapeOf(const std::string& image) const {
    if (image == "input" || image == "output") {
        return image == "input" ? task_.input : output_;
    }
    return task_.anyImage(image).pixels.shape();
}

std::size_t ScriptSizes::pitchOf(const ImageShape& shape) const {
    return script_.launches.empty() ? shape.pitchBytes() : roundUp(shape.rowBytes(), script_.rowAlignment);
}

double ScriptSizes::valueOf(const std::string& name, const std::optional<Size3>& group) const {
    if (const auto parameter = task_.values.find(name); parameter != task_.values.end()) {
        return std::get<double>(parameter->second);
    }
    if (name.starts_with("local_") && name.size() == 7) {
        if (!group) {
            throw Error(
                ErrorKind::Unavailable,
                Message(GRIDLENS_TEXT("%1 uses %2, and the driver does not tell which work-group size "
                                      "it chooses."),
                        file_, name));
        }
        return static_cast<double>(group->at(name.back() - 'x'));
    }
    const std::vector<std::string> parts = split(name, '.');
    const ImageShape shape = shapeOf(parts.size() == 1 ? "input" : parts[0]);
    const std::size_t pitch = pitchOf(shape) / shape.format.sampleBytes();
    const std::map<std::string, double> sizes{{"width", shape.width},
                                              {"height", shape.height},
                                              {"depth", shape.depth},
                                              {"channels", shape.format.channels},
                                              {"pitch", pitch}};
    return sizes.at(parts.back());
}

double ScriptSizes::value(const Expression& expression, const std::optional<Size3>& group) const {
    return expression.value([&](const std::string& name) { return valueOf(name, group); });
}

std::size_t ScriptSizes::whole(const Expression& expression, double least, double most,
                               const std::optional<Size3>& group) const {
    const double number = value(expression, group);
    if (number != std::floor(number)) {
        refuseLine(GRIDLENS_TEXT("A whole number is needed, and on this image it comes to %1. Round it with "
                                 "floor() or ceil()."),
                   formatNumber(number));
    }
    if (number < least || number > most) {
        refuseLine(GRIDLENS_TEXT("A number from %1 to %2 is needed, and on this image it comes to %3."),
                   formatFixed(least, 0), formatFixed(most, 0), formatNumber(number));
    }
    return static_cast<std::size_t>(number);
}

void ScriptSizes::requireExpected() const {
    const ImageShape expected = shapeFrom(script_.expects);
    const ImageShape& input = task_.input;
    if (expected.format != input.format) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("%1 expects %2, and its input is %3. Put the step %4 before it."),
                            file_, expected.format.name(), input.format.name(),
                            conversionTo(expected.format)));
    }
    if (expected != input) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("%1 expects %2 pixels, and its input has %3."), file_,
                            expected.sizeText(), input.sizeText()));
    }
}

} // namespace gridlens
