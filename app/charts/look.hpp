#pragma once

#include <QColor>
#include <QFont>

namespace gridlens {

inline QColor blend(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

/// The font and colours of every chart. Blue, orange and gray stay apart in each kind of colour blindness.
struct Look {
    QFont font; ///< sized in pixels and unhinted, so that a text is equally wide on a screen and in a file
    QColor background;
    QColor text;
    QColor quiet;
    QColor accent;
    QColor reference; ///< for what the device is compared with: the floor, plain C++, the driver's choice
    bool hasHeading = true; ///< false on a slide, whose own lines give the conditions

    static Look light();
    static Look dark();

    /// This look with another font, at the size that the font has on the screen.
    Look withFont(const QFont& screenFont) const;
    /// A blend from the background at 0 to the quiet text's colour at 1.
    QColor shade(double share) const { return blend(background, quiet, share); }
    QColor tint(double share) const { return blend(background, accent, share); }
};

} // namespace gridlens
