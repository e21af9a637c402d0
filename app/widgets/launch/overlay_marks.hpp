#pragma once

// An overlay lies on any picture and on the view's dark backdrop, so its colours are the same in every
// theme, and all that is light has a dark edge.

#include "app/widgets/image/image_overlay.hpp"
#include "gpu/core/image.hpp"

#include <QColor>

namespace gridlens {

inline constexpr QRgb readMark = 0xFF4DD8FF;
inline constexpr QRgb writeMark = 0xFFFFD23F;
inline constexpr QRgb choiceMark = 0xFFFF6EC7;
inline constexpr QRgb idleMark = 0xFFFF8A50;
inline constexpr QRgb overlayText = 0xFFF2F4F8;
inline constexpr QRgb overlayGround = 0xFF10131A;

QColor seeThrough(QRgb colour, int alpha);
/// The width of lines: 1, or 2 with a large font.
int strokeOf(const QPainter& painter);
/// An image area on the screen: at least `least` wide and high, and cut to what Qt can draw.
QRectF onScreen(const ImageOverlay::Pane& pane, const QRectF& area, double least = 0);
void outline(QPainter& painter, const QRectF& box, QRgb colour, int fill = 0);
/// An arrow at the pane's edge, towards something beyond it.
void pointTowards(QPainter& painter, const QRectF& visible, QPointF target, QRgb colour);
/// Pixels too small to be seen get a ring, and those out of sight an arrow.
void markPixels(QPainter& painter, const ImageOverlay::Pane& pane, const std::vector<Region>& pixels,
                QRgb colour);

} // namespace gridlens
