#include "gpu/verify/agreement.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <cmath>
#include <limits>

#include <cstring>

namespace gridlens {
namespace {

/// Counts a sample that is beyond tolerance, and describes it if it is the first.
void noteWrong(Agreement& agreement, const SamplePlace& place, double got, double right) {
    if (agreement.wrong++ == 0) {
        agreement.firstPlace = place;
        agreement.firstWrong =
            Message(GRIDLENS_TEXT("channel %1 of pixel (%2, %3) in slice %4 is %5, and should be %6"),
                    place.channel, place.x, place.y, place.z, formatSample(got), formatSample(right));
    }
}

/// Calls `visit` with each sample of a row whose bits differ.
template <typename Visit>
void forEachDifference(const HostImage& result, const HostImage& expected, int y, int z, const Visit& visit) {
    const ImageShape& shape = result.shape();
    if (std::memcmp(result.row(y, z), expected.row(y, z), shape.rowBytes()) == 0) {
        return;
    }
    const std::size_t sampleBytes = shape.format.sampleBytes();
    for (int i = 0; i < shape.width * shape.format.channels; ++i) {
        if (std::memcmp(result.row(y, z) + i * sampleBytes, expected.row(y, z) + i * sampleBytes,
                        sampleBytes) != 0) {
            const SamplePlace place{i / shape.format.channels, y, z, i % shape.format.channels};
            visit(place, result.sample(place.x, y, z, place.channel),
                  expected.sample(place.x, y, z, place.channel));
        }
    }
}

bool areEqual(double got, double right) {
    return got == right || (std::isnan(got) && std::isnan(right));
}

Agreement otherShape(const ImageShape& got, const ImageShape& right) {
    return {.wrong = 1,
            .firstWrong = Message(GRIDLENS_TEXT("the result is %1 %2, and should be %3 %4"), got.sizeText(),
                                  got.format.name(), right.sizeText(), right.format.name())};
}

class Comparison {
public:
    Comparison(const Step& step, HostImage input, HostImage result, HostImage expected)
        : operation_(findOperation(step.operation)), task_(operation_.task(step, input.shape())),
          input_(std::move(input)), result_(std::move(result)), expected_(std::move(expected)),
          tolerance_(result_.shape().format.isFloat() ? operation_.floatTolerance(task_)
                                                      : operation_.integerTolerance(task_)) {}

    void compareRow(int y, int z, Agreement& agreement) const {
        forEachDifference(result_, expected_, y, z, [&](const SamplePlace& place, double got, double right) {
            if (tolerance_ > 0 && areEqual(got, right)) {
                return;
            }
            if (tolerance_ > 0 && isClose(got, right, place)) {
                ++agreement.inexact;
            } else {
                noteWrong(agreement, place, got, right);
            }
        });
    }

private:
    /// The share of a sample's error that shows.
    double weightAt(const SamplePlace& place) const {
        const PixelFormat format = expected_.shape().format;
        if (!operation_.weighsTolerance || !format.hasAlpha() || place.channel == 3) {
            return 1;
        }
        return std::fmin(std::abs(expected_.sample(place.x, place.y, place.z, 3)) / format.white(), 1);
    }

    bool isClose(double got, double right, const SamplePlace& place) const {
        const double error = std::abs(got - right) * weightAt(place);
        if (!result_.shape().format.isFloat()) {
            return error <= tolerance_;
        }
        if (!std::isfinite(got) || !std::isfinite(right)) {
            return false;
        }
        // A device may flush what is below the smallest normal float to zero.
        const double neededScale = (error - std::numeric_limits<float>::min()) / tolerance_;
        if (std::abs(right) >= neededScale) {
            return true;
        }
        const Region window = windowOf({place.x, place.y, place.z});
        const int channels = input_.shape().format.channels;
        for (int row = 0; row < window.height * window.depth; ++row) {
            for (int i = 0; i < window.width * channels; ++i) {
                const double value = input_.sample(window.x + i / channels, window.y + row % window.height,
                                                   window.z + row / window.height, i % channels);
                if (std::isfinite(value) && std::abs(value) >= neededScale) {
                    return true;
                }
            }
        }
        return false;
    }

    /// What a pixel of the result reads of the input.
    Region windowOf(const Region& pixel) const {
        const Region made = task_.band ? task_.band->result : Region();
        const Region held = task_.source();
        const Region read =
            operation_.sourceRegion(task_.whole(), {made.x + pixel.x, made.y + pixel.y, made.z + pixel.z});
        const auto overlap = [](int start, int length, int heldStart, int heldLength) {
            const int first = std::max(start - heldStart, 0);
            return std::pair(first, std::max(std::min(start + length - heldStart, heldLength) - first, 0));
        };
        const auto [x, width] = overlap(read.x, read.width, held.x, held.width);
        const auto [y, height] = overlap(read.y, read.height, held.y, held.height);
        const auto [z, depth] = overlap(read.z, read.depth, held.z, held.depth);
        return {x, y, z, width, height, depth};
    }

    const Operation& operation_;
    Task task_;
    HostImage input_;
    HostImage result_;
    HostImage expected_;
    double tolerance_;
};

} // namespace

Agreement compareResult(const Step& step, const HostImage& input, const HostImage& result,
                        const HostImage& expected, const Progress& progress) {
    const ImageShape& shape = expected.shape();
    if (result.shape() != shape) {
        return otherShape(result.shape(), shape);
    }
    return compareRows(step, input, result, expected, 0, shape.height * shape.depth, progress);
}

Agreement compareRows(const Step& step, const HostImage& input, const HostImage& result,
                      const HostImage& expected, int firstRow, int rows, const Progress& progress) {
    const Comparison comparison(step, input, result, expected);
    const int height = expected.shape().height;
    Agreement agreement;
    for (int row = firstRow; row < firstRow + rows; ++row) {
        progress.advance(row - firstRow, rows);
        comparison.compareRow(row % height, row / height, agreement);
    }
    return agreement;
}

Agreement compareImages(const HostImage& result, const HostImage& expected, double tolerance,
                        const Progress& progress) {
    const ImageShape& shape = expected.shape();
    if (result.shape() != shape) {
        return otherShape(result.shape(), shape);
    }
    Agreement agreement;
    const auto judge = [&](const SamplePlace& place, double got, double right) {
        const double difference = std::abs(got - right);
        if (areEqual(got, right)) {
            return;
        }
        agreement.largestDifference = std::fmax(agreement.largestDifference, difference);
        if (difference <= tolerance) {
            ++agreement.inexact;
        } else {
            noteWrong(agreement, place, got, right);
        }
    };
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        progress.advance(row, shape.height * shape.depth);
        forEachDifference(result, expected, row % shape.height, row / shape.height, judge);
    }
    return agreement;
}

Agreement checkAgainstReference(const Step& step, const HostImage& input, const HostImage& result,
                                const Progress& progress) {
    if (!haveReferences({step})) {
        return {.unchecked = true};
    }
    return compareResult(step, input, result, computeReference(step, input, progress.part(0, 2)),
                         progress.part(1, 2));
}

} // namespace gridlens
