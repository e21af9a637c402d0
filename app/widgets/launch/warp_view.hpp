#pragma once

#include "app/widgets/launch/sector_strip.hpp"

#include <QFrame>

namespace gridlens {

/// The lanes of one warp in a row, with the sectors that they read above them and those that they write
/// below.
class WarpView : public QFrame {
    Q_OBJECT

public:
    /// The most sectors in a strip: more cannot be told apart on a screen.
    static constexpr std::size_t mostSectors = 256;

    struct Side {
        SectorStrip strip;
        std::uint64_t sectors = 0; ///< all that the warp touches, even those not in the strip
        std::uint64_t bytesUsed = 0;
    };
    struct Warp {
        QStringList lanes; ///< the global id of each lane's work-item, as text
        Side reads;
        Side writes;
    };

    explicit WarpView(QWidget* parent = nullptr);

    void setWarp(Warp warp);
    /// Clears the warp, and shows `text` instead.
    void setPlaceholder(const QString& text);
    void setSpeed(const QString& speed, const QString& caption);

    const Warp& warp() const { return warp_; }
    /// The middle of a lane's dot.
    QPointF lanePosition(int lane) const;
    /// A tooltip with the addresses of the lane or the sector at `position`; empty if there is neither.
    QString describeAt(QPointF position) const;

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where one side's strip is drawn.
    struct Band {
        QRectF boxes;
        QRectF labels;
        std::size_t shown = 0; ///< how many sectors are drawn
        double sectorWidth = 0;

        QRectF box(const SectorStrip& strip, std::size_t sector) const;
    };
    struct Layout {
        QRectF figures;
        QRectF lanes;
        QRectF speed;
        std::array<Band, 2> bands;
    };

    const Side& side(bool writes) const { return writes ? warp_.writes : warp_.reads; }
    QFont figureFont() const;
    /// Two lines on the reads or the writes: the percentage of bytes used, and the bytes and sectors.
    std::array<QString, 2> figures(bool writes) const;
    QString lanesTitle() const;
    QString moreText(std::uint64_t sectors) const;
    QString bufferName(BufferKind buffer) const;
    Layout arrange() const;
    std::optional<int> laneAt(QPointF position) const;
    void describe();

    void paintFigures(QPainter& painter, const Layout& places) const;
    void paintLinks(QPainter& painter, const Layout& places, bool writes) const;
    void paintSectors(QPainter& painter, const Band& band, bool writes) const;
    void paintAddresses(QPainter& painter, const Layout& places, bool writes) const;
    void paintLanes(QPainter& painter, const Layout& places) const;

    Warp warp_;
    QString placeholder_;
    QString speed_;
    QString speedCaption_;
    std::optional<int> hovered_;
};

} // namespace gridlens
