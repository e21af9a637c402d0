#include "gpu/samples/lettering.hpp"

#include <cmath>
#include <map>
#include <numbers>

namespace gridlens {
namespace {

using Path = std::vector<Point>;

/// Part of an ellipse. `from` and `to` are in degrees, clockwise from the right.
Path arc(Point centre, float radiusX, float radiusY, float from, float to) {
    constexpr int segments = 28;
    Path path;
    for (int i = 0; i <= segments; ++i) {
        const float angle =
            std::lerp(from, to, static_cast<float>(i) / segments) * std::numbers::pi_v<float> / 180;
        path.push_back({centre.x + radiusX * std::cos(angle), centre.y + radiusY * std::sin(angle)});
    }
    return path;
}

/// A letter, ten units high.
struct Glyph {
    float width;
    std::vector<Path> paths;
};

const std::map<char, Glyph>& glyphs() {
    static const Path stem{{0, 0}, {0, 10}};
    static const Path bowlEdges{{3.4F, 0}, {0, 0}, {0, 5.4F}, {3.4F, 5.4F}};
    static const Path bowl = arc({3.4F, 2.7F}, 2.7F, 2.7F, -90, 90);
    static const std::map<char, Glyph> table{
        {' ', {3, {}}},
        {'C', {8, {arc({4.7F, 5}, 4.7F, 5, 45, 315)}}},
        {'D', {7.6F, {{{2.8F, 0}, {0, 0}, {0, 10}, {2.8F, 10}}, arc({2.8F, 5}, 4.8F, 5, -90, 90)}}},
        {'E', {5.8F, {{{5.8F, 0}, {0, 0}, {0, 10}, {5.8F, 10}}, {{0, 5}, {5, 5}}}}},
        {'G', {9.4F, {arc({4.7F, 5}, 4.7F, 5, 4, 315), {{9.39F, 5.35F}, {5.4F, 5.35F}}}}},
        {'I', {0, {stem}}},
        {'K', {6.4F, {stem, {{6, 0}, {0, 6.2F}}, {{2, 4.2F}, {6.4F, 10}}}}},
        {'L', {5.2F, {{{0, 0}, {0, 10}, {5.4F, 10}}}}},
        {'M', {9, {{{0, 10}, {0, 0}, {4.5F, 7.5F}, {9, 0}, {9, 10}}}}},
        {'N', {7.2F, {{{0, 10}, {0, 0}, {7.2F, 10}, {7.2F, 0}}}}},
        {'O', {9.4F, {arc({4.7F, 5}, 4.7F, 5, 0, 360)}}},
        {'P', {6.1F, {stem, bowlEdges, bowl}}},
        {'R', {6.3F, {stem, bowlEdges, bowl, {{3.2F, 5.4F}, {6.3F, 10}}}}},
        {'S', {6.2F, {arc({3.1F, 2.45F}, 2.9F, 2.45F, 90, 330), arc({3.1F, 7.45F}, 3.1F, 2.55F, -90, 155)}}},
        {'T', {7, {{{0, 0}, {7, 0}}, {{3.5F, 0}, {3.5F, 10}}}}},
        {'W', {11, {{{0, 0}, {2.7F, 10}, {5.5F, 1}, {8.3F, 10}, {11, 0}}}}},
        {'X', {7, {{{0, 0}, {7, 10}}, {{7, 0}, {0, 10}}}}},
        {'-', {3.5F, {{{0, 5.5F}, {3.5F, 5.5F}}}}},
    };
    return table;
}

} // namespace

std::vector<Stroke> letter(std::string_view text, Point topLeft, float height) {
    constexpr float spacing = 3.4F;
    const float unit = height / 10;
    std::vector<Stroke> strokes;
    for (const char character : text) {
        const Glyph& glyph = glyphs().at(character);
        const auto place = [&](Point point) {
            return Point{topLeft.x + point.x * unit, topLeft.y + point.y * unit};
        };
        for (const Path& path : glyph.paths) {
            for (std::size_t i = 1; i < path.size(); ++i) {
                strokes.push_back({place(path[i - 1]), place(path[i])});
            }
        }
        topLeft.x += (glyph.width + spacing) * unit;
    }
    return strokes;
}

} // namespace gridlens
