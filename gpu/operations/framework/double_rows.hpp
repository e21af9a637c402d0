#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

// Rows as doubles, so that a CPU reference is written once for all sample types.
namespace gridlens {

/// Integers round half to even and clamp, and NaN gives 0.
template <typename Sample>
Sample nearestSample(double value) {
    if constexpr (std::is_integral_v<Sample>) {
        constexpr double white = std::numeric_limits<Sample>::max();
        return std::isnan(value) ? Sample{0} : static_cast<Sample>(std::rint(std::clamp(value, 0.0, white)));
    } else {
        return static_cast<Sample>(value);
    }
}

/// The order of kernels/common/order.cl: NaN is greater than any number, and minus zero less than zero.
inline bool isLesser(double a, double b) {
    return a < b || (a == b ? std::signbit(a) && !std::signbit(b) : std::isnan(b) && !std::isnan(a));
}

/// The value with the one NaN that a key gives back.
inline double withPlainNan(double value) {
    return std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value;
}

using DoubleRow = std::vector<double>;

/// Reads an image's rows, and keeps those that a filter window needs as it moves down.
class DoubleRows {
public:
    /// Each row has its edge pixels repeated `radiusX` times. `premultiplied` multiplies colour by alpha.
    explicit DoubleRows(HostImage image, int radiusX = 0, int radiusY = 0, bool premultiplied = false);

    /// Row `y` of slice `z`; beyond the top and the bottom, the edge row. The reference is valid until a row
    /// 2 × radiusY + 1 away is read.
    const DoubleRow& row(int y, int z);

private:
    struct Kept {
        int number = -1; ///< z × height + y of the row that is kept
        DoubleRow samples;
    };

    void read(int y, int z, DoubleRow& samples) const;

    HostImage image_;
    int radiusX_;
    bool premultiplied_;
    std::vector<Kept> kept_;
};

/// Calls `make(y, z, row)` with a row of zeros for each row of `output`, and stores the nearest samples.
void fillRows(HostImage& output, const Progress& progress,
              const std::function<void(int, int, DoubleRow&)>& make);

/// Divides the colour of each RGBA pixel by its alpha. Where that is 0, the colour is 0.
void unpremultiply(DoubleRow& row);

/// Adds `weight` times the samples of `row`, from `first` on, to `sums`.
void addWeighed(DoubleRow& sums, double weight, const DoubleRow& row, std::size_t first = 0);

} // namespace gridlens
