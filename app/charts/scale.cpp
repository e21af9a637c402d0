#include "app/charts/scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridlens {
namespace {

constexpr double slack = 1e-9; // for the rounding of powers and quotients

double decadeOf(double value) {
    return std::pow(10, std::floor(std::log10(value) + slack));
}

double roundAbove(double value) {
    const double decade = decadeOf(value);
    constexpr std::array factors{1, 2, 5, 10};
    return decade * *std::ranges::find_if(factors, [&](int f) { return decade * f >= value * (1 - slack); });
}

double roundBelow(double value) {
    const double decade = decadeOf(value);
    constexpr std::array factors{5, 2, 1, 0};
    return decade *
           *std::ranges::find_if(factors, [&](int f) { return decade * f <= value * (1 + 10 * slack); });
}

double linearStep(const Scale& scale, double room) {
    return roundAbove(scale.values.length() / std::max(std::abs(scale.end - scale.start) / room, 1.0));
}

std::vector<double> linearTicks(const Scale& scale, double room) {
    const double step = linearStep(scale, room);
    std::vector<double> ticks;
    const auto last = std::llround(std::floor(scale.values.high / step + slack));
    for (auto i = std::llround(std::ceil(scale.values.low / step - slack)); i <= last; ++i) {
        ticks.push_back(static_cast<double>(i) * step);
    }
    return ticks;
}

std::vector<double> logarithmicTicks(const Scale& scale, double room) {
    const Range decades{std::log10(scale.values.low) - slack, std::log10(scale.values.high) + slack};
    const double perDecade = std::max(std::abs(scale.end - scale.start) / decades.length(), 1.0);
    const bool fine = perDecade * std::log10(2) >= room * 0.75; // such labels are short
    const int stride = static_cast<int>(std::ceil(room / perDecade));
    std::vector<double> ticks;
    for (int decade = static_cast<int>(std::floor(decades.low)); decade <= decades.high; ++decade) {
        for (const int factor : {1, 2, 5}) {
            if ((fine || (factor == 1 && decade % stride == 0)) &&
                decades.contains(decade + std::log10(factor))) {
                ticks.push_back(factor * std::pow(10, decade));
            }
        }
    }
    if (ticks.size() < 2 && std::abs(scale.end - scale.start) >= room) {
        return {scale.values.low, scale.values.high};
    }
    return ticks;
}

} // namespace

void Range::include(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
}

Range Range::zoomed(double factor, double anchor) const {
    return {anchor - (anchor - low) / factor, anchor + (high - anchor) / factor};
}

Range Range::atLeast(double least) const {
    return {low, std::max({high, low + least, low * (1 + 1e-10)})};
}

Range Range::keptInside(const Range& limits) const {
    if (length() >= limits.length()) {
        return limits;
    }
    return shifted(std::max(limits.low - low, 0.0) + std::min(limits.high - high, 0.0));
}

Scale Scale::covering(Spacing spacing, Range values, double start, double end, double tickRoom) {
    if (values.empty()) {
        values = {0, 1};
    }
    if (spacing == Spacing::Logarithmic) {
        // Nanoseconds and pixels are whole numbers, so the scale starts at 1 or above.
        const double low = roundBelow(std::max(values.low, 1.0));
        return {spacing, {low, roundAbove(std::max(values.high, low * 1.5))}, start, end};
    }
    if (values.length() < 1) {
        const double margin = std::max(values.high * 0.01, 1.0);
        values = {std::max(values.low - margin, 0.0), values.high + margin};
    }
    // Widening can ask for a longer step, whose multiples the ends must be too.
    values = values.atLeast(1);
    Scale scale{spacing, values, start, end};
    for (int pass = 0; pass < 2; ++pass) {
        const double step = linearStep(scale, tickRoom);
        scale.values = {std::floor(values.low / step + slack) * step,
                        std::ceil(values.high / step - slack) * step};
    }
    return scale;
}

double Scale::place(double value) const {
    value = std::clamp(value, values.low, values.high);
    const double share = spacing == Spacing::Linear
                             ? (value - values.low) / values.length()
                             : std::log(value / values.low) / std::log(values.high / values.low);
    return std::lerp(start, end, share);
}

double Scale::valueAt(double place) const {
    const double share = (place - start) / (end - start);
    return spacing == Spacing::Linear ? std::lerp(values.low, values.high, share)
                                      : values.low * std::pow(values.high / values.low, share);
}

std::vector<double> Scale::ticks(double room) const {
    return spacing == Spacing::Linear ? linearTicks(*this, room) : logarithmicTicks(*this, room);
}

QString Scale::timeLabel(double tick, double room) const {
    if (tick == 0) {
        return "0";
    }
    constexpr std::array units{"ns", "µs", "ms", "s"};
    const bool linear = spacing == Spacing::Linear;
    const int unit = std::clamp(static_cast<int>(std::log10(linear ? values.high : tick) / 3 + slack), 0, 3);
    const double step = linear ? linearStep(*this, room) : tick;
    const int decimals = std::max(3 * unit - static_cast<int>(std::floor(std::log10(step) + slack)), 0);
    return QString::number(tick / std::pow(1000, unit), 'f', decimals) + " " + units.at(unit);
}

} // namespace gridlens
