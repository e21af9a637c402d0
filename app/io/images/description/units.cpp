#include "app/io/images/description/units.hpp"

#include <cmath>

namespace gridlens::io {
namespace {

constexpr double metresPerInch = 0.0254;

std::optional<double> factorOf(const QMap<QString, double>& units, const QString& unit) {
    return units.contains(unit) ? std::optional(units[unit]) : std::nullopt;
}

} // namespace

QString plainUnit(const QString& name) {
    static const QMap<QString, QString> spellings{
        {"um", "µm"},   {"μm", "µm"},       {"micron", "µm"}, {"microns", "µm"}, {"micrometer", "µm"},
        {"in", "inch"}, {"inches", "inch"}, {"meter", "m"},   {"pixel", ""},     {"pixels", ""}};
    return spellings.value(name.trimmed().toLower(), name.trimmed());
}

std::optional<double> metresIn(const QString& unit) {
    static const QMap<QString, double> lengths{{"km", 1e3},  {"m", 1},     {"inch", metresPerInch},
                                               {"cm", 1e-2}, {"mm", 1e-3}, {"µm", 1e-6},
                                               {"nm", 1e-9}, {"Å", 1e-10}, {"pm", 1e-12}};
    return factorOf(lengths, unit);
}

std::optional<double> secondsIn(const QString& unit) {
    static const QMap<QString, double> times{{"h", 3600},  {"hour", 3600}, {"min", 60},    {"s", 1},
                                             {"sec", 1},   {"ms", 1e-3},   {"msec", 1e-3}, {"µs", 1e-6},
                                             {"us", 1e-6}, {"ns", 1e-9}};
    return factorOf(times, unit);
}

double convertedLength(double length, const QString& from, const QString& to) {
    const std::optional<double> fromMetres = metresIn(from);
    const std::optional<double> toMetres = metresIn(to);
    return fromMetres && toMetres && from != to ? length * *fromMetres / *toMetres : length;
}

std::optional<PixelSize> sizeFromResolution(double x, double y, const QString& unit) {
    if (!std::isnormal(x) || !std::isnormal(y) || x < 0 || y < 0 || (unit.isEmpty() && x == y)) {
        return std::nullopt;
    }
    return PixelSize{.x = 1 / x, .y = 1 / y, .unit = unit};
}

std::optional<PixelSize> sizeFromPixelsPerMetre(std::uint32_t x, std::uint32_t y) {
    const auto dots = [](double perMetre) { return std::round(perMetre * metresPerInch); };
    const auto isWhole = [&](double perMetre) {
        return std::abs(dots(perMetre) / metresPerInch - perMetre) < 1;
    };
    constexpr std::uint32_t finestPrint = 400'000; // about 10,000 dots an inch
    if (std::max(x, y) > finestPrint) {
        return sizeFromResolution(x / 1e6, y / 1e6, "µm");
    }
    return isWhole(x) && isWhole(y) ? sizeFromResolution(dots(x), dots(y), "inch")
                                    : sizeFromResolution(x / 100.0, y / 100.0, "cm");
}

std::optional<std::array<std::uint32_t, 2>> takePixelsPerMetre(Description& description) {
    const PixelSize size = description.pixelSize.value_or(PixelSize());
    const double metres = metresIn(size.unit).value_or(NAN);
    std::array<std::uint32_t, 2> counts{};
    for (std::size_t axis = 0; axis < counts.size(); ++axis) {
        const double exact = 1 / (metres * (axis == 0 ? size.x : size.y));
        const bool fits = exact < INT32_MAX && std::abs(std::round(exact) - exact) < exact / 1000;
        if (!fits) {
            return std::nullopt;
        }
        counts[axis] = static_cast<std::uint32_t>(std::lround(exact));
    }
    description.pixelSize.reset();
    return counts;
}

std::array<std::uint32_t, 2> fractionOf(double value, std::uint32_t largest) {
    // The convergents of a continued fraction.
    std::array<double, 2> before{0, 1};
    std::array<double, 2> best{1, 0};
    for (double rest = value; best[1] == 0 || std::abs(best[0] / best[1] - value) > value * 1e-13;) {
        const double whole = std::floor(rest);
        const std::array next{whole * best[0] + before[0], whole * best[1] + before[1]};
        if (const bool fits = next[0] <= largest && next[1] <= largest; !fits) {
            break;
        }
        before = std::exchange(best, next);
        rest = 1 / (rest - whole);
    }
    return {static_cast<std::uint32_t>(best[0]), static_cast<std::uint32_t>(best[1])};
}

} // namespace gridlens::io
