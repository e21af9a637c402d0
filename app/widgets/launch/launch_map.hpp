#pragma once

#include "gpu/core/plan.hpp"

#include <QLineF>
#include <QRectF>

namespace gridlens {

/// What a kernel's get_global_id, get_group_id and get_local_id give: one number for each dimension.
struct ItemIds {
    std::vector<std::size_t> global;
    std::vector<std::size_t> group;
    std::vector<std::size_t> local;
};

/// The lines between work-groups and between work-items that there is room to draw.
struct GridLines {
    std::vector<QLineF> groups;
    std::vector<QLineF> thinned; ///< lines between groups, where there is room only for every n-th
    std::vector<QLineF> items;
    std::size_t across = 1; ///< groups from one line to the next, as `down` is vertically
    std::size_t down = 1;
};

/// Where the work-items and work-groups of a launch lie on the step's result. Areas are in the result's
/// pixels, and may pass its edges. An `item` is a position in Launch::grid; a `group` counts groups along the
/// same axes.
class LaunchMap {
public:
    /// The launch must have a local size.
    LaunchMap(Plan plan, std::size_t launch);

    const Plan& plan() const { return plan_; }
    const Launch& launch() const { return plan_.launches[launch_]; }
    const Size3& local() const { return local_; }
    /// Whether the work-items form one line through the image's bytes, which wraps from row to row.
    bool wraps() const { return wraps_; }

    /// The work-item at a point. Where a group shares a tile, the one that is declared to write the point.
    std::optional<Size3> itemAt(QPointF point, int slice) const;
    /// The group that is nearest to the point.
    Size3 groupNear(QPointF point, int slice) const;
    Size3 groupOf(const Size3& item) const;
    /// The neighbouring group on the picture, or `group` itself at the grid's edge.
    Size3 groupBeside(const Size3& group, int across, int down) const;
    /// A work-item's number in its group, in the order in which warps take them.
    std::size_t numberInGroup(const Size3& item) const;
    Size3 itemOfGroup(const Size3& group, std::size_t number) const;
    bool isIdle(const Size3& item) const;
    ItemIds idsOf(const Size3& item) const;

    /// A work-item's area. Those that share a tile have none of their own, and get equal parts of the tile.
    QRectF itemArea(const Size3& item) const;
    /// The areas that a group covers in this slice; empty if it has no part in it.
    std::vector<QRectF> groupAreas(const Size3& group, int slice) const;
    std::vector<QRectF> idleAreas(int slice) const;

    /// The number of groups with a part in this slice. nthGroup() counts them in reading order.
    std::size_t groupsIn(int slice) const;
    Size3 nthGroup(std::size_t number, int slice) const;
    std::vector<QRectF> areasFromGroup(std::size_t number, int slice) const;

    /// The lines within `visible`, with those of groups at least `gap` apart.
    GridLines lines(const QRectF& visible, double gap, int slice) const;

private:
    QSizeF groupSize() const;
    /// The columns and rows of groups in one slice, unless wraps().
    std::pair<std::size_t, std::size_t> groupsOfSlice() const;
    std::optional<Size3> cellAt(QPointF point, int slice) const;
    std::optional<Size3> writerInTile(const Size3& group, QPointF point, int slice) const;

    // These four functions are for a launch that wraps().
    std::size_t itemsPerRow() const { return plan_.output.pitchBytes() / launch().item.bytes; }
    std::size_t firstItemOf(int slice) const { return itemsPerRow() * plan_.output.height * slice; }
    std::vector<QRectF> lineAreas(std::size_t first, std::size_t end, int slice) const;
    GridLines wrappedLines(const QRectF& visible, double gap, int slice) const;

    Plan plan_;
    std::size_t launch_;
    Size3 local_;
    QSizeF cell_; ///< the size of one work-item's area, in pixels
    bool wraps_;
};

} // namespace gridlens
