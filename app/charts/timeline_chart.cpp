#include "app/charts/timeline_chart.hpp"

#include "app/charts/sketch.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

/// A command's four moments, as numbers that can be subtracted.
struct Moments {
    explicit Moments(const Command& command)
        : queued(static_cast<double>(command.queued)), submitted(static_cast<double>(command.submitted)),
          running{static_cast<double>(command.start),
                  static_cast<double>(std::max(command.start, command.end))} {}

    double queued;
    double submitted;
    Range running;
};

QString commandName(const Command& command) {
    switch (command.kind) {
    case Command::Kind::Upload:
        return TimelineChart::tr("upload");
    case Command::Kind::Copy:
        return TimelineChart::tr("copy");
    case Command::Kind::Download:
        return TimelineChart::tr("download");
    case Command::Kind::Kernel:
        break;
    }
    return toQString(command.name);
}

QString tooltipOf(const Command& command) {
    const Moments moments(command);
    const auto at = [](double nanoseconds) { return QString::number(nanoseconds / 1000, 'f', 3) + " µs"; };
    return TimelineChart::tr(
               "%1: %2\nQueued at %3\nSubmitted at %4\nStarted at %5, after a wait of %6\nEnded at %7")
        .arg(commandName(command), Words::duration(moments.running.length()), at(moments.queued),
             at(moments.submitted), at(moments.running.low),
             Words::duration(std::max(moments.running.low - moments.queued, 0.0)), at(moments.running.high));
}

void addCommand(Sketch& sketch, const Command& command, const Scale& scale, double y, double thickness) {
    const Look& look = sketch.look;
    const Moments moments(command);
    const double queued = scale.place(moments.queued);
    const double start = scale.place(moments.running.low);
    if (start > queued) {
        sketch.box({queued, y - 0.75, start - queued, 1.5}, look.shade(0.6));
    }
    if (moments.running.low <= scale.values.high && moments.running.high >= scale.values.low) {
        sketch.box(
            {start, y - thickness / 2, std::max(scale.place(moments.running.high) - start, 1.5), thickness},
            command.kind == Command::Kind::Kernel ? look.accent : look.shade(0.55), 2);
    }
    if (scale.values.contains(moments.queued)) {
        sketch.symbol(Symbol::Ring, {queued, y}, 5, look.text);
    }
    if (scale.values.contains(moments.submitted)) {
        sketch.symbol(Symbol::Diamond, {scale.place(moments.submitted), y}, 3, look.reference);
    }
}

} // namespace

Range TimelineChart::timeExtent() const {
    Range extent;
    for (const Command& command : run_.commands) {
        const Moments moments(command);
        for (const double moment :
             {moments.queued, moments.submitted, moments.running.low, moments.running.high}) {
            extent.include(moment);
        }
    }
    return extent.empty() ? extent : extent.atLeast(10);
}

QStringList TimelineChart::findings() const {
    if (run_.commands.empty()) {
        return {tr("There are no commands to show.")};
    }
    double kernels = 0;
    double moves = 0;
    for (const Command& command : run_.commands) {
        (command.kind == Command::Kind::Kernel ? kernels : moves) += Moments(command).running.length();
    }
    const double whole = timeExtent().length();
    const double percent = 100 * kernels / whole;
    return QStringList{tr("Kernels take %1% of this run.").arg(percent, 0, 'f', percent < 10 ? 1 : 0),
                       tr("From the first command queued to the last one done is %1: %2 in kernels, %3 "
                          "moving data, and %4 in between.")
                           .arg(Words::duration(whole), Words::duration(kernels), Words::duration(moves),
                                Words::duration(std::max(whole - kernels - moves, 0.0)))};
}

QString TimelineChart::conditions() const {
    return Words::conditions(run_.conditions,
                             Words::joined({Words::image(run_.conditions),
                                            toQString(transferModeName(run_.conditions.transfer))}));
}

Scene TimelineChart::layOut(QSizeF size, const Look& look, const Range& zoom) const {
    if (run_.commands.empty()) {
        return Sketch::notice(size, look,
                              tr("A run on a device shows its uploads, kernels and downloads here."));
    }
    Sketch sketch(size, look);
    const double top = std::ceil(sketch.heading(0, Words::brief(run_.conditions),
                                                {{Symbol::Ring, look.text, tr("queued")},
                                                 {Symbol::Diamond, look.reference, tr("submitted")},
                                                 {Symbol::Line, look.shade(0.6), tr("waiting")},
                                                 {Symbol::Square, look.accent, tr("start to end")}}));
    const double line = sketch.lineHeight();
    const auto count = static_cast<double>(run_.commands.size());
    const double rowHeight = std::floor(std::clamp((size.height() - top - line - 3) / count, line, 4 * line));
    const double bottom = top + count * rowHeight;
    sketch.makeBand(0, 0, top, bottom - top - rowHeight);

    double names = 0;
    for (const Command& command : run_.commands) {
        names = std::max(names, sketch.normal.width(commandName(command)));
    }
    names = std::min(names, size.width() / 4);
    const double timesRight = Sketch::margin + names + 2 * Sketch::gap + sketch.normal.width("8.88 ms");
    const Scale scale{Spacing::Linear, zoom.empty() ? timeExtent() : zoom,
                      std::ceil(timesRight) + 2 * Sketch::gap, sketch.right() - Sketch::gap};
    sketch.timeGrid(scale, top, bottom);
    for (int row = 0; row < std::ssize(run_.commands); ++row) {
        const Command& command = run_.commands[row];
        const Range running = Moments(command).running;
        const QRectF area(4, top + row * rowHeight, size.width() - 8, rowHeight);
        const double y = area.center().y();
        sketch.text({Sketch::margin, y}, Qt::AlignLeft, commandName(command), sketch.normal, names);
        sketch.text({timesRight, y}, Qt::AlignRight, Words::duration(running.length()),
                    sketch.normal.in(look.quiet));
        addCommand(sketch, command, scale, y, std::round(rowHeight * 0.3) * 2);
        sketch.scene.items.push_back({QString::number(row), tooltipOf(command), area, row, 0, running});
    }

    const std::size_t firstMark = sketch.scene.marks.size();
    sketch.timeLabels(scale, bottom);
    sketch.makeBand(firstMark, bottom, bottom + line + 3, top + rowHeight - bottom);
    sketch.scene.size.setHeight(std::max(size.height(), bottom + line + 3));
    sketch.scene.timeScale = scale;
    return std::move(sketch.scene);
}

} // namespace gridlens
