// The overlay's state, input and texts. Its painting is in grid_overlay_paint.cpp.
#include "app/widgets/launch/grid_overlay.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/launch/item_words.hpp"
#include "app/widgets/launch/step_through.hpp"
#include "gpu/base/text.hpp"
#include "gpu/core/work_group.hpp"

#include <QKeyEvent>

namespace gridlens {

GridOverlay::GridOverlay(QObject* parent) : ImageOverlay(parent) {
    frames_.setInterval(40);
    connect(&frames_, &QTimer::timeout, this, &GridOverlay::advanceSteps);
}

void GridOverlay::setContent(const Content& content) {
    if (content == content_) {
        return;
    }
    if (std::exchange(content_, content).map != content.map) {
        hovered_.reset();
        choice_.reset();
        restartSteps();
    }
    Q_EMIT changed();
}

void GridOverlay::setChoice(const Choice& choice) {
    choice_ = choice;
    Q_EMIT changed();
}

void GridOverlay::setSteppingThrough(bool stepping) {
    if (std::exchange(stepping_, stepping) != stepping) {
        restartSteps();
        Q_EMIT changed();
    }
}

void GridOverlay::holdAt(double seconds) {
    frames_.stop();
    steppedSeconds_ = seconds;
    Q_EMIT changed();
}

void GridOverlay::restartSteps() {
    steppedSeconds_ = 0;
    clock_.start();
    if (stepping_ && content_.map) {
        frames_.start();
    } else {
        frames_.stop();
    }
}

void GridOverlay::advanceSteps() {
    const std::size_t before = groupsDone();
    steppedSeconds_ = static_cast<double>(clock_.elapsed()) / 1000;
    if (groupsDone() == content_.map->groupsIn(slice_)) {
        endSteps();
    } else if (groupsDone() != before) {
        Q_EMIT changed();
    }
}

void GridOverlay::endSteps() {
    setSteppingThrough(false);
    Q_EMIT steppedThrough();
}

std::size_t GridOverlay::groupsDone() const {
    return StepThrough{content_.map->groupsIn(slice_)}.doneAfter(steppedSeconds_);
}

QRectF GridOverlay::canvas() const {
    const LaunchMap& map = *content_.map;
    const ImageShape& shape = map.plan().output;
    // A work-group can be many times as large as the picture, so the part drawn beyond its edges is limited.
    const QRectF room(0, 0, shape.width + std::max(shape.width / 2, 32),
                      shape.height + std::max(shape.height / 2, 32));
    const double padded = static_cast<double>(shape.pitchBytes()) / shape.format.pixelBytes();
    QRectF all(0, 0, map.wraps() ? padded : shape.width, shape.height);
    for (const QRectF& idle : map.idleAreas(shape.depth - 1)) {
        if (const QRectF area = idle & room; area.left() >= shape.width) {
            all.setRight(std::max(all.right(), area.right()));
        } else {
            all.setBottom(std::max(all.bottom(), area.bottom()));
        }
    }
    return all;
}

QSize GridOverlay::overhang() const {
    if (!content_.map) {
        return {0, 0};
    }
    const ImageShape& shape = content_.map->plan().output;
    return canvas().toAlignedRect().size() - QSize(shape.width, shape.height);
}

std::optional<Size3> GridOverlay::itemAt(QPointF point, int slice) const {
    return content_.map && canvas().contains(point) ? content_.map->itemAt(point, slice) : std::nullopt;
}

bool GridOverlay::hover(const std::optional<QPointF>& point, int slice) {
    const bool sameSlice = std::exchange(slice_, slice) == slice;
    if (point && hovered_ && sameSlice && hovered_->point == *point) {
        return false;
    }
    const std::optional<Size3> item = point ? itemAt(*point, slice) : std::nullopt;
    if (!point || !item) {
        return std::exchange(hovered_, std::nullopt).has_value();
    }
    if (hovered_ && hovered_->item == *item) {
        hovered_->point = *point;
        return true;
    }
    const Launch& launch = content_.map->launch();
    const std::vector<Access> accesses =
        launch.accesses ? launch.accesses(launch, *item) : std::vector<Access>();
    hovered_ = Hovered{*point, *item, Footprint::of(content_.map->plan(), accesses, false),
                       Footprint::of(content_.map->plan(), accesses, true)};
    return true;
}

void GridOverlay::click(QPointF point, int slice) {
    if (stepping_) {
        endSteps();
    } else if (const auto item = itemAt(point, slice)) {
        Q_EMIT groupChosen(content_.map->groupOf(*item), content_.map->numberInGroup(*item));
    }
}

bool GridOverlay::press(const QKeyEvent& key) {
    if (stepping_ && key.key() == Qt::Key_Escape) {
        endSteps();
        return true;
    }
    const int across =
        static_cast<int>(key.key() == Qt::Key_Right) - static_cast<int>(key.key() == Qt::Key_Left);
    const int down = static_cast<int>(key.key() == Qt::Key_Down) - static_cast<int>(key.key() == Qt::Key_Up);
    if (!content_.map || !choice_ || !key.modifiers().testFlag(Qt::ControlModifier) ||
        (across == 0 && down == 0)) {
        return false;
    }
    Q_EMIT groupChosen(content_.map->groupBeside(choice_->group, across, down), 0);
    return true;
}

QStringList GridOverlay::card() const {
    if (!hovered_ || stepping_) {
        return {};
    }
    const LaunchMap& map = *content_.map;
    const ItemIds ids = map.idsOf(hovered_->item);
    QStringList lines{ItemWords::name(ids), ItemWords::place(ids)};
    if (map.isIdle(hovered_->item)) {
        return lines << tr("idle: it lies beyond the edge");
    }
    if (!map.launch().accesses) {
        return lines << tr("in Code, a click traces its reads and writes");
    }
    const QString reads = ItemWords::touched(hovered_->reads, map.plan().input);
    const QString writes = ItemWords::touched(hovered_->writes, map.plan().output);
    const bool elsewhere = !content_.inputIsShown && !hovered_->reads.pixels.empty();
    const QString readsPattern = elsewhere ? tr("reads %1 (of an input that is not shown)") : tr("reads %1");
    return lines << (reads.isEmpty() ? tr("reads nothing") : readsPattern.arg(reads))
                 << (writes.isEmpty() ? tr("writes nothing") : tr("writes %1").arg(writes));
}

QStringList GridOverlay::legend(const GridLines& lines) const {
    if (!content_.map) {
        return {content_.note};
    }
    const LaunchMap& map = *content_.map;
    const auto count = [](std::size_t number) { return toQString(formatCount(number)); };
    if (stepping_) {
        const std::size_t groups = map.groupsIn(slice_);
        return {tr("An illustration: the real order is not defined."),
                tr("Group %1 of %2.").arg(count(std::min(groupsDone() + 1, groups)), count(groups)),
                tr("A click stops it.")};
    }
    const QString size = map.launch().dimensions == 1 ? QString::number(map.local()[0])
                                                      : toQString(groupSizeText(map.local()));
    QStringList parts{map.launch().groupMakesItem ? tr("A group of %1 shares each tile.").arg(size)
                                                  : tr("Groups of %1.").arg(size),
                      content_.note};
    if (map.wraps() && !lines.thinned.empty()) {
        parts << tr("They run on from row to row, %1 between dashed lines.").arg(count(lines.down));
    } else if (!lines.thinned.empty()) {
        parts << tr("Each dashed box holds %1 × %2 groups.").arg(count(lines.across), count(lines.down));
    } else if (!lines.items.empty()) {
        parts << tr("Each small box is a work-item.");
    }
    if (const std::size_t idle = product(map.launch().grid) - product(map.launch().needed); idle > 0) {
        const bool drawn = std::ranges::any_of(
            map.idleAreas(slice_), [this](const QRectF& area) { return area.intersects(canvas()); });
        parts << (drawn ? tr("Idle (orange): %1.") : tr("Idle, out of sight: %1.")).arg(count(idle));
    }
    parts.removeAll(QString());
    return parts;
}

} // namespace gridlens
