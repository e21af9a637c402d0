#include "app/charts/compare_chart.hpp"

#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"

#include <algorithm>

namespace gridlens {
namespace {

using Group = RunVerdicts::Group;
using Row = RunVerdicts::Row;

constexpr double pinWidth = 16;

class BarsLayout {
    Q_DECLARE_TR_FUNCTIONS(CompareChart)
    static constexpr double gap = Sketch::gap;

public:
    BarsLayout(const RunVerdicts& comparison, QSizeF size, const Look& look)
        : sketch_(size, look), options_(comparison.options()),
          tagStyle_(sketch_.small.sized(look.font.pixelSize() - 2)) {
        const double rows = measure(comparison);
        const auto groups = static_cast<double>(comparison.groups().size());
        const double line = sketch_.lineHeight();
        rowHeight_ = std::clamp(std::floor((size.height() - groups * (2 * line + 10)) / rows), line,
                                line * (look.hasHeading ? 2.8 : 3.5));

        double top = 0;
        for (const Group& group : comparison.groups()) {
            if (top > 0) {
                sketch_.box({Sketch::margin, top + 2, sketch_.right() - Sketch::margin, 1}, look.shade(0.3));
                top += 4;
            }
            top = addGroup(group, top);
        }
        sketch_.scene.size.setHeight(std::max(size.height(), top));
    }

    Scene take() { return std::move(sketch_.scene); }

private:
    bool isCurrent(const Row& row) const { return row.bar.id == options_.current; }
    TextStyle styleOf(const Row& row) const {
        return isCurrent(row) ? sketch_.normal.bold() : sketch_.normal;
    }
    double tagWidth(const Row& row) const { return row.tag.isEmpty() ? 0 : tagStyle_.width(row.tag) + 16; }
    double figuresWidth(const Row& row) const {
        return styleOf(row).width(row.figure) + gap + sketch_.normal.width(row.remark);
    }

    /// Sets the plot's sides, and returns the number of rows.
    int measure(const RunVerdicts& comparison) {
        int rows = 0;
        double labels = 0;
        double figures = 0;
        for (const Group& group : comparison.groups()) {
            for (const Row& row : group.rows) {
                ++rows;
                labels = std::max(labels, styleOf(row).width(row.label) + tagWidth(row) +
                                              (row.bar.pinned ? pinWidth : 0));
                figures = std::max(figures, row.time ? figuresWidth(row) : 0);
            }
        }
        left_ = std::ceil(Sketch::margin + std::min(labels, sketch_.right() * 0.42) + gap);
        right_ = std::max(sketch_.right() - figures - gap, left_ + 20);
        return rows;
    }

    Scale scaleOf(const Group& group) const {
        Range times;
        for (const Row& row : group.rows) {
            if (row.time) {
                times.include(row.time->median);
                times.include(std::max(row.time->high, row.time->median));
            }
            if (row.floorNs > 0) {
                times.include(row.floorNs);
            }
        }
        if (options_.spacing == Spacing::Logarithmic) {
            // The shortest bar still needs a length.
            times.low /= 2;
            return Scale::covering(options_.spacing, times, left_, right_, sketch_.tickRoom());
        }
        return {Spacing::Linear, {0, std::max(times.high, 10.0)}, left_, right_};
    }

    std::vector<Key> keysOf(const Group& group) const {
        const Look& look = sketch_.look;
        if (options_.roundTrip) {
            return {
                {Symbol::Square, look.shade(0.6), tr("upload")},
                {Symbol::Square, look.accent, tr("kernel")},
                {Symbol::Square, look.shade(0.3),
                 options_.spacing == Spacing::Linear ? tr("download") : tr("download, as shares of a bar")}};
        }
        std::vector<Key> keys{{Symbol::Whisker, look.text, tr("spread")}};
        if (group.commonFloorNs() > 0) {
            keys.push_back({Symbol::Dashes, look.reference,
                            tr("a plain copy: %1").arg(Words::duration(group.commonFloorNs()))});
        } else if (std::ranges::any_of(group.rows, [](const Row& row) { return row.floorNs > 0; })) {
            keys.push_back({Symbol::Dashes, look.reference, tr("each device's plain copy")});
        }
        return keys;
    }

    double addGroup(const Group& group, double top) {
        const double height = rowHeight_ * static_cast<double>(group.rows.size());
        std::size_t firstMark = sketch_.scene.marks.size();
        const double rowsTop = std::ceil(sketch_.heading(top, group.heading, keysOf(group)));
        sketch_.makeBand(firstMark, top, rowsTop, height - rowHeight_);

        const Scale scale = scaleOf(group);
        const bool timed =
            std::ranges::any_of(group.rows, [](const Row& row) { return row.time.has_value(); });
        if (timed) {
            sketch_.timeGrid(scale, rowsTop, rowsTop + height);
        }
        double y = rowsTop;
        for (const Row& row : group.rows) {
            addRow(row, scale, y);
            y += rowHeight_;
        }

        firstMark = sketch_.scene.marks.size();
        if (timed) {
            sketch_.timeLabels(scale, y);
        }
        const double bottom = y + sketch_.lineHeight() + 3;
        sketch_.makeBand(firstMark, y, bottom, -height);
        return bottom;
    }

    void addRow(const Row& row, const Scale& scale, double top) {
        const double y = top + rowHeight_ / 2;
        Scene& scene = sketch_.scene;
        scene.items.push_back({row.bar.id, row.tooltip, QRectF(4, top, scene.size.width() - 8, rowHeight_),
                               static_cast<int>(scene.items.size())});
        addLabel(row, y);
        if (!row.time) {
            const TextStyle style = sketch_.normal.in(sketch_.look.quiet);
            const double room = sketch_.right() - left_ - gap;
            sketch_.box({left_ + 1, top, std::min(style.width(row.remark), room) + 2 * gap, rowHeight_},
                        sketch_.look.background);
            sketch_.text({left_ + gap, y}, Qt::AlignLeft, row.remark, style, room);
            return;
        }
        const double thickness = std::round(rowHeight_ * 0.32) * 2;
        double end =
            addBar(row, scale, {left_, y - thickness / 2, scale.place(row.time->median) - left_, thickness});
        if (row.floorNs > 0) {
            const double x = scale.place(row.floorNs);
            addFloor(x, top, isCurrent(row));
            end = x > end && x < end + 2 * gap + figuresWidth(row) ? x : end;
        }
        const QRectF figure = sketch_.clearText({end + gap, y}, row.figure, styleOf(row));
        if (!row.remark.isEmpty()) {
            sketch_.clearText({figure.right() + gap, y}, row.remark, sketch_.normal.in(sketch_.look.quiet));
        }
    }

    /// Draws the floor as two dashes in a row, so that the rows of one device make an even line.
    void addFloor(double x, double top, bool onAccent) {
        for (const double share : {0.1, 0.6}) {
            const QRectF dash(std::round(x) - 1, top + share * rowHeight_, 2, rowHeight_ * 0.3);
            if (onAccent) {
                sketch_.box(dash.adjusted(-1, 0, 1, 0), sketch_.look.background);
            }
            sketch_.box(dash, sketch_.look.reference);
        }
    }

    void addLabel(const Row& row, double y) {
        const double right = left_ - gap - tagWidth(row);
        if (!row.tag.isEmpty()) {
            const double height = tagStyle_.font.pixelSize() + 5;
            const QRectF tag(right + 6, y - height / 2, tagWidth(row) - 6, height);
            sketch_.box(tag, sketch_.look.shade(0.16), 4);
            sketch_.text(tag.center(), Qt::AlignHCenter, row.tag, tagStyle_.in(sketch_.look.text));
        }
        const double room = right - Sketch::margin - (row.bar.pinned ? pinWidth : 0);
        const QRectF label = sketch_.text({right, y}, Qt::AlignRight, row.label, styleOf(row), room);
        if (row.bar.pinned) {
            sketch_.symbol(Symbol::Pin, {label.left() - 10, y}, 5, sketch_.look.accent);
        }
    }

    /// Draws a bar, and returns its right end, including its interval.
    double addBar(const Row& row, const Scale& scale, QRectF bar) {
        const Look& look = sketch_.look;
        const RunResult& run = row.bar.run;
        bar.setWidth(std::max(bar.width(), 1.5));
        if (options_.roundTrip) {
            const double perNs = bar.width() / std::max(row.time->median, 1.0);
            const double kernelLeft = bar.left() + run.uploadNs * perNs;
            const double kernelWidth = std::max(run.kernel.median * perNs, 1.5);
            sketch_.box(bar, look.shade(0.3));
            sketch_.box({bar.left(), bar.top(), kernelLeft - bar.left(), bar.height()}, look.shade(0.6));
            sketch_.box({kernelLeft, bar.top(), kernelWidth, bar.height()}, look.accent);
            return bar.right();
        }
        if (run.state == ResultState::Dropped || !row.objection.isEmpty()) {
            sketch_.outline(bar, look.tint(0.6), 1, 2);
            return bar.right();
        }
        const QColor fill = run.onHost ? look.shade(0.45) : look.tint(0.42);
        sketch_.box(bar, isCurrent(row) ? look.accent : fill, 2);
        if (row.time->repeats < 2) {
            return bar.right();
        }
        const double low = scale.place(row.time->low);
        const double high = scale.place(row.time->high);
        const double y = bar.center().y();
        sketch_.box({low, y - 0.5, high - low, 1}, look.text);
        for (const double x : {low, high}) {
            sketch_.box({x - 0.5, y - 3, 1, 6}, look.text);
        }
        return std::max(bar.right(), high);
    }

    Sketch sketch_;
    const RunVerdicts::Options& options_;
    TextStyle tagStyle_;
    double left_ = 0;
    double right_ = 0;
    double rowHeight_ = 0;
};

} // namespace

Scene CompareChart::layOut(QSizeF size, const Look& look, const Range& /*zoom*/) const {
    if (comparison_.groups().empty()) {
        return Sketch::notice(size, look, tr("Each run adds a bar. Try another kernel or work-group size."));
    }
    Look own = look;
    own.hasHeading = look.hasHeading || comparison_.groups().size() > 1;
    return BarsLayout(comparison_, size, own).take();
}

QString CompareChart::label(const QString& id) const {
    return comparison_.labelOf(id);
}

} // namespace gridlens
