#pragma once

#include "app/widgets/image/image_overlay.hpp"
#include "gpu/core/image.hpp"

namespace gridlens {

/// Lets the user click a pixel to trace, and marks what the traced work-item has read and written. It may lie
/// over another overlay, which then has the footer, the cursor and the keys.
class TraceOverlay : public ImageOverlay {
    Q_OBJECT

public:
    struct Marks {
        std::vector<Region> reads;
        std::vector<Region> writes;
        std::optional<Region> wrong; ///< the first pixel that differs from the reference
        bool inputIsShown = true;    ///< whether the pixels that the step reads lie as in the view's input
        bool keepsSize = true;       ///< if so, the reads can be shown on the result when no input is
        QString hint;                ///< for the footer, while there is nothing to mark

        bool operator==(const Marks&) const = default;
    };

    using ImageOverlay::ImageOverlay;

    void setMarks(const Marks& marks);
    const Marks& marks() const { return marks_; }
    void setBeneath(ImageOverlay* overlay);
    /// Whether a click is passed on.
    void setEnabled(bool enabled) { enabled_ = enabled; }
    bool isEnabled() const { return enabled_; }

    QSize overhang() const override { return beneath_ != nullptr ? beneath_->overhang() : QSize(0, 0); }
    bool isMoving() const override { return beneath_ != nullptr && beneath_->isMoving(); }
    void paint(QPainter& painter, const Stage& stage) override;
    bool hover(const std::optional<QPointF>& point, int slice) override {
        return beneath_ != nullptr && beneath_->hover(point, slice);
    }
    void click(QPointF point, int slice) override;
    bool press(const QKeyEvent& key) override { return beneath_ != nullptr && beneath_->press(key); }

Q_SIGNALS:
    void pixelClicked(const gridlens::Region& pixel);

private:
    void paintLegend(QPainter& painter, QRectF room, bool showsReads) const;

    Marks marks_;
    bool enabled_ = false;
    ImageOverlay* beneath_ = nullptr;
};

} // namespace gridlens
