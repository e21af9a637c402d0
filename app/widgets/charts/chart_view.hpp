#pragma once

#include "app/charts/chart.hpp"

#include <QAbstractScrollArea>

#include <memory>

namespace gridlens {

class ViewState;

/// Shows any Chart, and lets the mouse and the keyboard reach its items.
class ChartView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// Keeps the scroll position and the selected item, and the zoom while the chart's extent is the same.
    void setChart(std::shared_ptr<const Chart> chart);
    const Chart* chart() const { return chart_.get(); }
    const Scene& scene() const { return scene_; }
    /// The chart's font and colours, from the widget's font and palette.
    Look look() const;

    /// The id of the selected item, which the arrow keys move from; empty if there is none.
    QString selectedItem() const;
    /// Selects an item and scrolls it into view.
    void showItem(const QString& id);
    /// An item's area, in the viewport's coordinates.
    QRect itemRect(const QString& id) const;

    /// The range of times that is zoomed into; empty while everything is shown.
    Range zoom() const { return zoom_; }
    void setZoom(const Range& times);
    /// A factor above 1 magnifies: around the selected item if it is in view, else around the middle.
    void zoomBy(double factor);
    /// Keeps the zoom and the selection. Call setChart() first.
    void keepState(ViewState& state);

Q_SIGNALS:
    /// An item was clicked, or Enter or Space was pressed on it.
    void itemActivated(const QString& id);
    /// The user wants a context menu. `id` is empty away from any item.
    void menuRequested(const QString& id, const QPoint& globalPosition);
    void selectionChanged(const QString& id);
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Press {
        QPointF position;
        QString item;
        Range times;
        int scroll = 0;
        bool dragged = false;
    };

    void layOut();
    void describe();
    QRectF view() const;
    const Scene::Item* itemAt(QPointF position) const;
    void select(const Scene::Item* item);
    void reveal(const Scene::Item& item);
    void hover(const Scene::Item* item);
    void showTooltip(const Scene::Item& item, QPoint globalPosition);
    void zoomAround(double factor, double time);
    void zoomTo(const Scene::Item& item);
    bool zoomByKey(int key);
    const Scene::Item* itemForKey(int key) const;

    std::shared_ptr<const Chart> chart_;
    Scene scene_;
    Range zoom_;
    const Scene::Item* selected_ = nullptr; ///< points into scene_
    QString hovered_;
    bool usingKeys_ = false;
    std::optional<Press> press_;
};

} // namespace gridlens
