#include "gpu/operations/framework/work_item.hpp"

#include "gpu/operations/framework/launches.hpp"

#include <algorithm>
#include <numeric>

namespace gridlens {
namespace {

/// The kind of buffer that an argument is. A kernel that works in place has only the first, which stands in.
BufferKind bufferOfArgument(const Launch& launch, std::size_t index) {
    const Buffer* buffer = launch.arguments.at(index).buffer();
    return (buffer != nullptr ? buffer : launch.arguments.front().buffer())->kind;
}

std::size_t nearestUnit(int unit, std::size_t bytes, std::size_t rowEnd) {
    return std::min<std::size_t>(std::max(unit, 0), (rowEnd - 1) / bytes) * bytes;
}

} // namespace

WorkItem::WorkItem(const Launch& launch, const Size3& place, const ImageShape& from, const ImageShape& to)
    : launch_(launch), from_(from), to_(to), source_(bufferOfArgument(launch, 0)),
      target_(bufferOfArgument(launch, 1)),
      number_((place[2] * launch.needed[1] + place[1]) * launch.needed[0] + place[0]) {
    const Size3 makers = launch.groupMakesItem ? launch.local.value_or(Size3{1, 1, 1}) : Size3{1, 1, 1};
    for (std::size_t axis = 0; axis < place.size(); ++axis) {
        place_[axis] = static_cast<int>(place[axis] / makers[axis]);
        inGroup_ += groupItems_ * static_cast<int>(place[axis] % makers[axis]);
        groupItems_ *= static_cast<int>(makers[axis]);
    }
    if (launch.dimensions == 1) { // the rows of a 1D grid run on through the slices
        place_ = {x(), y() % to.height, y() / to.height};
    }
}

Region WorkItem::block() const {
    const int width = static_cast<int>(launch_.item.bytes) / to_.format.pixelBytes();
    const int height = static_cast<int>(launch_.item.rows);
    const int left = x() * width;
    const int top = y() * height;
    return {left, top, z(), std::min(width, to_.width - left), std::min(height, to_.height - top)};
}

void WorkItem::load(BufferKind buffer, std::size_t offset, std::size_t bytes) {
    note(buffer, false, offset, bytes);
}

void WorkItem::store(BufferKind buffer, std::size_t offset, std::size_t bytes) {
    note(buffer, true, offset, bytes);
}

void WorkItem::readTable(std::string_view argument, std::size_t offset, std::size_t bytes) {
    load(BufferKind::Table, tableStart(launch_, argument) + offset, bytes);
}

void WorkItem::readUnit(int unit, int row, std::size_t bytes) {
    read(nearestUnit(unit, bytes, from_.rowBytes()), row, bytes);
}

void WorkItem::writeUnit(int unit, int row, std::size_t bytes) {
    write(unit * bytes, row, bytes, to_.rowBytes());
}

void WorkItem::readUnits(int index, int count, int row, std::size_t bytes) {
    for (int i = 0; i < count; ++i) {
        read(nearestUnit(index * count + i, bytes, roundUp(from_.rowBytes(), chunkBytes)), row, bytes);
    }
}

void WorkItem::writeUnits(int index, int count, int row, std::size_t bytes) {
    for (int i = 0; i < count; ++i) {
        write((index * count + i) * bytes, row, bytes, roundUp(to_.rowBytes(), chunkBytes));
    }
}

void WorkItem::readBlock(int index, int row, int pixels) {
    const int bytes = pixels * from_.format.pixelBytes();
    const int widest = std::gcd(bytes, static_cast<int>(chunkBytes));
    readUnits(index, bytes / widest, row, widest);
}

void WorkItem::readSample(int column, int row, int channel) {
    readUnit(std::clamp(column, 0, from_.width - 1) * from_.format.channels + channel, row,
             from_.format.sampleBytes());
}

void WorkItem::writeSample(int channel) {
    writeUnit(x() * to_.format.channels + channel, y(), to_.format.sampleBytes());
}

void WorkItem::readPixel(int column, int row) {
    for (int channel = 0; channel < from_.format.channels; ++channel) {
        readSample(column, row, channel);
    }
}

void WorkItem::readWindow(int radiusX, int radiusY) {
    for (int dy = -radiusY; dy <= radiusY; ++dy) {
        for (int dx = -radiusX; dx <= radiusX; ++dx) {
            readPixel(x() + dx, y() + dy);
        }
    }
}

void WorkItem::writePixel() {
    for (int channel = 0; channel < to_.format.channels; ++channel) {
        writeSample(channel);
    }
}

void WorkItem::movePixel(int column, int row) {
    for (int channel = 0; channel < to_.format.channels; ++channel) {
        readSample(column, row, channel);
        writeSample(channel);
    }
}

void WorkItem::readStretches(const Region& pixels) {
    const std::size_t pixelBytes = from_.format.pixelBytes();
    const int left = std::max(pixels.x, 0);
    const int right = std::min(pixels.x + pixels.width, from_.width);
    for (int row = pixels.y; row < pixels.y + pixels.height; ++row) {
        when(row >= 0 && row < from_.height,
             [&] { read(left * pixelBytes, row, (right - left) * pixelBytes); });
    }
}

void WorkItem::writeStretches() {
    const Region made = block();
    const std::size_t pixelBytes = to_.format.pixelBytes();
    for (int row = made.y; row < made.y + static_cast<int>(launch_.item.rows); ++row) {
        write(made.x * pixelBytes, row, made.width * pixelBytes, to_.rowBytes());
    }
}

std::size_t WorkItem::rowStart(const ImageShape& shape, int row) const {
    return z() * shape.sliceBytes() + row * shape.pitchBytes();
}

void WorkItem::note(BufferKind buffer, bool writes, std::size_t offset, std::size_t bytes) {
    if (active_) {
        accesses_.push_back({buffer, writes, instruction_, offset, static_cast<std::uint32_t>(bytes)});
    }
    ++instruction_;
}

void WorkItem::read(std::size_t first, int row, std::size_t bytes) {
    load(source_, rowStart(from_, std::clamp(row, 0, from_.height - 1)) + first, bytes);
}

void WorkItem::write(std::size_t first, int row, std::size_t bytes, std::size_t rowEnd) {
    when(first < rowEnd && row < to_.height, [&] { store(target_, rowStart(to_, row) + first, bytes); });
}

std::size_t tableStart(const Launch& launch, std::string_view argument) {
    std::size_t start = 0;
    for (auto each = launch.arguments.begin(); each != launch.arguments.end() && each->name != argument;
         ++each) {
        if (const Buffer* buffer = each->buffer(); buffer != nullptr && buffer->kind == BufferKind::Table) {
            start += roundUp<std::size_t>(buffer->bytes, 128);
        }
    }
    return start;
}

void declareAccesses(Launch& launch, const ImageShape& from, const ImageShape& to, ItemScript script) {
    launch.accesses = [from, to, script = std::move(script)](const Launch& self, const Size3& place) {
        if (!std::ranges::equal(place, self.needed, std::less())) {
            return std::vector<Access>();
        }
        WorkItem item(self, place, from, to);
        script(item);
        return item.takeAccesses();
    };
}

} // namespace gridlens
