#include "gpu/core/results.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include <cstring>

namespace gridlens {
namespace {

std::uint64_t mixed(std::uint64_t hash, const std::byte* bytes, std::size_t count) {
    for (std::size_t at = 0; at < count; at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes + at, std::min(sizeof word, count - at));
        hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 29);
    }
    return hash;
}

/// Hashes a piece of each row, further along from one row to the next.
std::string contentHash(const HostImage& image) {
    constexpr std::size_t mostBytes = 4 << 20;
    constexpr std::size_t mostRows = 16384;
    const ImageShape& shape = image.shape();
    const std::size_t height = shape.height;
    const std::size_t allRows = height * shape.depth;
    const std::size_t rows = std::min(allRows, mostRows);
    const std::size_t piece = std::min(shape.rowBytes(), mostBytes / rows);
    std::uint64_t hash = 1;
    for (std::size_t i = 0; i < rows; ++i) {
        const std::size_t row = i * allRows / rows;
        const std::byte* bytes = image.row(static_cast<int>(row % height), static_cast<int>(row / height));
        hash = mixed(hash, bytes + i * piece % (shape.rowBytes() - piece + 1), piece);
    }
    return std::to_string(hash);
}

} // namespace

ImageIdentity ImageIdentity::of(const HostImage& image, const std::string& name) {
    // A sample image goes by its name, because two machines may round its pixels differently.
    constexpr std::string_view sample = "sample:";
    return {name, image.shape(),
            name.starts_with(sample) ? name.substr(0, name.find(':', sample.size())) : contentHash(image)};
}

bool ImageIdentity::sameAs(const ImageIdentity& other) const {
    return !fingerprint.empty() && fingerprint == other.fingerprint && shape == other.shape;
}

std::string ImageIdentity::shareableName() const {
    const std::string base = baseName(name);
    return base != name && base.starts_with("sample:") ? "./" + base : base;
}

bool likeForLike(const Conditions& first, const Conditions& second) {
    return first.image.sameAs(second.image) &&
           std::ranges::equal(first.ran, second.ran, [](const Step& one, const Step& other) {
               return one.operation == other.operation &&
                      withoutSource(one.values) == withoutSource(other.values) &&
                      sourceHash(one.values) == sourceHash(other.values);
           });
}

const SweepCell* Sweep::best() const {
    const SweepCell* best = nullptr;
    for (const SweepCell& cell : cells) {
        if (cell.state == ResultState::Measured &&
            (best == nullptr || cell.kernel.median < best->kernel.median)) {
            best = &cell;
        }
    }
    return best;
}

bool Sweep::isTied(const SweepCell& cell) const {
    const SweepCell* fastest = best();
    return fastest != nullptr && cell.state == ResultState::Measured && cell.kernel.tiedWith(fastest->kernel);
}

std::vector<WorkGroup> Sweep::tied() const {
    std::vector<const SweepCell*> found;
    for (const SweepCell& cell : cells) {
        if (isTied(cell)) {
            found.push_back(&cell);
        }
    }
    std::ranges::sort(found, {}, [](const SweepCell* cell) { return std::pair(cell->kernel.median, cell); });
    std::vector<WorkGroup> groups(found.size());
    std::ranges::transform(found, groups.begin(), &SweepCell::workGroup);
    return groups;
}

std::optional<double> SizeSeries::breakEvenPixels() const {
    std::optional<double> pixels;
    double lead = 0; // the logarithm of the device's speed-up at `pixels`
    for (const SizePoint& point : std::views::reverse(points)) {
        if (point.roundTrip.median <= 0 || point.host.median <= 0) {
            continue;
        }
        const double leadHere = std::log(point.host.median / point.roundTrip.median);
        if (leadHere <= 0) {
            return pixels
                       ? std::optional(*pixels * std::pow(point.pixels() / *pixels, lead / (lead - leadHere)))
                       : std::nullopt;
        }
        pixels = point.pixels();
        lead = leadHere;
    }
    return pixels;
}

void addIfNew(const DeviceInfo& device, std::vector<DeviceInfo>& devices) {
    const auto identity = [](const DeviceInfo& each) {
        return std::tie(each.index, each.name, each.platform, each.driverVersion);
    };
    if (std::ranges::none_of(devices,
                             [&](const DeviceInfo& each) { return identity(each) == identity(device); })) {
        devices.push_back(device);
    }
}

void ResultSet::append(ResultSet more) {
    std::ranges::move(more.runs, std::back_inserter(runs));
    std::ranges::move(more.sweeps, std::back_inserter(sweeps));
    std::ranges::move(more.series, std::back_inserter(series));
    std::ranges::move(more.profiles, std::back_inserter(profiles));
}

std::vector<DeviceInfo> ResultSet::devices() const {
    std::vector<DeviceInfo> all;
    const auto add = [&](const auto& results) {
        for (const auto& result : results) {
            addIfNew(result.conditions.device, all);
        }
    };
    add(runs);
    add(sweeps);
    add(series);
    add(profiles);
    return all;
}

std::vector<Conditions*> ResultSet::conditions() {
    std::vector<Conditions*> all;
    const auto add = [&](auto& results) {
        for (auto& result : results) {
            all.push_back(&result.conditions);
        }
    };
    add(runs);
    add(sweeps);
    add(series);
    add(profiles);
    return all;
}

} // namespace gridlens
