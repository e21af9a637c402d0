#include "app/widgets/launch/launch_map.hpp"

#include "gpu/explain/trace.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace gridlens {
namespace {

/// The lines between work-items are fainter, and may be closer.
constexpr double itemGapShare = 0.7;

double times(std::size_t count, double length) {
    return static_cast<double>(count) * length;
}

std::size_t wholeTimes(double position, double length) {
    return static_cast<std::size_t>(std::max(position / length, 0.0));
}

/// Every n-th line is drawn. Returns n: 1 if all lines have room, else a power of two.
std::size_t strideFor(double length, double gap) {
    return length >= gap ? 1 : std::bit_ceil(static_cast<std::size_t>(std::ceil(2 * gap / length)));
}

/// Lines at the multiples of `step` that lie in `area`.
void addLines(std::vector<QLineF>& lines, Qt::Orientation way, double step, const QRectF& area) {
    constexpr double slack = 1e-6;
    const bool upright = way == Qt::Vertical;
    const double from = upright ? area.left() : area.top();
    const double to = upright ? area.right() : area.bottom();
    for (auto i = static_cast<std::size_t>(std::ceil(from / step - slack)); times(i, step) <= to + slack;
         ++i) {
        const double at = times(i, step);
        lines.push_back(upright ? QLineF(at, area.top(), at, area.bottom())
                                : QLineF(area.left(), at, area.right(), at));
    }
}

} // namespace

LaunchMap::LaunchMap(Plan plan, std::size_t launch)
    : plan_(std::move(plan)), launch_(launch),
      local_(plan_.launches.at(launch).local.value_or(Size3{1, 1, 1})) {
    const Launch& own = plan_.launches[launch_];
    cell_ = {static_cast<double>(own.item.bytes) / plan_.output.format.pixelBytes(),
             static_cast<double>(own.item.rows)};
    if (own.groupMakesItem) {
        cell_ = {cell_.width() / static_cast<double>(local_[0]),
                 cell_.height() / static_cast<double>(local_[1])};
    }
    wraps_ = own.dimensions == 1 && own.needed[1] == 1 &&
             own.needed[0] * own.item.bytes > plan_.output.pitchBytes();
}

QSizeF LaunchMap::groupSize() const {
    return {times(local_[0], cell_.width()), times(local_[1], cell_.height())};
}

std::pair<std::size_t, std::size_t> LaunchMap::groupsOfSlice() const {
    const std::size_t rows = launch().dimensions == 1 ? plan_.output.height : launch().grid[1] / local_[1];
    return {launch().grid[0] / local_[0], rows};
}

std::optional<Size3> LaunchMap::cellAt(QPointF point, int slice) const {
    const Launch& own = launch();
    if (point.x() < 0 || point.y() < 0 || slice >= plan_.output.depth) {
        return std::nullopt;
    }
    const std::size_t height = plan_.output.height;
    const std::size_t z = slice;
    Size3 item{wholeTimes(point.x(), cell_.width()), wholeTimes(point.y(), cell_.height()),
               own.groupMakesItem ? z * local_[2] : z};
    if (own.dimensions == 1) {
        const std::size_t row = z * height + item[1];
        // In a launch that wraps, the idle work-items lie to the right of the last row.
        if (item[1] >= height ||
            (wraps_ && item[0] >= itemsPerRow() && row + 1 < height * plan_.output.depth)) {
            return std::nullopt;
        }
        item = wraps_ ? Size3{row * itemsPerRow() + item[0], 0, 0} : Size3{item[0], row, 0};
    }
    return std::ranges::equal(item, own.grid, std::less()) ? std::optional(item) : std::nullopt;
}

std::optional<Size3> LaunchMap::writerInTile(const Size3& group, QPointF point, int slice) const {
    const ImageShape& shape = plan_.output;
    if (point.x() >= shape.width || point.y() >= shape.height) {
        return std::nullopt;
    }
    const std::size_t byte = slice * shape.sliceBytes() + wholeTimes(point.y(), 1) * shape.pitchBytes() +
                             wholeTimes(point.x() * shape.format.pixelBytes(), 1);
    const auto writesIt = [byte](const Access& access) {
        return access.writes && access.buffer == BufferKind::Output && access.offset <= byte &&
               byte < access.offset + access.bytes;
    };
    for (std::size_t number = 0; number < product(local_); ++number) {
        const Size3 item = itemOfGroup(group, number);
        if (std::ranges::any_of(launch().accesses(launch(), item), writesIt)) {
            return item;
        }
    }
    return std::nullopt;
}

std::optional<Size3> LaunchMap::itemAt(QPointF point, int slice) const {
    const std::optional<Size3> cell = cellAt(point, slice);
    return cell && launch().groupMakesItem && launch().accesses ? writerInTile(groupOf(*cell), point, slice)
                                                                : cell;
}

Size3 LaunchMap::groupNear(QPointF point, int slice) const {
    const ImageShape& shape = plan_.output;
    const int z = std::clamp(slice, 0, shape.depth - 1);
    const QPointF inside(std::clamp(point.x(), 0.0, shape.width - 0.01),
                         std::clamp(point.y(), 0.0, shape.height - 0.01));
    return groupOf(cellAt(point, z).value_or(cellAt(inside, z).value_or(Size3{})));
}

Size3 LaunchMap::groupOf(const Size3& item) const {
    return {item[0] / local_[0], item[1] / local_[1], item[2] / local_[2]};
}

Size3 LaunchMap::groupBeside(const Size3& group, int across, int down) const {
    const auto moved = [](std::size_t from, std::int64_t by, std::size_t count) {
        const std::int64_t to = static_cast<std::int64_t>(from) + by;
        return to >= 0 && std::cmp_less(to, count) ? static_cast<std::size_t>(to) : from;
    };
    const auto [columns, rows] = groupsOfSlice();
    if (wraps_) {
        const auto perRow = static_cast<std::int64_t>(divideUp(itemsPerRow(), local_[0]));
        return {moved(group[0], across + down * perRow, columns), 0, 0};
    }
    const std::size_t row = group[1] % rows;
    return {moved(group[0], across, columns), group[1] - row + moved(row, down, rows), group[2]};
}

std::size_t LaunchMap::numberInGroup(const Size3& item) const {
    return gridlens::numberInGroup(item, local_);
}

Size3 LaunchMap::itemOfGroup(const Size3& group, std::size_t number) const {
    return {group[0] * local_[0] + number % local_[0], group[1] * local_[1] + number / local_[0] % local_[1],
            group[2] * local_[2] + number / local_[0] / local_[1]};
}

bool LaunchMap::isIdle(const Size3& item) const {
    return !std::ranges::equal(item, launch().needed, std::less());
}

ItemIds LaunchMap::idsOf(const Size3& item) const {
    const Launch& own = launch();
    const Size3 global = own.dimensions == 1 ? Size3{item[1] * own.grid[0] + item[0], 0, 0} : item;
    ItemIds ids;
    for (int axis = 0; axis < own.dimensions; ++axis) {
        ids.global.push_back(global[axis]);
        ids.group.push_back(global[axis] / local_[axis]);
        ids.local.push_back(global[axis] % local_[axis]);
    }
    return ids;
}

QRectF LaunchMap::itemArea(const Size3& item) const {
    const std::size_t height = plan_.output.height;
    std::size_t column = item[0];
    std::size_t row = item[1];
    if (wraps_) {
        row = std::min(item[0] / itemsPerRow(), height * plan_.output.depth - 1);
        column -= row * itemsPerRow();
    }
    row = launch().dimensions == 1 ? row % height : row;
    return {QPointF(times(column, cell_.width()), times(row, cell_.height())), cell_};
}

std::vector<QRectF> LaunchMap::lineAreas(std::size_t first, std::size_t end, int slice) const {
    first = std::max(first, firstItemOf(slice));
    end = std::min(end, slice + 1 == plan_.output.depth ? launch().grid[0] : firstItemOf(slice + 1));
    if (first >= end || slice >= plan_.output.depth) {
        return {};
    }
    const QRectF head = itemArea({first, 0, 0});
    const QRectF tail = itemArea({end - 1, 0, 0});
    if (head.top() == tail.top()) {
        return {head.united(tail)};
    }
    const double right = times(itemsPerRow(), cell_.width());
    std::vector<QRectF> areas{{head.topLeft(), QPointF(right, head.bottom())}};
    if (tail.top() > head.bottom()) {
        areas.emplace_back(QPointF(0, head.bottom()), QPointF(right, tail.top()));
    }
    areas.emplace_back(QPointF(0, tail.top()), tail.bottomRight());
    return areas;
}

std::vector<QRectF> LaunchMap::groupAreas(const Size3& group, int slice) const {
    if (wraps_) {
        return lineAreas(group[0] * local_[0], (group[0] + 1) * local_[0], slice);
    }
    const Size3 first = nthGroup(0, slice);
    if (groupsIn(slice) == 0 || group[2] != first[2] || group[1] - first[1] >= groupsOfSlice().second) {
        return {};
    }
    return {{itemArea(itemOfGroup(group, 0)).topLeft(), groupSize()}};
}

std::vector<QRectF> LaunchMap::idleAreas(int slice) const {
    const Launch& own = launch();
    if (wraps_ || groupsIn(slice) == 0) {
        return wraps_ ? lineAreas(own.needed[0], own.grid[0], slice) : std::vector<QRectF>();
    }
    const QPointF end(times(own.grid[0], cell_.width()), times(groupsOfSlice().second, groupSize().height()));
    const double right = times(own.needed[0], cell_.width());
    std::vector<QRectF> areas;
    if (own.grid[0] > own.needed[0]) {
        areas.emplace_back(QPointF(right, 0), end);
    }
    if (own.grid[1] > own.needed[1]) {
        areas.emplace_back(QPointF(0, times(own.needed[1], cell_.height())), QPointF(right, end.y()));
    }
    return areas;
}

std::size_t LaunchMap::groupsIn(int slice) const {
    if (slice >= plan_.output.depth) {
        return 0;
    }
    if (wraps_) {
        return divideUp(firstItemOf(slice + 1), local_[0]) - firstItemOf(slice) / local_[0];
    }
    const auto [columns, rows] = groupsOfSlice();
    return columns * rows;
}

Size3 LaunchMap::nthGroup(std::size_t number, int slice) const {
    if (wraps_) {
        return {firstItemOf(slice) / local_[0] + number, 0, 0};
    }
    const auto [columns, rows] = groupsOfSlice();
    const std::size_t z = slice;
    if (launch().dimensions == 1) {
        return {number % columns, z * rows + number / columns, 0};
    }
    return {number % columns, number / columns, launch().groupMakesItem ? z : z / local_[2]};
}

std::vector<QRectF> LaunchMap::areasFromGroup(std::size_t number, int slice) const {
    if (number >= groupsIn(slice)) {
        return {};
    }
    const Size3 group = nthGroup(number, slice);
    if (wraps_) {
        return lineAreas(group[0] * local_[0], launch().grid[0], slice);
    }
    const auto [columns, rows] = groupsOfSlice();
    const QRectF own = groupAreas(group, slice).front();
    const double right = times(columns, own.width());
    std::vector<QRectF> areas{{own.topLeft(), QPointF(right, own.bottom())}};
    if (number / columns + 1 < rows) {
        areas.emplace_back(QPointF(0, own.bottom()), QPointF(right, times(rows, own.height())));
    }
    return areas;
}

GridLines LaunchMap::lines(const QRectF& visible, double gap, int slice) const {
    if (wraps_ || groupsIn(slice) == 0) {
        return groupsIn(slice) == 0 ? GridLines() : wrappedLines(visible, gap, slice);
    }
    const auto [columns, rows] = groupsOfSlice();
    const QSizeF size = groupSize();
    const QRectF area = visible & QRectF(0, 0, times(columns, size.width()), times(rows, size.height()));
    GridLines found{.across = strideFor(size.width(), gap), .down = strideFor(size.height(), gap)};
    if (area.isEmpty()) {
        return found;
    }
    addLines(found.across == 1 ? found.groups : found.thinned, Qt::Vertical,
             times(found.across, size.width()), area);
    addLines(found.down == 1 ? found.groups : found.thinned, Qt::Horizontal, times(found.down, size.height()),
             area);
    if (!launch().groupMakesItem && std::min(cell_.width(), cell_.height()) >= itemGapShare * gap) {
        addLines(found.items, Qt::Vertical, cell_.width(), area);
        addLines(found.items, Qt::Horizontal, cell_.height(), area);
    }
    return found;
}

GridLines LaunchMap::wrappedLines(const QRectF& visible, double gap, int slice) const {
    const QRectF area = visible & QRectF(0, 0, times(itemsPerRow(), cell_.width()), plan_.output.height);
    GridLines found;
    if (area.isEmpty()) {
        return found;
    }
    if (gap > std::min(1.0, groupSize().width())) { // no room for a line around each group
        const double rowsPerGroup = static_cast<double>(local_[0]) / static_cast<double>(itemsPerRow());
        found.down = strideFor(rowsPerGroup, std::max(gap, 1.0));
        addLines(found.thinned, Qt::Horizontal, times(found.down, rowsPerGroup), area);
        return found;
    }
    addLines(found.groups, Qt::Horizontal, 1, area);
    for (std::size_t row = wholeTimes(area.top(), 1); times(row, 1) < area.bottom(); ++row) {
        const std::size_t start = firstItemOf(slice) + row * itemsPerRow();
        const std::size_t end = start + std::min(wholeTimes(area.right(), cell_.width()) + 1, itemsPerRow());
        for (std::size_t item = roundUp(start + wholeTimes(area.left(), cell_.width()), local_[0]);
             item < end; item += local_[0]) {
            const QRectF cell = itemArea({item, 0, 0});
            found.groups.emplace_back(cell.topLeft(), cell.bottomLeft());
        }
    }
    if (cell_.width() >= itemGapShare * gap) {
        addLines(found.items, Qt::Vertical, cell_.width(), area);
    }
    return found;
}

} // namespace gridlens
