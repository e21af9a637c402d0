#include "app/widgets/axis.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridlens {

Axis Axis::covering(double largest, int mostSteps) {
    if (largest <= 0) {
        return {};
    }
    const double least = largest / std::max(mostSteps, 1);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    constexpr std::array factors{1, 2, 5, 10, 20};
    const double step =
        decade * *std::ranges::find_if(factors, [&](int factor) { return decade * factor >= least; });
    return {std::ceil(largest / step) * step, step};
}

std::vector<double> Axis::ticks() const {
    std::vector<double> values(std::lround(end / step) + 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<double>(i) * step;
    }
    return values;
}

QString Axis::timeLabel(double tick) const {
    constexpr std::array units{"ns", "µs", "ms", "s"};
    const int unit = std::clamp(static_cast<int>(std::log10(end) / 3), 0, 3);
    const QString number = QString::number(tick / std::pow(1000, unit));
    return tick > end - step / 2 ? number + " " + units.at(unit) : number;
}

} // namespace gridlens
