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
    /// From the widget's palette and font.
    Look look() const;

    /// The item that the keyboard is on; empty if there is none.
    QString selectedItem() const;
    /// Selects it and scrolls it into view.
    void showItem(const QString& id);
    /// In the viewport's coordinates.
    QRect itemRect(const QString& id) const;

    /// Empty while everything is shown.
    Range zoom() const { return zoom_; }
    void setZoom(const Range& times);
    /// A factor above 1 magnifies: around the selected item if it is in view, else around the middle.
    void zoomBy(double factor);
    /// The chart must have been set.
    void keepState(ViewState& state);

Q_SIGNALS:
    /// By a click, Enter or Space.
    void itemActivated(const QString& id);
    /// The id is empty away from any item.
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
    const Scene::Item* selected_ = nullptr; ///< in scene_
    QString hovered_;
    bool usingKeys_ = false;
    std::optional<Press> press_;
};

} // namespace gridlens
