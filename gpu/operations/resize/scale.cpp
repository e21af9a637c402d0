#include "gpu/operations/resize/scale.hpp"

#include "gpu/operations/framework/shared_parameters.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

// Distances between the centres of pixels are integers here, in units of which an input pixel is 2 × to wide
// and a result pixel 2 × from.
namespace gridlens::resize {
namespace {

double lanczos(std::int64_t distance, std::int64_t unit) {
    if (distance % unit == 0) {
        return distance == 0 ? 1 : 0;
    }
    const double angle = std::numbers::pi * static_cast<double>(distance) / static_cast<double>(unit);
    return 3 * std::sin(angle) * std::sin(angle / 3) / (angle * angle);
}

} // namespace

/// The distance from which on an input pixel weighs nothing.
std::int64_t Scale::reach() const {
    const std::int64_t wider = 2 * std::max(from, to);
    return std::array{3 * wider, from + to, wider, to}.at(static_cast<std::size_t>(filter));
}

int Scale::firstTap(std::int64_t result) const {
    const std::int64_t start = (2 * result + 1) * from - to - reach();
    return static_cast<int>(start / (2 * to) + (start < 0 && start % (2 * to) != 0 ? 0 : 1));
}

int Scale::taps() const {
    return static_cast<int>(divideUp(reach(), to));
}

std::vector<double> Scale::weights(std::int64_t result) const {
    std::vector<double> all(taps(), 1);
    std::int64_t distance = (2 * std::int64_t{firstTap(result)} + 1) * to - (2 * result + 1) * from;
    for (double& weight : all) {
        const std::int64_t inside = std::max<std::int64_t>(reach() - std::abs(distance), 0);
        if (filter == Filter::Lanczos) {
            weight = inside > 0 ? lanczos(distance, 2 * std::max(from, to)) : 0;
        } else if (filter != Filter::Nearest) {
            weight = static_cast<double>(filter == Filter::Area ? std::min(inside, 2 * std::min(from, to))
                                                                : inside);
        }
        distance += 2 * to;
    }
    const double sum = std::reduce(all.begin(), all.end());
    std::ranges::for_each(all, [sum](double& weight) { weight /= sum; });
    return all;
}

Parameter filterParameter() {
    return choiceParameter("filter", Message(GRIDLENS_TEXT("Filter")),
                           {{"lanczos", Message(GRIDLENS_TEXT("Lanczos: sharp"))},
                            {"area", Message(GRIDLENS_TEXT("Area: a plain mean"))},
                            {"bilinear", Message(GRIDLENS_TEXT("Bilinear: soft"))},
                            {"nearest", Message(GRIDLENS_TEXT("Nearest: no new values"))}});
}

ImageShape resizedShape(const Task& task) {
    const ImageShape& input = task.input;
    const double width = task.numberOr("width", 0);
    const double height = task.numberOr("height", 0);
    const double factor = width + height == 0 ? 0.5 : std::max(width / input.width, height / input.height);
    const auto side = [factor](double given, int old) {
        return std::max(std::llround(given > 0 ? given : old * factor), 1LL);
    };
    return input.sizedAs(
        checkedShape(side(width, input.width), side(height, input.height), input.depth, input.format)
            .bounds());
}

Scale scaleAcross(const Task& task) {
    const Task whole = task.whole();
    return {static_cast<Filter>(choiceIndex(task, filterParameter())), whole.input.width,
            resizedShape(whole).width};
}

Scale scaleDown(const Task& task) {
    const Task whole = task.whole();
    return {scaleAcross(task).filter, whole.input.height, resizedShape(whole).height};
}

} // namespace gridlens::resize
