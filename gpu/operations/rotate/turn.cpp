#include "gpu/operations/rotate/turn.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridlens::rotate {

Turn::Turn(const Task& task) : from_(task.whole().input) {
    const double degrees = task.number("angle");
    if (std::fmod(degrees, 90) == 0) {
        quarters_ = static_cast<int>(degrees / 90) & 3;
    }
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    cosine_ = std::llround(cosine * one);
    sine_ = std::llround(sine * one);
    const auto side = [&](int along, int across) {
        return std::llround(std::ceil(std::abs(cosine) * along + std::abs(sine) * across - 1e-6));
    };
    to_ = from_.sizedAs(checkedShape(side(from_.width, from_.height), side(from_.height, from_.width),
                                     from_.depth, from_.format)
                            .bounds());
}

Turn::Place Turn::placeOf(int x, int y) const {
    const std::int64_t u = 2 * x + 1 - to_.width;
    const std::int64_t v = 2 * y + 1 - to_.height;
    return {cosine_ * u + sine_ * v + (std::int64_t{from_.width - 1} << 30),
            cosine_ * v - sine_ * u + (std::int64_t{from_.height - 1} << 30)};
}

Region Turn::sourceOf(const Region& result) const {
    const int right = result.x + result.width - 1;
    const int bottom = result.y + result.height - 1;
    const std::array corners{placeOf(result.x, result.y), placeOf(right, result.y), placeOf(result.x, bottom),
                             placeOf(right, bottom)};
    const auto span = [&](std::size_t axis, int size) {
        const auto [low, high] =
            std::ranges::minmax(corners, {}, [axis](const Place& place) { return place.at(axis); });
        const int first = std::clamp(static_cast<int>(low.at(axis) >> 31), 0, size - 1);
        return std::pair(
            first,
            std::clamp(static_cast<int>(high.at(axis) >> 31) + (quarters_ ? 0 : 1), 0, size - 1) - first + 1);
    };
    const auto [x, width] = span(0, from_.width);
    const auto [y, height] = span(1, from_.height);
    return {x, y, result.z, width, height, result.depth};
}

Region Turn::resultOf(const Region& source) const {
    Region part = source;
    for (int turn = 0; turn < quarters_.value(); ++turn) {
        const int height = turn % 2 == 0 ? from_.height : from_.width;
        part = {height - part.y - part.height, part.x, part.z, part.height, part.width, part.depth};
    }
    return part;
}

std::array<std::size_t, 2> Turn::boxAround(std::size_t width, std::size_t height) const {
    const auto side = [this](std::size_t along, std::size_t across) {
        return ((std::abs(cosine_) * (along - 1) + std::abs(sine_) * (across - 1)) >> 30) + 3;
    };
    return {side(width, height), side(height, width)};
}

Argument Turn::argument(const Region& source, const Region& result) const {
    return {"turn", Struct{"Turn",
                           {intArgument("cosine", cosine_), intArgument("sine", sine_),
                            intArgument("u", 2 * result.x + 1 - to_.width),
                            intArgument("v", 2 * result.y + 1 - to_.height),
                            intArgument("x", from_.width - 1 - 2 * source.x),
                            intArgument("y", from_.height - 1 - 2 * source.y)}}};
}

} // namespace gridlens::rotate
