#include "app/widgets/launch/sector_strip.hpp"

#include <algorithm>
#include <map>

namespace gridlens {
namespace {

constexpr double gapInSectors = 0.3;

std::vector<SectorStrip::Touch> joinTouches(std::vector<SectorStrip::Touch> touches) {
    std::ranges::sort(touches, std::less<>());
    std::vector<SectorStrip::Touch> joined;
    for (const SectorStrip::Touch& touch : touches) {
        SectorStrip::Touch* last = joined.empty() ? nullptr : &joined.back();
        if (last != nullptr && last->buffer == touch.buffer && last->lane == touch.lane &&
            touch.offset <= last->offset + last->bytes) {
            last->bytes = std::max(last->bytes, touch.offset + touch.bytes - last->offset);
        } else {
            joined.push_back(touch);
        }
    }
    return joined;
}

} // namespace

SectorStrip SectorStrip::of(std::vector<Touch> touches, std::size_t mostSectors) {
    touches = joinTouches(std::move(touches));
    std::map<std::pair<BufferKind, std::uint64_t>, std::uint32_t> used;
    for (const Touch& touch : touches) {
        const std::uint64_t end = touch.offset + touch.bytes;
        for (std::uint64_t first = touch.offset; first < end;) {
            const std::uint64_t address = first - first % bytesPerSector;
            const std::uint64_t count = std::min(end, address + bytesPerSector) - first;
            used[{touch.buffer, address}] |=
                static_cast<std::uint32_t>(((std::uint64_t{1} << count) - 1) << (first - address));
            if (used.size() > mostSectors &&
                used.extract(std::prev(used.end())).key() == std::pair(touch.buffer, address)) {
                break;
            }
            first += count;
        }
    }
    SectorStrip strip;
    for (const auto& [key, bits] : used) {
        Sector sector{key.first, key.second, bits};
        if (!strip.sectors.empty()) {
            const Sector& last = strip.sectors.back();
            const bool follows =
                last.buffer == sector.buffer && last.address + bytesPerSector == sector.address;
            sector.gaps = last.gaps + (follows ? 0 : 1);
        }
        strip.sectors.push_back(sector);
    }
    for (const Touch& touch : touches) {
        if (const auto found = used.find({touch.buffer, touch.offset - touch.offset % bytesPerSector});
            found != used.end()) {
            strip.links.push_back({touch, static_cast<std::size_t>(std::distance(used.begin(), found))});
        }
    }
    return strip;
}

double SectorStrip::length(std::size_t count) const {
    return count == 0 ? 0 : position(count - 1) + 1;
}

double SectorStrip::position(std::size_t sector, double byte) const {
    return static_cast<double>(sector) + gapInSectors * static_cast<double>(sectors.at(sector).gaps) +
           byte / bytesPerSector;
}

} // namespace gridlens
