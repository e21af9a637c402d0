#pragma once

#include "app/widgets/image/image_overlay.hpp"
#include "app/widgets/launch/item_footprint.hpp"
#include "app/widgets/launch/launch_map.hpp"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

namespace gridlens {

/// Draws a launch's work-groups over its result, the work-item under the cursor, and the step-through: an
/// animation that reveals the result group by group.
class GridOverlay : public ImageOverlay {
    Q_OBJECT

public:
    struct Content {
        std::shared_ptr<const LaunchMap> map; ///< if null, only the note is shown
        QString note;
        bool inputIsShown = true; ///< whether the view's input is the image that the launch reads

        bool operator==(const Content&) const = default;
    };
    /// The chosen work-group, and the range of its work-items that form the chosen warp.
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

    /// Starts or stops the step-through. It waits for a map, and starts again with each new one.
    void setSteppingThrough(bool stepping);
    /// Freezes the step-through at `seconds` from its start.
    void holdAt(double seconds);

    /// The lines of the card that describes the work-item under the cursor; empty without one.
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
    /// The user has chosen a work-group. `item` is the clicked work-item's number in it, or 0 after a key.
    void groupChosen(const gridlens::Size3& group, std::size_t item);
    /// The step-through has ended, or a click or Esc has stopped it.
    void steppedThrough();

private:
    struct Hovered {
        QPointF point;
        Size3 item{};
        Footprint reads;
        Footprint writes;
    };

    /// The picture and the part of the grid beyond it that is drawn. Needs a map, as groupsDone() does.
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
