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

/// The lines between groups and between work-items that there is room for.
struct GridLines {
    std::vector<QLineF> groups;
    std::vector<QLineF> thinned; ///< between groups too, but with others left out
    std::vector<QLineF> items;
    std::size_t across = 1; ///< groups from one line to the next
    std::size_t down = 1;
};

/// Where the work-items and groups of a launch lie on the step's result. Areas are in its pixels, and go
/// beyond its edges. An item is a place in Launch::grid, and a group counts groups along the same axes.
class LaunchMap {
public:
    /// The launch must have a local size.
    LaunchMap(Plan plan, std::size_t launch);

    const Plan& plan() const { return plan_; }
    const Launch& launch() const { return plan_.launches[launch_]; }
    const Size3& local() const { return local_; }
    /// The work-items form one line through the image's bytes, which goes on from row to row.
    bool wraps() const { return wraps_; }

    /// Of a tile, the work-item that writes the point, if the launch tells.
    std::optional<Size3> itemAt(QPointF point, int slice) const;
    /// The group that is nearest to the point.
    Size3 groupNear(QPointF point, int slice) const;
    Size3 groupOf(const Size3& item) const;
    /// The neighbour on the picture, or the group itself at the grid's edge.
    Size3 groupBeside(const Size3& group, int across, int down) const;
    /// The order in which warps take a group's work-items.
    std::size_t numberInGroup(const Size3& item) const;
    Size3 itemOfGroup(const Size3& group, std::size_t number) const;
    bool isIdle(const Size3& item) const;
    ItemIds idsOf(const Size3& item) const;

    /// The work-items of a tile have no place of their own, and get equal parts of it.
    QRectF itemArea(const Size3& item) const;
    /// Empty if the group has no part in this slice.
    std::vector<QRectF> groupAreas(const Size3& group, int slice) const;
    std::vector<QRectF> idleAreas(int slice) const;

    /// The groups with a part in this slice, in reading order.
    std::size_t groupsIn(int slice) const;
    Size3 nthGroup(std::size_t number, int slice) const;
    std::vector<QRectF> areasFromGroup(std::size_t number, int slice) const;

    /// The lines within `visible`, with those of groups at least `gap` apart.
    GridLines lines(const QRectF& visible, double gap, int slice) const;

private:
    QSizeF groupSize() const;
    /// The groups along each axis of one slice, if they do not wrap.
    std::pair<std::size_t, std::size_t> groupsOfSlice() const;
    std::optional<Size3> cellAt(QPointF point, int slice) const;
    std::optional<Size3> writerInTile(const Size3& group, QPointF point, int slice) const;

    // For a line that wraps.
    std::size_t itemsPerRow() const { return plan_.output.pitchBytes() / launch().item.bytes; }
    std::size_t firstItemOf(int slice) const { return itemsPerRow() * plan_.output.height * slice; }
    std::vector<QRectF> lineAreas(std::size_t first, std::size_t end, int slice) const;
    GridLines wrappedLines(const QRectF& visible, double gap, int slice) const;

    Plan plan_;
    std::size_t launch_;
    Size3 local_;
    QSizeF cell_; ///< of one work-item
    bool wraps_;
};

} // namespace gridlens
