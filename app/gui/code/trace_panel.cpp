#include "app/gui/code/trace_panel.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/run/tracing.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/trace/line_memory_view.hpp"
#include "app/widgets/trace/line_words.hpp"
#include "app/widgets/trace/local_memory_view.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/base/text.hpp"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QStackedWidget>
#include <QTabBar>

namespace gridlens {
namespace {

QPlainTextEdit* makeTextPage(const QString& name, const QString& spoken) {
    auto* page = new QPlainTextEdit;
    page->setObjectName(name);
    page->setAccessibleName(spoken);
    page->setReadOnly(true);
    page->setFrameShape(QFrame::NoFrame);
    page->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return page;
}

} // namespace

TracePanel::TracePanel(Session& session)
    : session_(session), tabs_(new QTabBar), pages_(new QStackedWidget), stepper_(new QWidget),
      steps_(new QSlider(Qt::Horizontal)), place_(makeLabel({}, "quiet")), memory_(new LineMemoryView),
      values_(makeTextPage("trace-values", tr("Values"))), local_(new LocalMemoryView),
      beforeBarrier_(makeLabel(tr("Step on to a barrier to see local memory there."), "quiet")),
      output_(makeTextPage("kernel-output", tr("Output"))), problems_(new QListWidget) {
    setObjectName("trace-panel");
    setProperty("role", "chart");
    setFixedHeight(11 * fontMetrics().height());
    tabs_->setObjectName("trace-tabs");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& title :
         {tr("Memory"), tr("Values"), tr("Local memory"), tr("Output"), tr("Problems")}) {
        tabs_->addTab(title);
    }
    memory_->setObjectName("line-memory");
    beforeBarrier_->setAlignment(Qt::AlignCenter);
    problems_->setObjectName("kernel-problems");
    problems_->setAccessibleName(tr("Problems"));
    problems_->setFrameShape(QFrame::NoFrame);
    problems_->setWordWrap(true);
    for (QWidget* page :
         std::initializer_list<QWidget*>{memory_, values_, local_, output_, problems_, beforeBarrier_}) {
        pages_->addWidget(page);
    }
    stepper_->setLayout(makeStepper());
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_);
    top->addWidget(stepper_, 1);
    top->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 4);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(pages_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, &TracePanel::showTab);
    connect(steps_, &QSlider::valueChanged, &session.tracing(), &Tracing::goToStep);
    connect(problems_, &QListWidget::itemClicked, problems_, &QListWidget::itemActivated);
    connect(problems_, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        const std::optional<Agreement>& agreement = session_.run().agreement;
        if (const int line = item->data(Qt::UserRole).toInt(); line > 0) {
            Q_EMIT lineWanted(line);
        } else if (line < 0 && agreement && agreement->firstPlace) {
            session_.tracing().tracePixel(
                {agreement->firstPlace->x, agreement->firstPlace->y, agreement->firstPlace->z});
        }
    });
    hide();
}

QLayout* TracePanel::makeStepper() {
    const auto makeButton = [this](const char* name, const char* icon, const QString& text,
                                   const QKeySequence& keys, const auto& act) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setToolTip(
            keys.isEmpty() ? text : QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, act);
        return makeIconButton(action, lineIcon(icon));
    };
    Tracing* tracing = &session_.tracing();
    steps_->setObjectName("trace-steps");
    steps_->setAccessibleName(tr("Step of the work-item"));
    place_->setObjectName("trace-place");
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Line %1").arg(999)));

    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(place_);
    row->addWidget(makeButton("trace-back", "previous", tr("Step back"), QKeySequence("Ctrl+,"),
                              [tracing] { tracing->goToStep(tracing->step() - 1); }));
    row->addWidget(steps_, 1);
    row->addWidget(makeButton("trace-forward", "next", tr("Step forward"), QKeySequence("Ctrl+."),
                              [tracing] { tracing->goToStep(tracing->step() + 1); }));
    row->addWidget(
        makeButton("trace-close", "close", tr("Close the trace"), {}, [tracing] { tracing->close(); }));
    return row;
}

void TracePanel::keepState(ViewState& state) {
    state.keep("was tracing", wasTracing_);
    state.keep("trace tab", tabs_->currentIndex(), [this](int index) { tabs_->setCurrentIndex(index); });
}

void TracePanel::showTab() {
    const int tab = tabs_->currentIndex();
    pages_->setCurrentIndex(tab == LocalTab && !local_->isEnabled() ? pages_->indexOf(beforeBarrier_) : tab);
}

void TracePanel::refresh(const std::vector<SourceProblem>& problems) {
    const Tracing& tracing = session_.tracing();
    const TraceResult* result = tracing.result().get();
    const Report* report = session_.run().latest();
    if (const QString printed = report != nullptr ? toQString(report->printed) : QString();
        printed != output_->toPlainText()) {
        output_->setPlainText(printed);
    }
    showProblems(problems);
    showSteps(result);
    const bool hasLocal =
        result != nullptr ? showLocalMemory(*result) : tracing.isOpen() && tabs_->isTabVisible(LocalTab);
    // One problem alone stands in the page's sentence.
    const bool listsProblems = problems_->count() > (problems.empty() ? 0 : 1);
    const std::array shown{tracing.isOpen(), tracing.isOpen(), hasLocal, !output_->document()->isEmpty(),
                           listsProblems};

    int wanted = tabs_->currentIndex();
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        if (tabs_->isTabVisible(tab) != shown.at(tab)) { // a call that changes nothing undoes Qt's new layout
            tabs_->setTabVisible(tab, shown.at(tab));
            tabs_->updateGeometry();
        }
    }
    if (wanted < 0 || !shown.at(wanted) || (tracing.isOpen() && !wasTracing_)) {
        wanted = static_cast<int>(std::ranges::find(shown, true) - shown.begin());
    }
    wasTracing_ = tracing.isOpen();
    tabs_->setCurrentIndex(wanted);
    showTab();
    stepper_->setVisible(tracing.isOpen());
    setVisible(std::ranges::count(shown, true) > 0);
}

void TracePanel::showSteps(const TraceResult* result) {
    const Tracing& tracing = session_.tracing();
    const QSignalBlocker quiet(steps_);
    steps_->setEnabled(result != nullptr);
    place_->setText(result != nullptr ? tr("Line %1").arg(tracing.line()) : QString());
    if (result == nullptr) {
        const QString waiting =
            tracing.isRunning() ? tr("Tracing… Esc cancels.") : tr("The trace follows the next run.");
        memory_->setLine(nullptr, 0, tracing.failure().empty() ? waiting : toQString(tracing.failure()));
        values_->clear();
        local_->setEnabled(false);
        return;
    }
    const Trace& trace = result->trace;
    steps_->setRange(0, static_cast<int>(trace.steps.size()) - 1);
    steps_->setValue(static_cast<int>(tracing.step()));
    const TracedLine* line = trace.line(tracing.line());
    memory_->setLine(
        line, trace.lanes,
        line == nullptr
            ? QString()
            : tr("%1 of the warp's %2 work-items run this line. It uses neither global nor local memory.")
                  .arg(line->active)
                  .arg(trace.lanes));
    showValues(*result);
}

void TracePanel::showValues(const TraceResult& result) {
    const std::vector<TraceStep>& steps = result.trace.steps;
    if (steps.empty()) {
        values_->clear();
        return;
    }
    const std::size_t now = std::min(session_.tracing().step(), steps.size() - 1);
    std::vector<TracedValue> known;
    for (const TraceStep& step : std::span(steps).first(now + 1)) {
        for (const TracedValue& value : step.values) {
            const auto earlier = std::ranges::find(known, value.name, &TracedValue::name);
            (earlier != known.end() ? *earlier : known.emplace_back()) = value;
        }
    }
    const TraceStep& step = steps[now];
    const QString heading = step.skipped > 0
                                ? tr("A long loop, %1 more steps from line %2")
                                      .arg(toQString(formatCount(step.skipped)))
                                      .arg(step.line)
                                : tr("Step %1 of %2, line %3").arg(now + 1).arg(steps.size()).arg(step.line);
    values_->setPlainText(heading + (step.values.empty() ? "" : ": ") + LineWords::values(step.values) +
                          "\n\n" + LineWords::values(known).replace(" = ", "\u00A0=\u00A0"));
}

bool TracePanel::showLocalMemory(const TraceResult& result) {
    const TraceStep* latest = nullptr;
    bool hasAny = false;
    for (std::size_t i = 0; i < result.trace.steps.size(); ++i) {
        if (const TraceStep& step = result.trace.steps[i]; !step.localMemory.empty()) {
            hasAny = true;
            latest = i <= session_.tracing().step() ? &step : latest;
        }
    }
    local_->setEnabled(latest != nullptr);
    if (latest != nullptr) {
        const Size3& group = *result.launch().local;
        local_->setArrays(latest->localMemory, group[1] > 1 ? group[0] : 16);
        tabs_->setTabToolTip(
            LocalTab, tr("At the barrier on line %1. An empty cell has not been written.").arg(latest->line));
    }
    return hasAny;
}

void TracePanel::showProblems(const std::vector<SourceProblem>& problems) {
    QList<std::pair<QString, int>> entries;
    for (const SourceProblem& problem : problems) {
        const QString message = toQString(problem.message);
        entries.emplaceBack(problem.line > 0 ? tr("Line %1: %2").arg(problem.line).arg(message) : message,
                            problem.line);
    }
    if (const std::optional<Agreement>& agreement = session_.run().agreement;
        agreement && !agreement->agrees()) {
        entries.emplaceBack(toQString(differenceText(*agreement)) +
                                (agreement->firstPlace ? ' ' + tr("Click here to trace that pixel.") : ""),
                            -1);
    }
    // Entries are changed in place, since a click on one refreshes them.
    while (problems_->count() > entries.size()) {
        delete problems_->item(problems_->count() - 1);
    }
    for (int row = 0; row < entries.size(); ++row) {
        QListWidgetItem* item =
            row < problems_->count() ? problems_->item(row) : new QListWidgetItem(problems_);
        item->setText(entries[row].first);
        item->setData(Qt::UserRole, entries[row].second);
    }
}

} // namespace gridlens
