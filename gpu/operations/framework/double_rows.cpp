#include "gpu/operations/framework/double_rows.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridlens {

DoubleRows::DoubleRows(HostImage image, int radiusX, int radiusY, bool premultiplied)
    : image_(std::move(image)), radiusX_(radiusX), premultiplied_(premultiplied), kept_(2 * radiusY + 1) {}

const DoubleRow& DoubleRows::row(int y, int z) {
    const int height = image_.shape().height;
    const int inside = std::clamp(y, 0, height - 1);
    Kept& kept = kept_[inside % kept_.size()];
    if (const int number = z * height + inside; kept.number != number) {
        read(inside, z, kept.samples);
        kept.number = number;
    }
    return kept.samples;
}

void DoubleRows::read(int y, int z, DoubleRow& samples) const {
    const ImageShape& shape = image_.shape();
    const std::size_t channels = shape.format.channels;
    const std::size_t count = shape.width * channels;
    const std::size_t margin = radiusX_ * channels;
    samples.resize(count + 2 * margin);
    withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        std::copy_n(image_.row<Sample>(y, z), count, samples.data() + margin);
    });
    for (std::size_t i = 0; i < margin; ++i) {
        samples[i] = samples[margin + i % channels];
        samples[margin + count + i] = samples[margin + count + i - channels];
    }
    for (std::size_t i = 0; premultiplied_ && i < samples.size(); ++i) {
        samples[i] *= i % 4 == 3 ? 1 : samples[i | 3];
    }
}

void fillRows(HostImage& output, const Progress& progress,
              const std::function<void(int, int, DoubleRow&)>& make) {
    const ImageShape shape = output.shape();
    DoubleRow row;
    for (int number = 0; number < shape.height * shape.depth; ++number) {
        progress.advance(number, shape.height * shape.depth);
        const int y = number % shape.height;
        const int z = number / shape.height;
        row.assign(static_cast<std::size_t>(shape.width) * shape.format.channels, 0);
        make(y, z, row);
        withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
            std::ranges::transform(row, output.writableRow<Sample>(y, z), nearestSample<Sample>);
        });
    }
}

void unpremultiply(DoubleRow& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i % 4 != 3) {
            row[i] = row[i | 3] == 0 ? 0 : row[i] / row[i | 3];
        }
    }
}

void addWeighed(DoubleRow& sums, double weight, const DoubleRow& row, std::size_t first) {
    const double* from = row.data() + first;
    for (double& sum : sums) {
        sum += weight * *from++;
    }
}

} // namespace gridlens
