#include "app/gui/theme.hpp"

#include "app/widgets/colours.hpp"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>

#include <map>

namespace gridlens {
namespace {

QPalette makePalette(bool dark) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor window = pick(0xF3F5F8, 0x23272F);
    const QColor base = pick(0xFFFFFF, 0x2C313B);
    const QColor text = pick(0x1A2130, 0xE8EBF0);
    QPalette palette(base, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Mid, pick(0xD3D9E2, 0x414856));
    palette.setColor(QPalette::Highlight, pick(0x0B66CB, 0x69AEFF));
    palette.setColor(QPalette::HighlightedText, pick(0xFFFFFF, 0x10151E));
    palette.setColor(QPalette::PlaceholderText, quietText(palette));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(base, text, 0.4));
    }
    return palette;
}

QString makeStyleSheet(const QPalette& palette) {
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
        {"window", palette.color(QPalette::Window)},
    };
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : colours) {
        sheet.replace("@" + name, colour.name());
    }
    return sheet;
}

/// Returns whether the desktop is dark, which can no longer be told once the palette is ours.
bool takeOverStyle() {
    const bool dark = isDark(QApplication::palette());
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter")) {
        font.setFamily("Inter");
    }
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    return dark;
}

} // namespace

void applyTheme(const QString& name) {
    static const bool desktopIsDark = takeOverStyle();
    const QPalette palette = makePalette(name == "dark" || (name != "light" && desktopIsDark));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(makeStyleSheet(palette));
}

} // namespace gridlens
