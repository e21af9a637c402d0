#include "gpu/samples/card.hpp"

#include "gpu/samples/lettering.hpp"
#include "gpu/samples/painting.hpp"

#include <cmath>

namespace gridlens {
namespace {

// The card is drawn on a sheet of 16 × 9 units, stretched to the image.
constexpr Point sheet{16, 9};
constexpr Colour paper = Colour::hex(0xFFF8EE);

struct Box {
    float left;
    float top;
    float right;
    float bottom;
};

float length(float x, float y) {
    return std::sqrt(x * x + y * y);
}

/// The distance to a box with rounded corners; negative inside it.
float distanceToBox(Point point, const Box& box, float rounding) {
    const float x = std::max(box.left - point.x, point.x - box.right) + rounding;
    const float y = std::max(box.top - point.y, point.y - box.bottom) + rounding;
    return length(std::max(x, 0.0F), std::max(y, 0.0F)) + std::min(std::max(x, y), 0.0F) - rounding;
}

float distanceToStroke(Point point, const Stroke& stroke) {
    const Point along{stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const Point away{point.x - stroke.from.x, point.y - stroke.from.y};
    const float t = std::clamp(
        (away.x * along.x + away.y * along.y) / (along.x * along.x + along.y * along.y), 0.0F, 1.0F);
    return length(away.x - t * along.x, away.y - t * along.y);
}

struct Ridge {
    Colour crest;
    Colour foot;
    float level;
    std::vector<float> heights; ///< the crest's y in each column of the image
    float highest = sheet.y;
};

struct Text {
    std::vector<Stroke> strokes;
    float pen;
};

class Card {
public:
    explicit Card(const ImageShape& shape)
        : shape_(shape),
          pixel_{sheet.x / static_cast<float>(shape.width), sheet.y / static_cast<float>(shape.height)},
          softness_(std::max(pixel_.x, pixel_.y)), ink_(shape.width) {
        addRidge(0xB9527A, 0xE58A78, 5.15F, 0.4F);
        addRidge(0x75386F, 0xA9557B, 5.75F, 2.9F);
        addRidge(0x3C2659, 0x5E3769, 6.35F, 5.3F);
        addRidge(0x171736, 0x101226, 6.95F, 7.2F);
        texts_.push_back({letter("GRIDLENS", {0.95F, 1.0F}, 1.0F), 0.075F});
        float top = 2.5F;
        for (const float height : {0.24F, 0.12F, 0.06F, 0.03F}) {
            texts_.push_back({letter("ONE PIXEL PER WORK-ITEM", {0.92F, top}, height), height * 0.06F});
            top += height + 0.16F;
        }
    }

    void paintRow(int y, int z, std::span<Colour> row) {
        row_ = row;
        y_ = (static_cast<float>(y) + 0.5F) * pixel_.y;
        paintSky({11.3F, 3.9F + 1.6F * static_cast<float>(z) / static_cast<float>(shape_.depth)});
        paintRidges();
        paintCharts(y);
        paintText();
        if (shape_.format.hasAlpha()) {
            across({0, 0, sheet.x, sheet.y}, [&](int x, Point point) {
                row_[x].alpha =
                    std::clamp(-distanceToBox(point, {0, 0, sheet.x, sheet.y}, 0.9F) / 0.25F, 0.0F, 1.0F);
            });
        }
    }

private:
    void addRidge(unsigned crest, unsigned foot, float level, float phase) {
        Ridge ridge{Colour::hex(crest), Colour::hex(foot), level, std::vector<float>(shape_.width)};
        for (int x = 0; x < shape_.width; ++x) {
            float height = level + 0.55F;
            float frequency = 0.37F;
            for (int octave = 0; octave < 7; ++octave, frequency *= 2.13F) {
                const float wave =
                    std::sin(static_cast<float>(x) * pixel_.x * frequency + phase * (1 + frequency));
                height -= (1 - std::abs(wave)) * 0.27F / frequency;
            }
            ridge.heights[x] = height;
            ridge.highest = std::min(ridge.highest, height);
        }
        ridges_.push_back(std::move(ridge));
    }

    float coverage(float distance) const { return std::clamp(0.5F - distance / softness_, 0.0F, 1.0F); }

    /// Visits the pixels of the current row that touch a box.
    template <typename Visit>
    void across(const Box& box, const Visit& visit) const {
        if (y_ < box.top - softness_ || y_ > box.bottom + softness_) {
            return;
        }
        const int last = std::min(static_cast<int>(box.right / pixel_.x) + 1, shape_.width - 1);
        for (int x = std::max(static_cast<int>(box.left / pixel_.x) - 1, 0); x <= last; ++x) {
            visit(x, Point{(static_cast<float>(x) + 0.5F) * pixel_.x, y_});
        }
    }

    template <typename Shade>
    void fill(const Box& box, float rounding, const Shade& shade) {
        across(box, [&](int x, Point point) {
            row_[x] = mix(row_[x], shade(x, point), coverage(distanceToBox(point, box, rounding)));
        });
    }

    void paintSky(Point sun) {
        const Colour upper = mix(Colour::hex(0x12204D), Colour::hex(0x6A3D86), y_ / 3);
        const Colour sky = mix(mix(upper, Colour::hex(0xF0727A), (y_ - 2.4F) / 2.2F), Colour::hex(0xFFC07A),
                               (y_ - 4.2F) / 1.4F);
        across({0, 0, sheet.x, sheet.y}, [&](int x, Point point) {
            const float distance = length(point.x - sun.x, point.y - sun.y) - 1.05F;
            const Colour glowing = mix(sky, Colour::hex(0xFFC98A),
                                       0.62F / (1 + 1.3F * std::max(distance, 0.0F) * (1 + 0.3F * distance)));
            row_[x] =
                distance > softness_ ? glowing : mix(glowing, Colour::hex(0xFFF3D1), coverage(distance));
        });
    }

    void paintRidges() {
        for (const Ridge& ridge : ridges_) {
            const Colour colour = mix(ridge.crest, ridge.foot, (y_ - ridge.level + 0.4F) / 1.3F);
            across({0, ridge.highest, sheet.x, sheet.y}, [&](int x, Point) {
                const float depth = y_ - ridge.heights[x];
                row_[x] = depth > softness_ ? colour : mix(row_[x], colour, coverage(-depth));
            });
        }
    }

    void paintCharts(int y) {
        float left = 0.9F;
        for (const unsigned swatch :
             {0xE5383BU, 0xFF9F1CU, 0xFFE14DU, 0x2DC653U, 0x1FC8DBU, 0x2563EBU, 0xC13BD6U}) {
            fill({left, 7.55F, left + 0.62F, 8.4F}, 0.1F, [&](int, Point) { return Colour::hex(swatch); });
            left += 0.72F;
        }
        fill({6.3F, 7.55F, 10.7F, 8.4F}, 0.1F, [](int, Point point) {
            const float level = (point.x - 6.3F) / 4.4F;
            return Colour::gray(point.y < 7.975F ? level : std::floor(level * 11) / 10);
        });
        // Lines of exactly 16, 8, 4, 2 and 1 pixels, at any size of the card.
        fill({11.1F, 7.55F, 15.1F, 8.4F}, 0.1F, [y](int x, Point point) {
            const int width = 16 >> std::clamp(static_cast<int>((point.x - 11.1F) / 0.8F), 0, 4);
            return Colour::gray(static_cast<float>((point.y < 7.975F ? x : y) / width % 2));
        });
        // The rings of the zone plate get as fine as four pixels at its rim.
        constexpr Point centre{14.2F, 1.75F};
        constexpr float radius = 0.9F;
        fill({centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius}, radius,
             [&](int, Point point) {
                 const float distance = length(point.x - centre.x, point.y - centre.y);
                 return mix(Colour::hex(0x12204D), paper,
                            0.5F + 0.5F * std::cos(0.785F * distance * distance / (radius * softness_)));
             });
    }

    /// Strokes overlap at their joints, so their coverage is gathered before any is painted.
    void paintText() {
        constexpr Box block{0, 0.8F, 9, 3.7F};
        across(block, [&](int x, Point) { ink_[x] = 0; });
        for (const Text& text : texts_) {
            for (const Stroke& stroke : text.strokes) {
                const auto [left, right] = std::minmax(stroke.from.x, stroke.to.x);
                const auto [top, bottom] = std::minmax(stroke.from.y, stroke.to.y);
                across({left - text.pen, top - text.pen, right + text.pen, bottom + text.pen},
                       [&](int x, Point point) {
                           ink_[x] = std::max(ink_[x], coverage(distanceToStroke(point, stroke) - text.pen));
                       });
            }
        }
        across(block, [&](int x, Point) { row_[x] = mix(row_[x], paper, ink_[x]); });
    }

    ImageShape shape_;
    Point pixel_;
    float softness_; ///< the width of an antialiased edge
    std::vector<Ridge> ridges_;
    std::vector<Text> texts_;
    std::vector<float> ink_;
    std::span<Colour> row_;
    float y_ = 0;
};

} // namespace

void paintCard(HostImage& image, const Progress& progress) {
    Card card(image.shape());
    paintRows(image, progress, [&](int y, int z, std::span<Colour> row) { card.paintRow(y, z, row); });
}

} // namespace gridlens
