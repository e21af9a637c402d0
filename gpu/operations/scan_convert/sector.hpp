#pragma once

#include "gpu/operations/framework/operation.hpp"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <utility>

namespace gridlens {

/// The geometry of scan-convert, in double. docs/scan-convert.md defines it.
class Sector {
public:
    /// A place this close to a sample is on it, so that rounding never decides whether a pixel on the
    /// sector's edge is inside, or whether a NaN reaches it.
    static constexpr double snap = 0x1p-22;

    /// An angle in radians or a radius in pixels, times `factor`, plus `offset`, is a sample index.
    struct Axis {
        double factor = 0;
        double offset = 0;
        int count = 1;

        double placeOf(double measure) const;
        double measureOf(int sample) const { return factor == 0 ? 0 : (sample - offset) / factor; }
    };

    /// A place in the task's input: on each axis, `share` of the way from the sample `index` to the next.
    struct Place {
        std::array<int, 3> index{};
        std::array<double, 3> share{};
    };
    using RowVisitor = std::function<void(int y, int z, std::span<const std::optional<Place>>)>;

    /// Throws if the scan or its result is too large.
    explicit Sector(const Task& task);

    bool isVolume() const { return isVolume_; }
    const Axis& lines() const { return lines_; }
    const Axis& rows() const { return rows_; }
    const Axis& slices() const { return slices_; }
    const ImageShape& wholeResult() const { return wholeResult_; }
    /// The pixels that the task makes, counted from the apex. Unless it makes a volume, z is the slice.
    const Region& made() const { return made_; }

    /// What a region of the whole result reads of the whole input.
    Region sourceOf(const Region& region) const;
    /// The place of the pixel (x, y, z), counted from the corner of made(); none outside the sector.
    std::optional<Place> placeOf(int x, int y, int z) const;
    /// Gives the places of each row in the first `depth` slices that the task makes; none outside the sector.
    void visitRows(int depth, const Progress& progress, const RowVisitor& visit) const;

private:
    Region fromApex(Region region) const;
    std::pair<double, double> downAndSlice(int y, int z) const;
    std::optional<Place> placeAt(double x, double down, double slice) const;

    bool isVolume_;
    Axis lines_;
    Axis rows_;
    Axis slices_;
    Region source_;
    std::array<int, 3> corner_{}; ///< the whole result's first pixel, from the apex
    ImageShape wholeResult_;
    Region made_;
};

} // namespace gridlens
