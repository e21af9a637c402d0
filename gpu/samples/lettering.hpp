#pragma once

#include <string_view>
#include <vector>

namespace gridlens {

struct Point {
    float x = 0;
    float y = 0;
};

struct Stroke {
    Point from;
    Point to;
};

/// The pen strokes of a line of capitals, so that the card needs no font. Only the card's letters exist.
std::vector<Stroke> letter(std::string_view text, Point topLeft, float height);

} // namespace gridlens
