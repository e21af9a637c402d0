#include "app/charts/sketch.hpp"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridlens {
namespace {

constexpr double keySymbolWidth = 18;
constexpr double keySpacing = 14;

/// The text without control characters, which would break a line or an SVG file.
QString printable(QString text) {
    for (QChar& letter : text) {
        const bool breaks = letter.category() == QChar::Other_Control || letter == QChar::LineSeparator ||
                            letter == QChar::ParagraphSeparator;
        if (breaks || letter.isNonCharacter()) {
            letter = ' ';
        }
    }
    return text;
}

/// About `kept` letters from both ends, with no surrogate pair cut in two.
QString shortened(const QString& text, qsizetype kept) {
    if (kept <= 0) {
        return {};
    }
    const QString head = text.left(kept / 2 - (text[kept / 2].isLowSurrogate() && kept > 1 ? 1 : 0));
    const QString tail = text.right(kept - kept / 2);
    return head.trimmed() + "…" + tail.mid(tail.front().isLowSurrogate() ? 1 : 0).trimmed();
}

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath star() {
    QPolygonF corners;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 1.3 : 0.55) + QPointF(0, 0.1);
    }
    return polygon(corners);
}

QPainterPath strokes(std::initializer_list<QLineF> lines) {
    QPainterPath path;
    for (const QLineF& line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    return path;
}

/// A symbol's outline around the origin, with a radius of about 1.
QPainterPath outlineOf(Symbol kind) {
    QPainterPath path;
    switch (kind) {
    case Symbol::Square:
    case Symbol::Frame:
        path.addRoundedRect(QRectF(-1, -1, 2, 2), 0.35, 0.35);
        break;
    case Symbol::Dot:
        path.addEllipse(QPointF(), 0.6, 0.6);
        break;
    case Symbol::Circle:
    case Symbol::Ring:
        path.addEllipse(QPointF(), 0.9, 0.9);
        break;
    case Symbol::Diamond:
        return polygon({{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}});
    case Symbol::Triangle:
        return polygon({{0, -1.2}, {1.15, 0.9}, {-1.15, 0.9}});
    case Symbol::Star:
        return star();
    case Symbol::Pin:
        return polygon({{-0.65, -1.2},
                        {0.65, -1.2},
                        {0.4, -0.85},
                        {0.45, -0.2},
                        {0.9, 0.35},
                        {0.16, 0.35},
                        {0, 1.4},
                        {-0.16, 0.35},
                        {-0.9, 0.35},
                        {-0.45, -0.2},
                        {-0.4, -0.85}});
    case Symbol::Corner:
        return polygon({{-1, -1}, {1, -1}, {1, 1}});
    case Symbol::Cross:
        return strokes({{-0.7, -0.7, 0.7, 0.7}, {-0.7, 0.7, 0.7, -0.7}});
    case Symbol::Line:
        return strokes({{-1.4, 0, 1.4, 0}});
    case Symbol::Dashes:
        return strokes({{-1.5, 0, -0.3, 0}, {0.3, 0, 1.5, 0}});
    case Symbol::Whisker:
        return strokes({{-1.2, 0, 1.2, 0}, {-1.2, -0.7, -1.2, 0.7}, {1.2, -0.7, 1.2, 0.7}});
    }
    return path;
}

QPen flatPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::FlatCap, Qt::RoundJoin};
}

} // namespace

TextStyle TextStyle::bold() const {
    TextStyle style = *this;
    style.font.setWeight(QFont::DemiBold);
    return style;
}

TextStyle TextStyle::sized(int pixels) const {
    TextStyle style = *this;
    style.font.setPixelSize(pixels);
    return style;
}

double TextStyle::width(const QString& text) const {
    return QFontMetricsF(font).horizontalAdvance(printable(text));
}

Sketch::Sketch(QSizeF size, Look chartLook)
    : look(std::move(chartLook)), normal{look.font, look.text},
      small(normal.sized(look.font.pixelSize() - 1).in(look.quiet)), scene{size, look.background} {}

QRectF Sketch::text(QPointF anchor, Qt::Alignment align, const QString& words, const TextStyle& style,
                    double room) {
    const QString whole = printable(words);
    QString shown = whole;
    double width = style.width(shown);
    // QFontMetrics::elidedText takes ten times as long, which a chart of long labels would feel.
    for (auto kept = whole.size(); width > room + 0.01 && !shown.isEmpty(); width = style.width(shown)) {
        kept = std::min(kept - 1, static_cast<qsizetype>(static_cast<double>(kept) * room / width));
        shown = shortened(whole, kept);
    }
    const double height = style.font.pixelSize();
    QRectF area(anchor.x(), anchor.y() - height / 2, width, height);
    if (align != Qt::AlignLeft) {
        area.translate(align == Qt::AlignRight ? -width : -width / 2, 0);
    }
    if (!shown.isEmpty()) {
        scene.marks.emplace_back(Scene::Label{area, shown, style.font, style.colour});
    }
    return area;
}

QRectF Sketch::clearText(QPointF anchor, const QString& words, const TextStyle& style) {
    const double height = style.font.pixelSize() + 4;
    box({anchor.x() - 3, anchor.y() - height / 2, style.width(words) + 6, height}, look.background);
    return text(anchor, Qt::AlignLeft, words, style);
}

double Sketch::paragraph(double top, const QString& words, const TextStyle& style, Qt::Alignment align) {
    QTextLayout layout(printable(words), style.font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    const double height = std::round(style.font.pixelSize() * 1.45);
    const double x = align == Qt::AlignLeft ? margin : scene.size.width() / 2;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        row.setLineWidth(right() - margin);
        text({x, top + height / 2}, align, layout.text().mid(row.textStart(), row.textLength()).trimmed(),
             style);
        top += height;
    }
    layout.endLayout();
    return top;
}

void Sketch::box(const QRectF& area, const QColor& fill, double radius) {
    if (radius == 0) {
        scene.marks.emplace_back(Scene::Box{area, fill});
        return;
    }
    QPainterPath path;
    path.addRoundedRect(area, radius, radius);
    scene.marks.emplace_back(Scene::Shape{path, fill});
}

void Sketch::outline(const QRectF& area, const QColor& colour, double width, double radius) {
    QPainterPath path;
    path.addRoundedRect(area, radius, radius);
    scene.marks.emplace_back(Scene::Shape{path, {}, flatPen(colour, width)});
}

void Sketch::line(const QPolygonF& points, const QColor& colour, double width, Qt::PenStyle style) {
    QPainterPath path;
    path.addPolygon(points);
    scene.marks.emplace_back(Scene::Shape{path, {}, flatPen(colour, width, style)});
}

void Sketch::symbol(Symbol kind, QPointF centre, double radius, const QColor& colour) {
    const QPainterPath path = QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(outlineOf(kind));
    if (kind == Symbol::Ring || kind == Symbol::Frame) {
        scene.marks.emplace_back(Scene::Shape{path, look.background, flatPen(colour, 1.3)});
    } else if (kind == Symbol::Cross || kind == Symbol::Whisker) {
        scene.marks.emplace_back(Scene::Shape{path, {}, flatPen(colour, 1)});
    } else if (kind == Symbol::Line || kind == Symbol::Dashes) {
        scene.marks.emplace_back(Scene::Shape{path, {}, flatPen(colour, 1.6)});
    } else {
        scene.marks.emplace_back(Scene::Shape{path, colour});
    }
}

double Sketch::keyWidth(const Key& entry) const {
    return keySymbolWidth + small.width(entry.text);
}

void Sketch::key(QPointF leftCentre, const Key& entry) {
    symbol(entry.symbol, leftCentre + QPointF(7, 0), 4.5, entry.colour);
    text(leftCentre + QPointF(keySymbolWidth, 0), Qt::AlignLeft, entry.text, small,
         right() - leftCentre.x() - keySymbolWidth);
}

double Sketch::heading(double top, const QString& words, const std::vector<Key>& keys) {
    const QString title = look.hasHeading ? words : QString();
    double legend = -keySpacing;
    for (const Key& entry : keys) {
        legend += keyWidth(entry) + keySpacing;
    }
    QPointF at(std::max(right() - legend, margin), top + 4 + lineHeight() / 2);
    const QRectF titleBox =
        text({margin, at.y()}, Qt::AlignLeft, title, small.bold().in(look.text), right() - margin);
    if (!keys.empty() && !title.isEmpty() && at.x() < titleBox.right() + keySpacing) {
        at.ry() += lineHeight() - 2;
    }
    for (const Key& entry : keys) {
        if (at.x() > margin && at.x() + keyWidth(entry) > right() + 0.01) {
            at = {margin, at.y() + lineHeight() - 2};
        }
        key(at, entry);
        at.rx() += keyWidth(entry) + keySpacing;
    }
    return at.y() + lineHeight() / 2 + 2;
}

QRectF Sketch::plotBelow(double top) {
    scene.size.setHeight(std::max(scene.size.height(), top + 5 * lineHeight()));
    return {QPointF(margin, top + gap), QPointF(right(), scene.size.height() - lineHeight() - 4)};
}

void Sketch::timeGrid(const Scale& scale, double top, double bottom) {
    for (const double tick : scale.ticks(tickRoom())) {
        box({std::floor(scale.place(tick)), top, 1, bottom - top}, look.shade(tick == 0 ? 0.45 : 0.14));
    }
}

void Sketch::timeLabels(const Scale& scale, double top) {
    std::vector<std::pair<double, QString>> labels;
    for (const double tick : scale.ticks(tickRoom())) {
        labels.emplace_back(scale.place(tick), scale.timeLabel(tick, tickRoom()));
    }
    axisLabels(labels, top, small);
}

Scale Sketch::timeAxis(Spacing spacing, const Range& times, QRectF& plot) {
    const double room = std::max(lineHeight(), plot.height() / 12);
    const Scale scale = Scale::covering(spacing, times, plot.bottom(), plot.top(), room);
    const std::vector<double> ticks = scale.ticks(room);
    double widest = 0;
    for (const double tick : ticks) {
        widest = std::max(widest, small.width(scale.timeLabel(tick, room)));
    }
    plot.setLeft(std::ceil(plot.left() + widest + gap));
    for (const double tick : ticks) {
        const double y = scale.place(tick);
        box({plot.left(), std::floor(y), plot.width(), 1}, look.shade(0.14));
        text({plot.left() - gap, y}, Qt::AlignRight, scale.timeLabel(tick, room), small);
    }
    return scale;
}

void Sketch::axisLabels(const std::vector<std::pair<double, QString>>& labels, double top,
                        const TextStyle& style) {
    double taken = 0;
    for (const auto& [x, words] : labels) {
        const double width = style.width(words);
        const double left = std::min(x - width / 2, scene.size.width() - 2 - width);
        if (left >= taken) {
            taken = text({left, top + std::round(style.font.pixelSize() * 0.92)}, Qt::AlignLeft, words, style)
                        .right() +
                    4;
        }
    }
}

void Sketch::makeBand(std::size_t firstMark, double top, double bottom, double travel) {
    const auto first = scene.marks.begin() + static_cast<std::ptrdiff_t>(firstMark);
    scene.bands.push_back(
        {{gap / 2, top, scene.size.width() - gap, bottom - top}, travel, {first, scene.marks.end()}});
    scene.marks.erase(first, scene.marks.end());
}

Scene Sketch::notice(QSizeF size, const Look& look, const QString& words) {
    Sketch sketch(size, look);
    const TextStyle style = sketch.normal.in(look.quiet);
    const double height = Sketch(size, look).paragraph(0, words, style, Qt::AlignHCenter);
    sketch.scene.size.setHeight(std::max(size.height(), height + 2 * margin));
    sketch.paragraph((sketch.scene.size.height() - height) / 2, words, style, Qt::AlignHCenter);
    return sketch.scene;
}

} // namespace gridlens
