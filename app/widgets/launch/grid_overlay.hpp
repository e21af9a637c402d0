#pragma once

#include "app/widgets/image/image_overlay.hpp"
#include "app/widgets/launch/item_footprint.hpp"
#include "app/widgets/launch/launch_map.hpp"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

namespace gridlens {

/// The work-groups of a launch over its result, the work-item under the cursor, and the step-through.
class GridOverlay : public ImageOverlay {
    Q_OBJECT

public:
    struct Content {
        std::shared_ptr<const LaunchMap> map; ///< without one, there is only the note
        QString note;
        bool inputIsShown = true; ///< the view's input is what the launch reads

        bool operator==(const Content&) const = default;
    };
    /// A group, and those of its work-items that form one warp.
    struct Choice {
        Size3 group{};
        std::size_t firstItem = 0;
        std::size_t items = 0;
    };

    explicit GridOverlay(QObject* parent = nullptr);

    void setContent(const Content& content);
    void setChoice(const Choice& choice);
    /// Keeps the right end of the footer free.
    void setFooterIndent(int pixels) { footerIndent_ = pixels; }

    /// It waits for a map, and starts again with each new one.
    void setSteppingThrough(bool stepping);
    /// Shows the step-through as it is after this time, and holds it there.
    void holdAt(double seconds);

    /// The lines about the work-item under the cursor; none if there is none.
    QStringList card() const;
    /// What the footer said when it was last painted.
    QString footer() const { return footer_; }

    QSize overhang() const override;
    bool isMoving() const override { return frames_.isActive(); }
    void paint(QPainter& painter, const Stage& stage) override;
    bool hover(const std::optional<QPointF>& point, int slice) override;
    void click(QPointF point, int slice) override;
    bool press(const QKeyEvent& key) override;

Q_SIGNALS:
    /// With the number in that group of the work-item that was clicked; 0 for a key.
    void groupChosen(const gridlens::Size3& group, std::size_t item);
    /// It has come to its end, or a click or Esc has stopped it.
    void steppedThrough();

private:
    struct Hovered {
        QPointF point;
        Size3 item{};
        Footprint reads;
        Footprint writes;
    };

    /// The picture, and as much beyond it as is drawn. These two need a map.
    QRectF canvas() const;
    std::size_t groupsDone() const;
    std::optional<Size3> itemAt(QPointF point, int slice) const;
    void restartSteps();
    void advanceSteps();
    void endSteps();
    QStringList legend(const GridLines& lines) const;

    void paintGrid(QPainter& painter, const Pane& pane, const GridLines& lines) const;
    void paintChoice(QPainter& painter, const Pane& pane) const;
    void paintHovered(QPainter& painter, const Stage& stage, const Hovered& hovered) const;
    void paintCard(QPainter& painter, const Stage& stage, QPointF cursor) const;

    Content content_;
    std::optional<Choice> choice_;
    std::optional<Hovered> hovered_;
    int slice_ = 0;
    int footerIndent_ = 0;
    QString footer_;
    bool stepping_ = false;
    double steppedSeconds_ = 0;
    QElapsedTimer clock_;
    QTimer frames_;
};

} // namespace gridlens
