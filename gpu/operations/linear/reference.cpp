#include "gpu/operations/linear/reference.hpp"

#include <algorithm>
#include <vector>

namespace gridlens {
namespace {

/// Sums filter windows by columns first, or radius 64 would take an hour on a photograph. Integer sums slide;
/// float sums start afresh, because a NaN or a huge value cannot be subtracted out again.
template <typename Sample>
class WindowMeans {
public:
    WindowMeans(const HostImage& input, int radius, bool weighted)
        : input_(input), shape_(input.shape()), radius_(radius), weighted_(weighted),
          channels_(shape_.format.channels), samples_(shape_.width * channels_),
          columns_((shape_.width + 2 * radius) * channels_), windows_(samples_) {}

    /// Rows must be asked for from the top of each slice down.
    void makeRow(int y, int z, Sample* row) {
        sumColumns(y, z);
        sumWindows();
        const Sum taps = static_cast<Sum>(2 * radius_ + 1) * (2 * radius_ + 1);
        for (std::size_t i = 0; i < samples_; ++i) {
            const Sum divisor = isWeighted(i) ? windows_[i | 3] : taps;
            if (divisor == 0) {
                row[i] = 0;
            } else if constexpr (slides) {
                row[i] = static_cast<Sample>((2 * windows_[i] + divisor) / (2 * divisor));
            } else {
                row[i] = static_cast<Sample>(windows_[i] / divisor);
            }
        }
    }

private:
    static constexpr bool slides = std::is_integral_v<Sample>;
    using Sum = std::conditional_t<slides, std::int64_t, double>;

    bool isWeighted(std::size_t sample) const { return weighted_ && sample % 4 != 3; }

    void addRow(int y, int z, Sum sign) {
        const auto* row = input_.row<Sample>(std::clamp(y, 0, shape_.height - 1), z);
        Sum* inner = columns_.data() + radius_ * channels_;
        for (std::size_t i = 0; i < samples_; ++i) {
            inner[i] += isWeighted(i) ? sign * row[i] * row[i | 3] : sign * row[i];
        }
    }

    void sumColumns(int y, int z) {
        if (slides && y > 0) {
            addRow(y + radius_, z, 1);
            addRow(y - radius_ - 1, z, -1);
        } else {
            std::ranges::fill(columns_, 0);
            for (int dy = -radius_; dy <= radius_; ++dy) {
                addRow(y + dy, z, 1);
            }
        }
        const std::size_t margin = radius_ * channels_;
        for (std::size_t i = 0; i < margin; ++i) {
            columns_[i] = columns_[margin + i % channels_];
            columns_[margin + samples_ + i] = columns_[margin + samples_ - channels_ + i % channels_];
        }
    }

    void sumWindows() {
        const std::size_t reach = channels_ * 2 * radius_;
        const std::size_t afresh = slides ? channels_ : samples_;
        std::fill_n(windows_.begin(), afresh, 0);
        for (std::size_t offset = 0; offset <= reach; offset += channels_) {
            for (std::size_t i = 0; i < afresh; ++i) {
                windows_[i] += columns_[i + offset];
            }
        }
        for (std::size_t i = afresh; i < samples_; ++i) {
            windows_[i] = windows_[i - channels_] + columns_[i + reach] - columns_[i - channels_];
        }
    }

    HostImage input_;
    ImageShape shape_;
    int radius_;
    bool weighted_;
    std::size_t channels_;
    std::size_t samples_;
    std::vector<Sum> columns_; ///< a row of column sums, with those at the edges repeated `radius` times
    std::vector<Sum> windows_;
};

} // namespace

void linearReference(const HostImage& input, HostImage& output, int radius, bool weighted,
                     const Progress& progress) {
    const ImageShape shape = input.shape();
    withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        WindowMeans<Sample> means(input, radius, weighted);
        for (int z = 0; z < shape.depth; ++z) {
            for (int y = 0; y < shape.height; ++y) {
                progress.advance(z * shape.height + y, shape.depth * shape.height);
                means.makeRow(y, z, output.writableRow<Sample>(y, z));
            }
        }
    });
}

} // namespace gridlens
