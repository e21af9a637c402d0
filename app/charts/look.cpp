#include "app/charts/look.hpp"

#include <QFontInfo>

namespace gridlens {
namespace {

Look withDefaultFont(const Look& look) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(13);
    return look.withFont(font);
}

} // namespace

Look Look::light() {
    return withDefaultFont({{}, 0xFFFFFF, 0x1A2130, 0x59657A, 0x0B66CB, 0xA85F00});
}

Look Look::dark() {
    return withDefaultFont({{}, 0x2C313B, 0xE8EBF0, 0x9CA6B6, 0x69AEFF, 0xF2B04E});
}

Look Look::withFont(const QFont& screenFont) const {
    Look look = *this;
    look.font = screenFont;
    look.font.setPixelSize(std::max(QFontInfo(screenFont).pixelSize(), 10));
    look.font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures and kerning would take most of a repaint's time. Scripts that need shaping still get it.
    look.font.setStyleStrategy(QFont::PreferNoShaping);
    return look;
}

} // namespace gridlens
