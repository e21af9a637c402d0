#include "app/gui/learn/lesson_layout.hpp"

#include "app/charts/words.hpp"
#include "app/gui/code/source_page.hpp"
#include "app/gui/learn/lesson_panel.hpp"
#include "app/gui/learn/lesson_words.hpp"
#include "app/gui/window/window_content.hpp"
#include "app/gui/window/workspaces.hpp"
#include "app/learn/lesson_text.hpp"
#include "app/session/lesson_player.hpp"
#include "app/widgets/charts/bar_table.hpp"

#include <QActionGroup>
#include <QEvent>

#include <algorithm>

namespace gridlens {
namespace {

/// The first of `names` that is also in `kind`, or `otherwise`.
QString firstAmong(const QStringList& names, const QStringList& kind, const QString& otherwise = {}) {
    const auto found = std::ranges::find_first_of(names, kind);
    return found != names.end() ? *found : otherwise;
}

double longestOf(const Answer& answer) {
    double longest = 1;
    for (const std::optional<Timing>& time : answer.times) {
        longest = std::max(longest, time ? time->median : 0);
    }
    return longest;
}

std::vector<BarTable::Cell> timeCells(const LessonStep& step, const std::vector<RunResult>& runs,
                                      double longest) {
    std::vector<BarTable::Cell> cells;
    for (const std::optional<Timing>& time : answerOf(step, runs).times) {
        const bool rough = time && runs[step.rows[cells.size()].setup].state == ResultState::Dropped;
        const double share = time && !step.asksForCount() ? time->median / longest : 0;
        cells.push_back(time ? BarTable::Cell{share, (rough ? "≈ " : "") + Words::duration(time->median)}
                             : BarTable::Cell{0, "–"});
    }
    return cells;
}

} // namespace

LessonLayout::LessonLayout(LessonPlayer& player, const Parts& parts) : player_(player), parts_(parts) {
    connect(&player, &LessonPlayer::moved, this, &LessonLayout::arrange);
    connect(&player, &LessonPlayer::arrived, this, &LessonLayout::giveCommand);
    connect(&player, &LessonPlayer::changed, this, &LessonLayout::refresh);
    parts.window->installEventFilter(this);
    sizeType();
    refresh();
}

bool LessonLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        sizeType();
    }
    return false;
}

void LessonLayout::sizeType() const {
    auto* panel = parts_.content->workspaces().findChild<LessonPanel*>();
    panel->sizeTypeFor(*parts_.window);
    if (parts_.times->styleSheet() != panel->styleSheet()) {
        parts_.times->setStyleSheet(panel->styleSheet());
    }
}

QStringList LessonLayout::wanted() const {
    if (player_.stage() == LessonPlayer::Stage::Summary) {
        return {};
    }
    return player_.stage() == LessonPlayer::Stage::Revealed ? player_.step().reveal : player_.step().show;
}

void LessonLayout::arrange() {
    QStringList& before = player_.viewBefore();
    if (player_.isActive() && before.isEmpty()) {
        before = LessonActions::switches() +
                 (parts_.content->workspaces().showsPage() ? LessonActions::pages() : QStringList());
        before.removeIf(
            [this](const QString& name) { return !parts_.window->findChild<QAction*>(name)->isChecked(); });
        before << parts_.content->chosenView();
    }
    if (player_.isActive()) {
        switchTo(wanted());
    } else {
        switchTo(std::exchange(before, {}));
    }
}

void LessonLayout::setAction(const QString& name, bool on) const {
    auto* action = parts_.window->findChild<QAction*>(name);
    if (action != nullptr && action->isChecked() != on) {
        action->trigger();
    }
}

void LessonLayout::switchTo(const QStringList& names) const {
    setAction(firstAmong(names, LessonActions::views(), "side-by-side"), true);
    const QString page = firstAmong(names, LessonActions::pages(),
                                    names.contains("enlarge") ? "compare-tab" : "filter-workspace");
    parts_.window->findChild<QAction*>(page)->trigger();
    for (const QString& name : LessonActions::switches()) {
        setAction(name, names.contains(name));
    }
}

void LessonLayout::giveCommand() const {
    const QString name = firstAmong(wanted(), LessonActions::commands());
    // A command would stop the lesson step's own measurement.
    if (!name.isEmpty() && player_.stage() != LessonPlayer::Stage::Measuring) {
        setAction(name, true);
    }
}

void LessonLayout::refresh() {
    const bool shown = player_.isShown();
    const bool revealed =
        shown && player_.stage() == LessonPlayer::Stage::Revealed && player_.step().isMeasured();
    parts_.content->workspaces().findChild<SourcePage*>()->setBesideLesson(shown);
    parts_.content->workspaces().setShowsLesson(shown);
    parts_.times->setVisible(revealed);
    if (revealed) {
        fillTimes();
    }
}

void LessonLayout::fillTimes() const {
    const LessonStep& step = player_.step();
    const std::vector<RunResult>& runs = player_.runs();
    const Answer here = answerOf(step, runs);
    const Answer recorded = answerOf(step, step.recorded);
    const bool oneScale = step.ask == LessonStep::Ask::RatioToRecording;
    const double longest = std::max(longestOf(here), longestOf(recorded));
    const auto deviceOf = [](const std::vector<RunResult>& each) {
        return Words::device(each.front().conditions.device);
    };
    std::vector<BarTable::Column> columns{
        {"lesson-here", runs.empty() ? tr("Here: no OpenCL device") : tr("Here: %1").arg(deviceOf(runs)),
         timeCells(step, runs, oneScale ? longest : longestOf(here)), LessonWords::verdict(step, here)}};
    QStringList notes{LessonWords::caveats(runs)};
    if (!step.recorded.empty()) {
        columns.push_back({"lesson-recorded", tr("Recorded: %1").arg(deviceOf(step.recorded)),
                           timeCells(step, step.recorded, oneScale ? longest : longestOf(recorded)),
                           oneScale ? QString() : LessonWords::verdict(step, recorded), true});
    }
    if (columns.size() > 1 && !step.asksForCount()) {
        notes << (oneScale ? tr("One scale for both") : tr("Each has its own scale"));
    }
    QStringList rows;
    for (const LessonRow& row : step.rows) {
        rows << plainWords(lessonText(row.label));
    }
    parts_.times->present(rows, columns, Words::lines(notes));
}

} // namespace gridlens
