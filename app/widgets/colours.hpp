#pragma once

#include "app/charts/look.hpp"

#include <QPalette>

// Colours that follow from the palette, so that a widget suits any theme.
namespace gridlens {

inline bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

/// Whether the palette is pure black on pure white, or the reverse.
inline bool isHighContrast(const QPalette& palette) {
    return std::abs(palette.color(QPalette::Window).lightness() -
                    palette.color(QPalette::WindowText).lightness()) == 255;
}

inline QColor quietText(const QPalette& palette) {
    if (isHighContrast(palette)) {
        return isDark(palette) ? QColor(0xD5DBE5) : QColor(0x2B3442);
    }
    return isDark(palette) ? QColor(0x9CA6B6) : QColor(0x59657A);
}

inline QColor goodColour(const QPalette& palette) {
    return isDark(palette) ? QColor(0x55CB8C) : QColor(0x157A4A);
}

inline QColor warningColour(const QPalette& palette) {
    return isDark(palette) ? QColor(0xF2B04E) : QColor(0xA85F00);
}

inline QColor badColour(const QPalette& palette) {
    return isDark(palette) ? QColor(0xFF8A80) : QColor(0xBF2A24);
}

} // namespace gridlens
