#include "gpu/operations/gaussian/accesses.hpp"

#include <algorithm>

namespace gridlens::gaussian {
namespace {

constexpr BufferKind sumsBuffer = BufferKind::Scratch;
constexpr std::size_t packSumBytes = 4 * sizeof(float);

std::size_t packBytes(const WorkItem& item) {
    return std::size_t{4} * item.from().format.sampleBytes();
}

/// Where the vector variant keeps the four column sums of a pack.
std::size_t sumsOffset(const WorkItem& item, std::size_t quads, int pack, int y) {
    const std::size_t channels = item.from().format.channels;
    const std::size_t row = static_cast<std::size_t>(item.z()) * item.from().height + y;
    return ((row * channels + pack % channels) * quads + pack / channels) * packSumBytes;
}

/// The loads of sum_down in passes.cl. It takes rows in fours, so two may lie beyond every filter window.
void readColumns(WorkItem& item, int pack, int radius) {
    const int rows = static_cast<int>(item.size().rows);
    for (int i = 0; i < roundUp(rows + 2 * radius, 4); ++i) {
        item.readUnit(pack, item.y() * rows - radius + i, packBytes(item));
    }
}

void writeQuad(WorkItem& item, int quad, int y) {
    const int channels = item.to().format.channels;
    for (int pack = quad * channels; pack < (quad + 1) * channels; ++pack) {
        item.writeUnit(pack, y, packBytes(item));
    }
}

} // namespace

ItemScript downAccesses(int radius, std::size_t quads) {
    return [=](WorkItem& item) {
        const int rows = static_cast<int>(item.size().rows);
        readColumns(item, item.x(), radius);
        for (int y = item.y() * rows; y < (item.y() + 1) * rows; ++y) {
            item.when(y < item.to().height,
                      [&] { item.store(sumsBuffer, sumsOffset(item, quads, item.x(), y), packSumBytes); });
        }
    };
}

ItemScript acrossAccesses(int radius, std::size_t quads) {
    return [quads, reach = divideUp(radius, 4)](WorkItem& item) {
        const int channels = item.to().format.channels;
        const int width = item.to().width;
        for (int quad = item.x() - reach; quad <= item.x() + reach; ++quad) {
            const bool whole = quad >= 0 && quad < width / 4;
            item.when(whole, [&] {
                for (int pack = quad * channels; pack < (quad + 1) * channels; ++pack) {
                    item.load(sumsBuffer, sumsOffset(item, quads, pack, item.y()), packSumBytes);
                }
            });
            item.when(!whole, [&] {
                for (int i = 0; i < 4 * channels; ++i) {
                    const int sample =
                        std::clamp(4 * quad + i / channels, 0, width - 1) * channels + i % channels;
                    item.load(sumsBuffer,
                              sumsOffset(item, quads, sample / 4, item.y()) + sample % 4 * sizeof(float),
                              sizeof(float));
                }
            });
        }
        writeQuad(item, item.x(), item.y());
    };
}

ItemScript localAccesses(int radius, std::size_t quads) {
    return [radius, wide = static_cast<int>(quads), reach = divideUp(radius, 4)](WorkItem& item) {
        const int channels = item.to().format.channels;
        const int left = item.x() * wide;
        const int first = std::max(left - reach, 0) * channels;
        const int end = std::min((left + wide + reach) * channels, divideUp(item.to().width * channels, 4));
        item.share(end - first, [&](int i) { readColumns(item, first + i, radius); });
        const Region tile = item.block();
        const int made = divideUp(tile.width, 4);
        item.share(made * tile.height, [&](int i) { writeQuad(item, left + i % made, tile.y + i / made); });
    };
}

ItemScript rowsAccesses(int radius, std::size_t room) {
    return [=](WorkItem& item) {
        const Region block = item.block();
        const std::size_t columnBytes = item.to().format.channels * sizeof(float);
        const std::size_t made = block.width * columnBytes;
        const std::size_t summed = roundUp(made, 32 * sizeof(float));
        const std::size_t margins = 2 * columnBytes * radius;
        const std::size_t sums = item.number() * 2 * room * sizeof(float);
        const std::size_t columns = sums + room * sizeof(float);
        item.readStretches({block.x - radius, block.y - radius, block.z, block.width + 2 * radius,
                            static_cast<int>(item.size().rows) + 2 * radius});
        item.store(sumsBuffer, columns, made + margins);
        item.load(sumsBuffer, columns, summed + margins);
        item.store(sumsBuffer, sums, summed);
        item.load(sumsBuffer, sums, made);
        item.writeStretches();
    };
}

} // namespace gridlens::gaussian
