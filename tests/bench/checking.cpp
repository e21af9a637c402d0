#include "tests/bench/checking.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/verify/agreement.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <limits>

#include <cstring>

namespace gridlens::bench {
namespace {

/// Calls `work(firstRow, rows)` for equal parts of `allRows`, each on a thread of its own.
template <typename Work>
auto splitRows(int allRows, const Work& work) {
    // On a large host, some cores are left to the thread that feeds the GPU, and to the driver's.
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const int rows = divideUp(allRows, std::min(cores - cores / 8, 16));
    std::vector<std::future<decltype(work(0, 0))>> parts;
    for (int first = 0; first < allRows; first += rows) {
        parts.push_back(std::async(std::launch::async, work, first, std::min(rows, allRows - first)));
    }
    return parts;
}

template <typename Sample>
double largestDifferenceInRow(const Sample* first, const Sample* second, int samples) {
    using Difference = std::conditional_t<std::is_integral_v<Sample>, int, float>;
    Difference largest = 0;
    for (int i = 0; i < samples; ++i) {
        const Difference difference = std::abs(first[i] - second[i]);
        if (std::isnan(difference)) {
            return std::numeric_limits<double>::infinity();
        }
        largest = std::max(largest, difference);
    }
    return largest;
}

} // namespace

HostImage referenceInParallel(const Step& step, const HostImage& input) {
    const ImageShape shape = resultShape(step, input.shape());
    HostImage output(shape);
    const auto makeBand = [&](int firstRow, int rows) {
        Band part = bandFor({step}, input.shape(), {0, firstRow, 0, shape.width, rows, shape.depth});
        part.steps[0].band->pixels = input;
        copyRegion(computeReference(part.steps[0], crop(input, part.source)), part.valid, output,
                   part.target);
    };
    for (auto& band : splitRows(shape.height, makeBand)) {
        band.get();
    }
    return output;
}

Agreement compareInParallel(const Step& step, const HostImage& input, const HostImage& result,
                            const HostImage& expected) {
    const auto compare = [&](int firstRow, int rows) {
        return compareRows(step, input, result, expected, firstRow, rows);
    };
    Agreement agreement;
    for (auto& part : splitRows(expected.shape().height * expected.shape().depth, compare)) {
        agreement.include(part.get());
    }
    return agreement;
}

double largestDifference(const HostImage& first, const HostImage& second) {
    const ImageShape& shape = first.shape();
    const auto compare = [&](int firstRow, int rows) {
        double largest = 0;
        for (int row = firstRow; row < firstRow + rows; ++row) {
            const int y = row % shape.height;
            const int z = row / shape.height;
            if (std::memcmp(first.row(y, z), second.row(y, z), shape.rowBytes()) == 0) {
                continue;
            }
            withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
                largest = std::max(largest,
                                   largestDifferenceInRow(first.row<Sample>(y, z), second.row<Sample>(y, z),
                                                          shape.width * shape.format.channels));
            });
        }
        return largest;
    };
    double largest = 0;
    for (auto& part : splitRows(shape.height * shape.depth, compare)) {
        largest = std::max(largest, part.get());
    }
    return largest;
}

} // namespace gridlens::bench
