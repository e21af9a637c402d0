#include "gpu/operations/scan_convert/sector.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace gridlens {
namespace {

/// Up to this size the naive kernel's floats find the nearest sample, and hold every pixel's coordinates.
constexpr int longestScanSide = 1'000'000;

Sector::Axis fanOf(double degrees, int count) {
    // A narrower fan is just as thin, one pixel, and its factor would overflow a float.
    const double radians = std::max(degrees, 1e-6) * std::numbers::pi / 180;
    return {(count - 1) / radians, (count - 1) / 2.0, count};
}

double halfAngleOf(const Sector::Axis& fan) {
    return fan.measureOf(fan.count - 1);
}

int wholeBelow(double value) {
    return static_cast<int>(std::floor(value + Sector::snap));
}

struct Interval {
    double low;
    double high;
};

Interval intervalOf(int first, int count) {
    return {static_cast<double>(first), static_cast<double>(first + count - 1)};
}

/// The distances from the origin to the points of a rectangle.
Interval lengthsOf(const Interval& one, const Interval& other) {
    return {std::hypot(std::clamp(0.0, one.low, one.high), std::clamp(0.0, other.low, other.high)),
            std::hypot(std::max(-one.low, one.high), std::max(-other.low, other.high))};
}

/// The angles from straight down to a rectangle's points. It is not above the origin, so corners bound them.
Interval anglesOf(const Interval& aside, const Interval& down) {
    return {std::min(std::atan2(aside.low, down.low), std::atan2(aside.low, down.high)),
            std::max(std::atan2(aside.high, down.low), std::atan2(aside.high, down.high))};
}

/// The first sample that a range of angles or radii touches, and how many it touches.
std::pair<int, int> samplesFor(const Sector::Axis& axis, const Interval& measures) {
    const auto held = [&](double place) {
        return static_cast<int>(std::clamp(place, 0.0, axis.count - 1.0));
    };
    const int first = held(std::floor(axis.placeOf(measures.low)));
    return {first, held(std::ceil(axis.placeOf(measures.high))) - first + 1};
}

} // namespace

double Sector::Axis::placeOf(double measure) const {
    const double place = measure * factor + offset;
    const double nearest = std::rint(place);
    return std::abs(place - nearest) < snap ? nearest : place;
}

Sector::Sector(const Task& task) : source_(task.source()) {
    const ImageShape scan = task.whole().input;
    isVolume_ = scan.depth > 1 && task.number("elevation") > 0;
    if (std::max({scan.width, scan.height, isVolume_ ? scan.depth : 1}) > longestScanSide) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("A scan may have %1 lines, rows and slices, and this one is %2."),
                            formatCount(longestScanSide), scan.sizeText()));
    }
    lines_ = fanOf(task.number("angle"), scan.width);
    rows_ = {1 / task.number("scale"), -task.number("start"), scan.height};
    slices_ = isVolume_ ? fanOf(task.number("elevation"), scan.depth) : Axis();

    const double outer = rows_.measureOf(scan.height - 1);
    const double top = rows_.measureOf(0) * std::cos(halfAngleOf(lines_)) * std::cos(halfAngleOf(slices_));
    corner_ = {-wholeBelow(outer * std::sin(halfAngleOf(lines_))), -wholeBelow(-top),
               -wholeBelow(outer * std::sin(halfAngleOf(slices_)))};
    wholeResult_ = checkedShape(1 - 2 * corner_[0], std::max(wholeBelow(outer) - corner_[1] + 1, 1),
                                isVolume_ ? 1 - 2 * corner_[2] : scan.depth, scan.format);
    made_ = fromApex(task.band ? task.band->result : wholeResult_.bounds());
}

Region Sector::fromApex(Region region) const {
    region.x += corner_[0];
    region.y += corner_[1];
    region.z += corner_[2];
    return region;
}

Region Sector::sourceOf(const Region& region) const {
    const Region box = fromApex(region);
    const Interval xs = intervalOf(box.x, box.width);
    const Interval ys = intervalOf(box.y, box.height);
    const Interval zs = isVolume_ ? intervalOf(box.z, box.depth) : Interval{0, 0};
    const Interval downs = lengthsOf(ys, zs);
    const auto [x, width] = samplesFor(lines_, anglesOf(xs, downs));
    const auto [y, height] = samplesFor(rows_, lengthsOf(xs, downs));
    const auto [z, depth] = isVolume_ ? samplesFor(slices_, anglesOf(zs, ys)) : std::pair(box.z, box.depth);
    return {x, y, z, width, height, depth};
}

/// The place of a point `x` aside of the apex and `down` below it, in its slice's possibly tilted plane.
std::optional<Sector::Place> Sector::placeAt(double x, double down, double slice) const {
    Place place;
    const auto put = [&](std::size_t axis, double position, int first, int count) {
        if (position < first || position > first + count - 1) {
            return false;
        }
        const int whole = static_cast<int>(position);
        place.index[axis] = whole - first;
        place.share[axis] = position - whole;
        return true;
    };
    const bool inside = put(2, slice, source_.z, source_.depth) &&
                        put(1, rows_.placeOf(std::sqrt(x * x + down * down)), source_.y, source_.height) &&
                        put(0, lines_.placeOf(std::atan2(x, down)), source_.x, source_.width);
    return inside ? std::optional(place) : std::nullopt;
}

/// The `down` and `slice` for placeAt, which all pixels of a result's row share.
std::pair<double, double> Sector::downAndSlice(int y, int z) const {
    const double down = made_.y + y;
    const double aside = made_.z + z;
    return isVolume_ ? std::pair(std::hypot(down, aside), slices_.placeOf(std::atan2(aside, down)))
                     : std::pair(down, aside);
}

std::optional<Sector::Place> Sector::placeOf(int x, int y, int z) const {
    const auto [down, slice] = downAndSlice(y, z);
    return placeAt(made_.x + x, down, slice);
}

void Sector::visitRows(int depth, const Progress& progress, const RowVisitor& visit) const {
    std::vector<std::optional<Place>> places(made_.width);
    for (int row = 0; row < made_.height * depth; ++row) {
        progress.advance(row, made_.height * depth);
        const int slice = row / made_.height;
        const auto [down, amongSlices] = downAndSlice(row % made_.height, slice);
        for (int x = 0; x < made_.width; ++x) {
            places[x] = placeAt(made_.x + x, down, amongSlices);
        }
        visit(row % made_.height, slice, places);
    }
}

} // namespace gridlens
