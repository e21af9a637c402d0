#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/window.hpp"
#include "gpu/operations/resize/resize_plans.hpp"
#include "gpu/operations/resize/scale.hpp"

namespace gridlens::resize {
namespace {

Region sourceOf(const Task& task, const Region& region) {
    const auto taps = [](const Scale& scale, int first, int count) {
        const int last = static_cast<int>(scale.from) - 1;
        const int start = std::clamp(scale.firstTap(first), 0, last);
        return std::pair(start, std::clamp(scale.firstTap(first + count - 1) + scale.taps() - 1, 0, last) -
                                    start + 1);
    };
    const auto [x, width] = taps(scaleAcross(task), region.x, region.width);
    const auto [y, height] = taps(scaleDown(task), region.y, region.height);
    return {x, y, region.z, width, height, region.depth};
}

/// Calls `take(pixel, weight)` for the pixels that weigh at all. The input has `size` pixels.
template <typename Take>
void forEachTap(const std::vector<double>& weights, int first, int size, const Take& take) {
    for (int tap = 0; tap < std::ssize(weights); ++tap) {
        if (weights[tap] != 0) {
            take(std::clamp(first + tap, 0, size - 1), weights[tap]);
        }
    }
}

void reference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const Scale across = scaleAcross(task);
    const Scale down = scaleDown(task);
    const Region source = task.source();
    const Region result = task.resultIn(output.shape());
    const std::size_t channels = input.shape().format.channels;
    const bool weighted = isWeighted(task) && across.filter != Filter::Nearest;
    std::vector<std::vector<double>> columnWeights(result.width);
    for (int x = 0; x < result.width; ++x) {
        columnWeights[x] = across.weights(result.x + x);
    }
    DoubleRows rows(input, 0, std::min(down.taps() / 2, 32), weighted);
    DoubleRow columns;
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        columns.assign(source.width * channels, 0);
        forEachTap(down.weights(result.y + y), down.firstTap(result.y + y) - source.y, source.height,
                   [&](int from, double weight) { addWeighed(columns, weight, rows.row(from, z)); });
        for (int x = 0; x < result.width; ++x) {
            forEachTap(columnWeights[x], across.firstTap(result.x + x) - source.x, source.width,
                       [&](int from, double weight) {
                           for (std::size_t c = 0; c < channels; ++c) {
                               row[x * channels + c] += weight * columns[from * channels + c];
                           }
                       });
        }
        for (std::size_t i = 0; weighted && i < row.size(); ++i) {
            if (i % 4 != 3) { // Lanczos can take alpha below 0
                row[i] = row[i | 3] <= 0 ? 0 : row[i] / row[i | 3];
            }
        }
    });
}

Values sameFactorsOn(const Task& task, const ImageShape& other) {
    const auto side = [](const Scale& scale, int pixels) {
        const double factor = std::min(static_cast<double>(scale.to) / static_cast<double>(scale.from), 8.0);
        return std::ceil(factor * pixels);
    };
    return {{"width", side(scaleAcross(task), other.width)},
            {"height", side(scaleDown(task), other.height)},
            {"filter", task.choice("filter")}};
}

/// Further cases to verify. On the trials' sizes, each both enlarges and reduces.
std::vector<Values> otherFilters(const PixelFormat& format) {
    const std::size_t turn = format.channels / 2 + static_cast<std::size_t>(format.type);
    return {{{"width", 3.0}, {"height", 13.0}},
            {{"width", 43.0}, {"height", 6.0}, {"filter", filterParameter().choices.at(1 + turn % 3).name}}};
}

} // namespace

Operation operation() {
    using Unit = Parameter::Unit;
    return {
        .name = "resize",
        .title = Message(GRIDLENS_TEXT("Resize")),
        .summary =
            Message(GRIDLENS_TEXT("The same picture in another size. One side alone keeps the proportion.")),
        .parameters = {sideParameter(Unit::Width, 2), sideParameter(Unit::Height, 2), filterParameter()},
        .variants = {{"naive", naiveTitle(), planNaive},
                     {"local", localTitle(), std::bind_front(planSeparable, false)},
                     {"rows", rowsTitle(), std::bind_front(planSeparable, true)}},
        .defaultVariant = [](const PlanContext& context) { return isOnCpu(context) ? "rows" : "local"; },
        .outputShape = resizedShape,
        .sourceRegion = sourceOf,
        .resultRegion = always(std::nullopt),
        .reference = reference,
        .floatTolerance =
            [](const Task& task) {
                return 2 * toleranceOfTaps(scaleAcross(task).taps() + scaleDown(task).taps());
            },
        .integerTolerance = always(1),
        .furtherCases = otherFilters,
        .geometry = always(Geometry::Scaled),
        .weighsTolerance = true,
        .valuesOnSize = sameFactorsOn,
    };
}

} // namespace gridlens::resize
