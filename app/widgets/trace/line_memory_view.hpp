#pragma once

#include "gpu/explain/trace.hpp"

#include <QWidget>

namespace gridlens {

/// Draws a warp's lanes, with a line from each to the sector or the bank that it asks for on one source line.
/// The loads, the stores and local memory stand side by side, each with its sentence.
class LineMemoryView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Null shows `placeholder`.
    void setLine(const TracedLine* line, int lanes, const QString& placeholder);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A row of boxes, and the lanes that ask for them.
    struct Part {
        struct Box {
            double position = 0; ///< in boxes from the left
            double filled = 0;   ///< from 0 to 1
        };

        QString sentence;
        bool isCostly = false;
        double length = 0;
        std::vector<Box> boxes;
        std::vector<std::pair<int, double>> links; ///< a lane, and a position
    };

    void addSectors(const TracedLine& line, bool writes);
    void addBanks(const BankConflict& conflict);
    void paintPart(QPainter& painter, const Part& part, const QRectF& room) const;

    std::vector<Part> parts_;
    int lanes_ = 0;
    QString placeholder_;
};

} // namespace gridlens
