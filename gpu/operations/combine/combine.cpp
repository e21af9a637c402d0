#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"

namespace gridlens::combine {
namespace {

/// HOW of kernels/combine/combine.cl is the index here.
Parameter howParameter() {
    return choiceParameter("how", Message(GRIDLENS_TEXT("How")),
                           {{"subtract", Message(GRIDLENS_TEXT("This minus the other"))},
                            {"difference", Message(GRIDLENS_TEXT("Difference"))},
                            {"multiply", Message(GRIDLENS_TEXT("Product"))},
                            {"min", Message(GRIDLENS_TEXT("Minimum"))},
                            {"max", Message(GRIDLENS_TEXT("Maximum"))}});
}

auto arithmetic(const Task& task) {
    return [how = choiceIndex(task, howParameter()),
            white = task.input.format.white()](const double* pixel, const double* other, int channel) {
        const double a = pixel[channel];
        const double b = other[channel];
        const std::array results{a - b, std::abs(a - b), a * b / white, std::min(a, b, isLesser),
                                 std::max(a, b, isLesser)};
        return channel == 3 ? a : results.at(how);
    };
}

std::vector<Values> otherWays(const PixelFormat& format) {
    const bool turn = (format.channels + static_cast<int>(format.type)) % 2 == 0;
    return {{{"how", "multiply"}},
            {{"how", format.channels == 3 ? "difference" : std::array{"min", "max"}.at(turn)}}};
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "combine",
        .title = Message(GRIDLENS_TEXT("Combine")),
        .summary = Message(GRIDLENS_TEXT("This image and a second one, subtracted, multiplied or compared.")),
        .parameters = {{secondImageKey, Message(GRIDLENS_TEXT("Image")), Parameter::Kind::Image, ""},
                       howParameter()},
        .reference = pointReference(arithmetic),
        .floatTolerance = always(1e-5),
        .furtherCases = otherWays,
    };
    const auto defines = [](const Task& task) {
        return std::vector{define("HOW", choiceIndex(task, howParameter()))};
    };
    return pointOperation(described, {.ignoresChannels = lacksAlpha, .defines = defines});
}

} // namespace gridlens::combine
