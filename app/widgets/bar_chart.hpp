#pragma once

#include "gpu/core/statistics.hpp"

#include <QAbstractScrollArea>

#include <optional>
#include <vector>

namespace gridlens {

/// Times as horizontal bars. The bars scroll; the axis and the line of the floor stay.
class BarChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        Timing time;
    };

    explicit BarChart(QWidget* parent = nullptr);

    /// The others are compared with the last bar. A floor of 0 draws no line.
    void setBars(std::vector<Bar> bars, double floorNs);
    const std::vector<Bar>& bars() const { return bars_; }
    /// "809 µs   4.52× as long"
    QString annotation(std::size_t index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Layout;

    int rowHeight() const;
    QRect rowsArea() const;
    Layout computeLayout() const;
    /// As long as the bar, and as high as its row.
    QRectF rowOf(const Layout& layout, std::size_t index) const;
    void updateScrollRange();
    void paintAxis(QPainter& painter, const Layout& layout) const;
    void paintBar(QPainter& painter, const Layout& layout, std::size_t index) const;
    void paintWords(QPainter& painter, const Layout& layout, std::size_t index) const;
    void paintFloor(QPainter& painter, const Layout& layout) const;

    std::vector<Bar> bars_;
    double floorNs_ = 0;
};

} // namespace gridlens
