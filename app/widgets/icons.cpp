#include "app/widgets/icons.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace gridlens {
namespace {

/// Draws anew each time, so that an icon follows a change of theme.
class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new LineIconEngine(name_, colour_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QColor colour = colour_.isValid() ? colour_ : QApplication::palette().color(QPalette::Text);
        colour.setAlpha(mode == QIcon::Disabled ? 80 : 255);
        QPixmap drawing(size);
        drawing.fill(Qt::transparent);
        QPainter painter(&drawing);
        QSvgRenderer(":/icons/" + name_ + ".svg")
            .render(&painter, QRectF(0, 0, size.height(), size.height()));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawing.rect(), colour);
        return drawing;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString name_;
    QColor colour_;
};

} // namespace

QIcon lineIcon(const QString& name, const QColor& colour) {
    return QIcon(new LineIconEngine(name, colour));
}

} // namespace gridlens
