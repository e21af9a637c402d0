#include "app/gui/window/theme.hpp"

#include "app/widgets/colours.hpp"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>

#include <map>

namespace gridlens {
namespace {

QPalette makePalette(bool dark, bool highContrast) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor window = highContrast ? pick(0xFFFFFF, 0x000000) : pick(0xF3F5F8, 0x23272F);
    const QColor base = highContrast ? window : pick(0xFFFFFF, 0x2C313B);
    const QColor text = highContrast ? pick(0x000000, 0xFFFFFF) : pick(0x1A2130, 0xE8EBF0);
    QPalette palette(base, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Mid, highContrast ? pick(0x8590A3, 0x77839A) : pick(0xD3D9E2, 0x414856));
    palette.setColor(QPalette::Highlight, highContrast ? pick(0x004CA8, 0x8CC4FF) : pick(0x0B66CB, 0x69AEFF));
    palette.setColor(QPalette::Link, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::HighlightedText, pick(0xFFFFFF, 0x10151E));
    palette.setColor(QPalette::PlaceholderText, quietText(palette));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(base, text, 0.4));
    }
    return palette;
}

QString makeStyleSheet(const QPalette& palette, double controlPoints, double points) {
    const QColor base = palette.color(QPalette::Base);
    const QColor accent = palette.color(QPalette::Highlight);
    const QColor border = palette.color(QPalette::Mid);
    const std::map<QString, QColor> colours{
        {"accent", accent},
        {"alarm", blend(base, badColour(palette), 0.12)},
        {"bad", badColour(palette)},
        {"base", base},
        {"border", border},
        {"disabled", palette.color(QPalette::Disabled, QPalette::Text)},
        {"good", goodColour(palette)},
        {"quiet", quietText(palette)},
        {"strongBorder", blend(border, quietText(palette), 0.5)},
        {"text", palette.color(QPalette::Text)},
        {"tint", blend(base, accent, 0.12)},
        {"warning", warningColour(palette)},
        {"onAccent", palette.color(QPalette::HighlightedText)},
        {"hover", blend(palette.color(QPalette::Window), quietText(palette), 0.16)},
        {"window", palette.color(QPalette::Window)},
    };
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : colours) {
        sheet.replace("@" + name, colour.name());
    }
    for (const auto& [name, size] :
         {std::pair{"@controlSize", controlPoints}, std::pair{"@headingSize", points * 0.9},
          std::pair{"@captionSize", std::max(controlPoints, points * 0.9)},
          std::pair{"@figureSize", points * 2}}) {
        sheet.replace(name, QString::number(size) + "pt");
    }
    return sheet;
}

/// Returns whether the desktop is dark, which can no longer be told once the palette is ours.
bool takeOverStyle() {
    const bool dark = isDark(QApplication::palette());
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    // Left to itself, a system that is not Chinese may fall back on Japanese forms of the characters.
    font.setFamilies({QFontDatabase::hasFamily("Inter") ? "Inter" : font.family(), "Noto Sans CJK SC",
                      "WenQuanYi Micro Hei"});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    return dark;
}

} // namespace

void applyTheme(const QString& name, bool presenting) {
    static const bool desktopIsDark = takeOverStyle();
    static const double usualPoints = QApplication::font().pointSizeF();
    constexpr double presentingPoints = 14;
    QFont font = QApplication::font();
    font.setPointSizeF(presenting ? std::max(presentingPoints, usualPoints) : usualPoints);
    QApplication::setFont(font);
    const QPalette palette = makePalette(name == "dark" || (name != "light" && desktopIsDark), presenting);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(makeStyleSheet(palette, usualPoints, font.pointSizeF()));
}

} // namespace gridlens
