#pragma once

#include "app/charts/look.hpp"
#include "app/charts/scene.hpp"

namespace gridlens {

enum class Symbol {
    Square,
    Frame,
    Circle,
    Dot,
    Ring,
    Diamond,
    Triangle,
    Star,
    Pin,
    Cross,
    Corner,
    Line,
    Dashes,
    Whisker
};

/// One entry of a legend.
struct Key {
    Symbol symbol;
    QColor colour;
    QString text;
};

struct TextStyle {
    QFont font;
    QColor colour;

    TextStyle in(const QColor& other) const { return {font, other}; }
    TextStyle bold() const;
    TextStyle sized(int pixels) const;
    double width(const QString& text) const;
};

/// Builds a Scene from the parts that all charts share.
class Sketch {
public:
    static constexpr double margin = 12;
    static constexpr double gap = 8;

    Sketch(QSizeF size, Look chartLook);

    const Look look;
    const TextStyle normal;
    const TextStyle small; ///< in the quiet colour, for axes and legends
    Scene scene;

    double right() const { return scene.size.width() - margin; }
    double lineHeight() const { return look.font.pixelSize() + 7; }
    /// The least distance between two ticks of a horizontal time axis.
    double tickRoom() const { return look.font.pixelSize() * 5.5; }

    /// Adds one line of text, and returns its box. `anchor` is at half the text's height, on the side that
    /// `align` names. A text wider than `room` is shortened in its middle.
    QRectF text(QPointF anchor, Qt::Alignment align, const QString& words, const TextStyle& style,
                double room = 1e6);
    /// Adds left-aligned text on a patch of background, which keeps lines out of it.
    QRectF clearText(QPointF anchor, const QString& words, const TextStyle& style);
    /// Adds text that wraps between the margins, and returns its bottom.
    double paragraph(double top, const QString& words, const TextStyle& style, Qt::Alignment align);
    void box(const QRectF& area, const QColor& fill, double radius = 0);
    void outline(const QRectF& area, const QColor& colour, double width, double radius);
    void line(const QPolygonF& points, const QColor& colour, double width,
              Qt::PenStyle style = Qt::SolidLine);
    void symbol(Symbol kind, QPointF centre, double radius, const QColor& colour);

    /// A title with a legend on its right, or below it where both do not fit. Returns its bottom.
    double heading(double top, const QString& words, const std::vector<Key>& keys);
    double keyWidth(const Key& entry) const;
    void key(QPointF leftCentre, const Key& entry);

    /// The area for a plot from `top` down, less a line for labels. The scene grows if that is too little.
    QRectF plotBelow(double top);
    /// The grid of a horizontal time axis.
    void timeGrid(const Scale& scale, double top, double bottom);
    void timeLabels(const Scale& scale, double top);
    /// Adds a vertical time axis with its grid. Its labels take their room from the left of `plot`.
    Scale timeAxis(Spacing spacing, const Range& times, QRectF& plot);
    /// Adds labels centred under their places, leaving out any that would touch the one before it.
    void axisLabels(const std::vector<std::pair<double, QString>>& labels, double top,
                    const TextStyle& style);

    /// Moves the marks from index `firstMark` on into a Scene::Band.
    void makeBand(std::size_t firstMark, double top, double bottom, double travel);
    /// The scene of a chart with nothing to show yet.
    static Scene notice(QSizeF size, const Look& look, const QString& words);
};

} // namespace gridlens
