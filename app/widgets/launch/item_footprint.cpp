#include "app/widgets/launch/item_footprint.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace gridlens {
namespace {

/// The bytes from `first` up to, but not including, `second`.
using ByteRange = std::pair<std::uint64_t, std::uint64_t>;

/// Joins `range` to the last one if it starts in it or at its end.
void extendRanges(std::vector<ByteRange>& ranges, const ByteRange& range) {
    if (!ranges.empty() && ranges.back().first <= range.first && range.first <= ranges.back().second) {
        ranges.back().second = std::max(ranges.back().second, range.second);
    } else {
        ranges.push_back(range);
    }
}

/// Adds a box for each row. The ranges must come in rising order.
void addPixelRows(std::vector<Region>& rows, const ImageShape& shape, const ByteRange& range) {
    const std::uint64_t pixelBytes = shape.format.pixelBytes();
    for (std::uint64_t row = range.first / shape.pitchBytes(); row * shape.pitchBytes() < range.second;
         ++row) {
        const std::uint64_t start = row * shape.pitchBytes();
        const auto left = static_cast<int>((std::max(range.first, start) - start) / pixelBytes);
        const auto right = static_cast<int>(
            divideUp(std::min<std::uint64_t>(range.second - start, shape.rowBytes()), pixelBytes));
        const Region box{left, static_cast<int>(row % shape.height), static_cast<int>(row / shape.height),
                         right - left};
        if (box.width <= 0) {
            continue;
        }
        if (!rows.empty() && rows.back().y == box.y && rows.back().z == box.z &&
            left <= rows.back().x + rows.back().width) {
            rows.back().width = right - rows.back().x;
        } else {
            rows.push_back(box);
        }
    }
}

std::vector<Region> stackRows(std::vector<Region> rows) {
    const auto column = [](const Region& box) { return std::tuple(box.z, box.x, box.width); };
    std::ranges::sort(rows, {}, [&](const Region& box) { return std::pair(column(box), box.y); });
    std::vector<Region> boxes;
    for (const Region& row : rows) {
        if (!boxes.empty() && column(boxes.back()) == column(row) &&
            boxes.back().y + boxes.back().height == row.y) {
            ++boxes.back().height;
        } else {
            boxes.push_back(row);
        }
    }
    return boxes;
}

} // namespace

std::uint64_t Footprint::pixelCount() const {
    std::uint64_t count = 0;
    for (const Region& box : pixels) {
        count += static_cast<std::uint64_t>(box.width) * box.height;
    }
    return count;
}

Footprint Footprint::of(const Plan& plan, const std::vector<Access>& accesses, bool writes) {
    std::map<BufferKind, std::vector<ByteRange>> touched;
    for (const Access& access : accesses) {
        if (access.writes == writes) {
            extendRanges(touched[access.buffer], {access.offset, access.offset + access.bytes});
        }
    }
    Footprint footprint;
    std::vector<Region> rows;
    for (auto& [buffer, ranges] : touched) {
        std::ranges::sort(ranges);
        std::vector<ByteRange> joined;
        for (const ByteRange& range : ranges) {
            extendRanges(joined, range);
        }
        const ImageShape& image = buffer == BufferKind::Input ? plan.input : plan.output;
        const ImageShape shape = buffer == BufferKind::ImageObject ? plan.buffers(buffer).at(0).shape : image;
        for (const ByteRange& range : joined) {
            const std::uint64_t bytes = range.second - range.first;
            if (buffer == BufferKind::Scratch || buffer == BufferKind::Counts) {
                footprint.scratchBytes += bytes;
            } else if (buffer == BufferKind::Table) {
                footprint.tableBytes += bytes;
            } else {
                footprint.imageBytes += bytes;
                addPixelRows(rows, shape, range);
            }
        }
    }
    footprint.pixels = stackRows(std::move(rows));
    return footprint;
}

} // namespace gridlens
