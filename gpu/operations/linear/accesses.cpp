#include "gpu/operations/linear/accesses.hpp"

#include "gpu/operations/linear/plans.hpp"

#include <algorithm>

namespace gridlens::linear {
namespace {

struct Terms {
    int radius;
    bool weighted;

    explicit Terms(const Task& task) : radius(radiusOf(task)), weighted(isWeighted(task)) {}

    void read(WorkItem& item, int x, int y, int channel) const {
        item.readSample(x, y, channel);
        item.when(weighted && channel < 3, [&] { item.readSample(x, y, 3); });
    }

    /// sumDown and sumEnds make the loads of sum_down and sum_ends in tile-sums.cl.
    void sumDown(WorkItem& item, int sample, int first, int last) const {
        const int channels = item.from().format.channels;
        for (int y = first; y <= last; ++y) {
            read(item, sample / channels - radius, y, sample % channels);
        }
    }
    void sumEnds(WorkItem& item, int sample, int top) const {
        for (int y = top; y < top + 3; ++y) {
            sumDown(item, sample, y - radius, y - radius);
            sumDown(item, sample, y + radius + 1, y + radius + 1);
        }
    }
};

/// A tile of the local variant, in samples of a row.
struct StagedTile {
    int left;
    int made;
    int staged;

    StagedTile(const WorkItem& item, int width, int radius)
        : left(item.x() * width), made(std::min(width, item.to().width * item.to().format.channels - left)),
          staged(made + 2 * radius * item.to().format.channels) {}

    void storeMeans(WorkItem& item, int top) const {
        item.share(made, [&](int i) {
            for (int y = top; y < top + 4; ++y) {
                item.writeUnit(left + i, y, item.to().format.sampleBytes());
            }
        });
    }
};

/// The buffer of column-sums.cl.
struct ColumnSums {
    int run;
    int runs;
    std::size_t bytes;

    ColumnSums(const Task& task, int runLength, int runCount)
        : run(runLength), runs(runCount),
          bytes(columnSumType(task).bytes * (task.input.format.channels == 1 ? 1 : 4)) {}

    std::size_t offset(const WorkItem& item, int x, int y) const {
        const std::size_t row = static_cast<std::size_t>(item.z()) * item.to().height + y;
        return ((row * run + x % run) * runs + x / run) * bytes;
    }
};

/// Calls `read` with the places that enter and leave the filter window at `centre`; if `afresh`, with all.
template <typename Read>
void slideWindow(int centre, int radius, bool afresh, const Read& read) {
    if (afresh) {
        for (int i = centre - radius; i <= centre + radius; ++i) {
            read(i);
        }
    } else {
        read(centre + radius);
        read(centre - radius - 1);
    }
}

} // namespace

ItemScript blockAccesses(const Task& task, int wide, int high) {
    return [=, terms = Terms(task)](WorkItem& item) {
        const Region block = item.block();
        const auto sumWindows = [&](int channel) {
            for (int dy = -terms.radius; dy < high + terms.radius; ++dy) {
                for (int dx = -terms.radius; dx < wide + terms.radius; ++dx) {
                    terms.read(item, block.x + dx, block.y + dy, channel);
                }
            }
        };
        if (terms.weighted) {
            sumWindows(3);
        }
        for (int channel = 0; channel < item.from().format.channels; ++channel) {
            sumWindows(channel);
        }
        for (int y = block.y; y < block.y + high; ++y) {
            item.writeUnits(item.x(), wide * item.to().format.pixelBytes() / 8, y, 8);
        }
    };
}

ItemScript localAccesses(const Task& task, int width) {
    return [=, terms = Terms(task)](WorkItem& item) {
        const StagedTile tile(item, width, terms.radius);
        const int top = item.y() * 4;
        item.share(tile.staged, [&](int i) {
            terms.sumEnds(item, tile.left + i, top);
            terms.sumDown(item, tile.left + i, top + 3 - terms.radius, top + terms.radius);
        });
        tile.storeMeans(item, top);
    };
}

ItemScript localWideAccesses(const Task& task, int width, int rows) {
    return [=, terms = Terms(task)](WorkItem& item) {
        const StagedTile tile(item, width, terms.radius);
        const int top = item.y() * rows;
        const int firstShared = top + rows - 1 - terms.radius;
        const int lastShared = top + terms.radius;
        item.share(tile.staged, [&](int i) { terms.sumDown(item, tile.left + i, firstShared, lastShared); });
        for (int y = top; y < std::min(top + rows, item.to().height); y += 4) {
            item.share(tile.staged, [&](int i) {
                terms.sumEnds(item, tile.left + i, y);
                terms.sumDown(item, tile.left + i, y + 3 - terms.radius, firstShared - 1);
                terms.sumDown(item, tile.left + i, lastShared + 1, y + terms.radius);
            });
            tile.storeMeans(item, y);
        }
    };
}

ItemScript vectorAccesses(int rows) {
    return [=](WorkItem& item) {
        for (int row = -1; row <= rows; ++row) {
            for (int chunk = item.x() - 1; chunk <= item.x() + 1; ++chunk) {
                item.readUnit(chunk, item.y() * rows + row, chunkBytes);
            }
            if (row > 0) {
                item.writeUnit(item.x(), item.y() * rows + row - 1, chunkBytes);
            }
        }
    };
}

ItemScript stripAccesses(const Task& task, int rows, int halo) {
    return [=, radius = radiusOf(task)](WorkItem& item) {
        const int making = item.groupItems() - 2 * halo;
        const int own = item.inGroup() - halo;
        const int chunk = item.x() * making + own;
        const int top = item.y() * rows;
        const auto readRows = [&](int first, int second) {
            item.readUnit(chunk, first, chunkBytes);
            item.readUnit(chunk, second, chunkBytes);
        };
        readRows(top + radius + 1, top - radius);
        for (int y = top + 1; y <= top + radius; ++y) {
            readRows(y - radius, y);
        }
        for (int y = top; y < std::min(top + rows, item.to().height); ++y) {
            readRows(y + radius + 2, y - radius + 1);
            item.when(own >= 0 && own < making, [&] { item.writeUnit(chunk, y, chunkBytes); });
        }
    };
}

ItemScript downAccesses(const Task& task, int rows, int run, int runs) {
    return [rows, radius = radiusOf(task), sums = ColumnSums(task, run, runs)](WorkItem& item) {
        const int top = item.y() * rows;
        for (int y = top; y < top + rows; ++y) {
            item.when(y < item.to().height, [&] {
                slideWindow(y, radius, y == top || item.from().format.isFloat(),
                            [&](int row) { item.readBlock(item.x(), row, 4); });
                for (int x = 4 * item.x(); x < 4 * item.x() + 4; ++x) {
                    item.store(BufferKind::Scratch, sums.offset(item, x, y), sums.bytes);
                }
            });
        }
    };
}

ItemScript acrossAccesses(const Task& task, int run, int runs) {
    return [run, radius = radiusOf(task), sums = ColumnSums(task, run, runs)](WorkItem& item) {
        const ImageShape& shape = item.to();
        for (int pixel = 0; pixel < run; ++pixel) {
            slideWindow(item.x() * run + pixel, radius, pixel == 0 || shape.format.isFloat(), [&](int x) {
                item.load(BufferKind::Scratch, sums.offset(item, std::clamp(x, 0, shape.width - 1), item.y()),
                          sums.bytes);
            });
        }
        item.writeUnits(item.x(), run * shape.format.pixelBytes() / int{chunkBytes}, item.y(), chunkBytes);
    };
}

ItemScript slidingRowsAccesses(const Task& task, int rows, std::size_t room) {
    return [=, radius = radiusOf(task), sumBytes = windowSumType(task).bytes,
            columnBytes = columnSumType(task).bytes](WorkItem& item) {
        constexpr BufferKind scratch = BufferKind::Scratch;
        const Region block = item.block();
        const PixelFormat format = item.to().format;
        const std::size_t channels = format.channels;
        const std::size_t made = block.width * channels;
        const std::size_t summed = format.isFloat() ? made : roundUp(made, 16);
        const std::size_t side = (2 * radius + 1) * channels;
        // Floats do not slide, so the column sum before the first filter window is only read while it is
        // added up. At the left edge it is a copy, and never read.
        const std::size_t skipped = format.isFloat() && block.x == 0 ? channels : 0;
        const std::size_t sums = item.number() * 2 * room * sumBytes;
        const std::size_t columns = sums + room * sumBytes;
        item.readStretches({block.x - radius - 1, block.y - radius, block.z, block.width + 2 * radius + 1,
                            rows + 2 * radius});
        item.store(scratch, columns, (made + side) * columnBytes);
        item.load(scratch, columns + skipped * columnBytes, (summed + side - skipped) * columnBytes);
        item.store(scratch, sums, summed * sumBytes);
        item.load(scratch, sums, made * sumBytes);
        item.writeStretches();
    };
}

} // namespace gridlens::linear
