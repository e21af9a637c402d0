#include "app/widgets/image/resample.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

QRgb* rowOf(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

void enlarge(const DisplayLayer& layer, const Placement& placement, const QRect& area, QImage& image) {
    const auto nearest = [](int screen, double origin, double scale, int limit) {
        return static_cast<int>(std::clamp((screen + 0.5 - origin) / scale, 0.0, limit - 1.0));
    };
    std::vector<int> columns(area.width());
    for (int x = 0; x < area.width(); ++x) {
        columns[x] = nearest(area.x() + x, placement.origin.x(), placement.scaleX(), layer.size().width());
    }
    std::vector<QRgb> source(columns.back() - columns.front() + 1);
    int loaded = -1;
    for (int y = 0; y < area.height(); ++y) {
        const int row =
            nearest(area.y() + y, placement.origin.y(), placement.scaleY(), layer.size().height());
        if (std::exchange(loaded, row) != row) {
            layer.read(0, columns.front(), row, source);
        }
        std::ranges::transform(columns, rowOf(image, y),
                               [&](int column) { return source[column - columns.front()]; });
    }
}

/// A tent filter over the source pixels of one screen pixel. A DisplayLayer level is less than twice as fine
/// as the screen, so four pixels suffice.
struct Taps {
    static constexpr int count = 4;
    std::array<int, count> index{};
    std::array<float, count> weight{};

    Taps(double screen, double scale, int limit) {
        const double centre = std::clamp((screen + 0.5) / scale - 0.5, 0.0, limit - 1.0);
        const int first = static_cast<int>(centre) - 1;
        float total = 0;
        for (int i = 0; i < count; ++i) {
            index[i] = std::clamp(first + i, 0, limit - 1);
            weight[i] =
                static_cast<float>(std::max(1 - std::abs(first + i - centre) * std::min(scale, 1.0), 0.0));
            total += weight[i];
        }
        for (float& each : weight) {
            each /= total;
        }
    }
};

void reduce(const DisplayLayer& layer, int level, const Placement& placement, const QRect& area,
            QImage& image) {
    const QSize size = layer.size(level);
    std::vector<Taps> columns;
    columns.reserve(area.width());
    for (int x = 0; x < area.width(); ++x) {
        columns.emplace_back(area.x() + x - placement.origin.x(), std::ldexp(placement.scaleX(), level),
                             size.width());
    }
    const int left = columns.front().index.front();
    std::vector<QRgb> source(columns.back().index.back() - left + 1);
    const auto* sourceBytes = reinterpret_cast<const std::uint8_t*>(source.data());
    std::vector<float> blended(4 * source.size());
    for (int y = 0; y < area.height(); ++y) {
        const Taps rows(area.y() + y - placement.origin.y(), std::ldexp(placement.scaleY(), level),
                        size.height());
        std::ranges::fill(blended, 0);
        for (int tap = 0; tap < Taps::count; ++tap) {
            layer.read(level, left, rows.index[tap], source);
            for (std::size_t i = 0; i < blended.size(); ++i) {
                blended[i] += rows.weight[tap] * static_cast<float>(sourceBytes[i]);
            }
        }
        std::uint8_t* next = image.scanLine(y);
        for (const Taps& taps : columns) {
            std::array<float, 4> sum{0.5F, 0.5F, 0.5F, 0.5F};
            for (int tap = 0; tap < Taps::count; ++tap) {
                const std::size_t pixel = taps.index[tap] - left;
                for (std::size_t c = 0; c < sum.size(); ++c) {
                    sum[c] += taps.weight[tap] * blended[4 * pixel + c];
                }
            }
            next = std::ranges::transform(sum, next, [](float value) {
                       return static_cast<std::uint8_t>(value);
                   }).out;
        }
    }
}

} // namespace

QImage resample(DisplayLayer& layer, const Placement& placement, const QRect& area,
                const Progress& progress) {
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return image;
    }
    if (placement.scale >= 1) {
        enlarge(layer, placement, area, image);
    } else {
        const int level = static_cast<int>(std::floor(std::log2(1 / placement.scale)));
        layer.prepare(level, progress);
        reduce(layer, level, placement, area, image);
    }
    layer.profile().toSrgb(image);
    return image;
}

} // namespace gridlens
