#pragma once

#include "app/charts/scale.hpp"

#include <QFont>
#include <QPainterPath>
#include <QPen>

#include <optional>
#include <variant>

class QPainter;

namespace gridlens {

/// A chart laid out at one size: plain values that say where everything is.
struct Scene {
    struct Box {
        QRectF area;
        QColor fill;
    };

    struct Shape {
        QPainterPath path;
        QColor fill; ///< invalid for none
        QPen pen{Qt::NoPen};
    };

    /// One line of plain text, which fills its box.
    struct Label {
        QRectF box;
        QString text;
        QFont font;
        QColor colour;
    };

    using Mark = std::variant<Box, Shape, Label>;

    /// A heading or an axis, which stays in view while its rows scroll.
    struct Band {
        QRectF area;
        double travel = 0; ///< how far it may move: down if positive, else up
        std::vector<Mark> marks;

        double shift(const QRectF& view) const;
    };

    /// A part of the chart that can be hovered or selected. Items with the same id show the same thing.
    struct Item {
        QString id;
        QString tooltip; ///< plain text
        QRectF area;
        int row = 0; ///< with `column`, its place for the arrow keys
        int column = 0;
        Range span; ///< in a chart that zooms, the times that it covers
    };

    QSizeF size; ///< taller than was asked for, if the chart needs that
    QColor background;
    std::vector<Mark> marks;
    std::vector<Band> bands;
    std::vector<Item> items;
    std::optional<Scale> timeScale; ///< in a chart that zooms

    QRectF bounds() const { return {{}, size}; }
    /// Paints the part `view`, in the scene's own coordinates, over a background that is there already.
    void paint(QPainter& painter, const QRectF& view) const;
    /// The part of `view` that no band has moved over.
    QRectF uncovered(const QRectF& view) const;

    /// The item under `point` with the nearest centre. Null if there is none, as for find() and neighbour().
    const Item* itemAt(QPointF point) const;
    const Item* find(const QString& id) const;
    /// The next item in a direction such as (1, 0) for right or (0, -1) for up.
    const Item* neighbour(const Item& from, QPoint direction) const;
};

} // namespace gridlens
