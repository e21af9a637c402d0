#include "app/gui/filter/recent_runs.hpp"

#include "app/session/session.hpp"
#include "app/widgets/colours.hpp"

#include <QApplication>
#include <QPainter>

#include <ranges>

namespace gridlens {
namespace {

constexpr int mostRecentRuns = 4;

} // namespace

RecentRuns::RecentRuns(Session& session) : session_(session) {
    setObjectName("recent-runs");
    setText(tr("Compare ›"));
    setAccessibleName(tr("Recent runs"));
    setToolTip(tr("The last runs on this image. A click shows all of them."));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    connect(&session.history(), &History::runsChanged, this, &RecentRuns::refresh);
    connect(&session.files(), &FileJobs::opened, this, &RecentRuns::refresh);
    refresh();
}

QSize RecentRuns::sizeHint() const {
    return {300, mostRecentRuns * fontMetrics().height()};
}

void RecentRuns::refresh() {
    const History& history = session_.history();
    std::vector<RunVerdicts::Bar> bars;
    int othersLeft = mostRecentRuns - (history.find(history.current()) != nullptr ? 1 : 0);
    for (const KeptRun& kept : std::views::reverse(history.runs())) {
        const Conditions& conditions = kept.run.conditions;
        const bool suits = kept.run.kernel.median > 0 && conditions.origin.kind == Origin::Kind::Here &&
                           conditions.image.name == session_.inputName();
        if (kept.id == history.current() || (suits && othersLeft-- > 0)) {
            bars.insert(bars.begin(), {kept.run, kept.id, kept.name});
        }
    }
    rows_ = bars.empty() ? std::vector<RunVerdicts::Row>()
                         : RunVerdicts(bars, {.axes = RunVerdicts::Axes::One}).groups().front().rows;
    QStringList spoken;
    for (const RunVerdicts::Row& row : rows_) {
        spoken << row.label + ": " + row.figure;
    }
    setAccessibleDescription(spoken.join('\n'));
    update();
}

void RecentRuns::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colours = QApplication::palette();
    const QColor accent = colours.color(QPalette::Highlight);
    const QFontMetrics metrics = fontMetrics();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colours.color(QPalette::Text) : accent);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, text());
    const int room = width() - metrics.horizontalAdvance(text()) - metrics.horizontalAdvance("0.00 ms") - 26;
    if (room < 100) {
        return;
    }
    double longest = 1;
    int labelWidth = 0;
    for (const RunVerdicts::Row& row : rows_) {
        longest = std::max(longest, row.bar.run.kernel.median);
        labelWidth = std::max(labelWidth, std::min(metrics.horizontalAdvance(row.label) + 1, room * 3 / 5));
    }
    const double line = metrics.height();
    double top = (height() - line * static_cast<double>(rows_.size())) / 2;
    for (const RunVerdicts::Row& row : rows_) {
        const bool isCurrent = row.bar.id == session_.history().current();
        const QRectF bar(labelWidth + 6, top + line * 0.2,
                         std::max(row.bar.run.kernel.median / longest * (room - labelWidth), 2.0),
                         line * 0.6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isCurrent ? accent : blend(colours.color(QPalette::Base), accent, 0.42));
        painter.drawRoundedRect(bar, 2, 2);
        painter.setPen(isCurrent ? colours.color(QPalette::Text) : quietText(colours));
        painter.drawText(QRectF(0, top, labelWidth, line), Qt::AlignRight,
                         metrics.elidedText(row.label, Qt::ElideRight, labelWidth));
        painter.drawText(QRectF(bar.right() + 5, top, width(), line), Qt::AlignLeft, row.figure);
        top += line;
    }
}

} // namespace gridlens
