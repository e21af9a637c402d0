#include "app/gui/measure/compare_page.hpp"

#include "app/charts/compare_chart.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/gui/measure/history_bars.hpp"
#include "app/io/pipelines/command_text.hpp"
#include "app/session/results/restore.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/view_state.hpp"

#include <QBoxLayout>
#include <QCollator>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>
#include <map>

namespace gridlens {
namespace {

enum class Order { Added, Time, Name };
/// The entry that follows those of CompareChart::Axes.
constexpr int pinnedOnly = 3;

/// Bars with equal keys stay in their order.
template <typename KeyOf>
void sortBy(std::vector<CompareChart::Bar>& bars, const KeyOf& keyOf) {
    std::multimap<std::invoke_result_t<KeyOf, CompareChart::Bar>, CompareChart::Bar> sorted;
    for (const CompareChart::Bar& bar : bars) {
        sorted.emplace(keyOf(bar), bar);
    }
    std::ranges::transform(sorted, bars.begin(), [](auto& entry) { return std::move(entry.second); });
}

void sortBars(std::vector<CompareChart::Bar>& bars, Order order, bool roundTrip) {
    if (order == Order::Time) {
        sortBy(bars, [&](const CompareChart::Bar& bar) {
            const RunResult& run = bar.run;
            const bool hasTime = run.state == ResultState::Measured || run.state == ResultState::Dropped;
            return std::pair(!hasTime, roundTrip ? run.roundTripNs() : run.kernel.median);
        });
    } else if (order == Order::Name) {
        const CompareChart unsorted(bars, {});
        QCollator collator(QLocale::English); // the C locale would put 128 before 32
        collator.setNumericMode(true);
        sortBy(bars, [&](const CompareChart::Bar& bar) { return collator.sortKey(unsorted.label(bar.id)); });
    }
}

} // namespace

ComparePage::ComparePage(Session& session, const ChartActions& actions)
    : ChartPage(session, "compare"), axes_(new ComboBox), order_(new ComboBox),
      roundTrip_(new QAction(tr("Round trip"), this)), logarithmic_(new QAction(tr("Log scale"), this)),
      copyCommand_(actions.copyCommand) {
    addPrimaryButton(actions.allKernels);
    addButton(actions.allTransfers);
    addButton(actions.allDevices);
    controls()->addStretch();
    axes_->setObjectName("axes");
    axes_->setAccessibleName(tr("Runs that share an axis"));
    axes_->addItems(
        {tr("Axis per operation"), tr("Axis per image"), tr("One axis for all"), tr("Pinned runs only")});
    axes_->setToolTip(tr("Which runs share an axis. To choose any, right-click their bars and pin them."));
    controls()->addWidget(axes_);
    connect(axes_, &QComboBox::activated, this, &ComparePage::invalidate);
    order_->setObjectName("order");
    order_->setAccessibleName(tr("Order of the runs"));
    order_->addItems({tr("Oldest first"), tr("Fastest first"), tr("By name")});
    controls()->addWidget(order_);
    roundTrip_->setObjectName("round-trips");
    roundTrip_->setToolTip(tr("Show upload, kernel and download together"));
    logarithmic_->setObjectName("log-scale");
    logarithmic_->setToolTip(tr("Give equal ratios equal lengths"));
    for (QAction* toggle : {roundTrip_, logarithmic_}) {
        toggle->setCheckable(true);
        addButton(toggle);
        connect(toggle, &QAction::toggled, this, &ComparePage::invalidate);
    }
    addButton(actions.clear);

    History* history = &session.history();
    connect(order_, &QComboBox::activated, this, &ComparePage::invalidate);
    connect(history, &History::runsChanged, this, &ComparePage::invalidate);
    connect(history, &History::runAdded, this, [this](const QString& id) {
        toReveal_ = id;
        invalidate();
    });
    connect(view(), &ChartView::itemActivated, this,
            [this](const QString& id) { Q_EMIT announced(restoreRun(this->session(), id)); });
    connect(view(), &ChartView::menuRequested, this, &ComparePage::offerMenu);
}

// These keys are not shortcuts: a lesson's question has the shortcut B, and Qt would obey neither.
void ComparePage::keyPressEvent(QKeyEvent* event) {
    const bool isForChart =
        view()->hasFocus() && !event->modifiers().testAnyFlags(~Qt::KeyboardModifiers(Qt::KeypadModifier));
    const QString id = view()->selectedItem();
    switch (isForChart ? event->key() : Qt::Key_unknown) {
    case Qt::Key_P:
        togglePin(id);
        break;
    case Qt::Key_B:
        session().history().setBaseline(id);
        break;
    case Qt::Key_F2:
        askForName(id);
        break;
    case Qt::Key_Delete:
        session().history().remove(id);
        break;
    default:
        ChartPage::keyPressEvent(event);
    }
}

ResultSet ComparePage::shown() const {
    ResultSet results;
    for (const KeptRun& kept : session().history().runs()) {
        if (kept.run.state != ResultState::Waiting && (kept.pinned || axes_->currentIndex() != pinnedOnly)) {
            results.runs.push_back(kept.labelled());
        }
    }
    return results;
}

std::string ComparePage::command() const {
    const History& history = session().history();
    const KeptRun* kept = history.find(view()->selectedItem());
    return commandOf(kept != nullptr ? kept : history.find(history.current()), session().devices());
}

void ComparePage::keepState(ViewState& state) {
    state.keepIndex(axes_);
    state.keepIndex(order_);
    state.keepChecked(roundTrip_);
    state.keepChecked(logarithmic_);
    ChartPage::keepState(state);
}

void ComparePage::showRoundTrips(bool whole) {
    roundTrip_->setChecked(whole);
}

void ComparePage::refresh() {
    const History& history = session().history();
    std::vector<CompareChart::Bar> bars = barsOf(history);
    const bool showsPinned = axes_->currentIndex() == pinnedOnly;
    std::erase_if(bars, [&](const CompareChart::Bar& bar) { return showsPinned && !bar.pinned; });
    sortBars(bars, static_cast<Order>(order_->currentIndex()), roundTrip_->isChecked());
    setChart(std::make_shared<CompareChart>(
        std::move(bars),
        CompareChart::Options{.current = history.current(),
                              .baseline = history.baseline(),
                              .spacing = logarithmic_->isChecked() ? Spacing::Logarithmic : Spacing::Linear,
                              .roundTrip = roundTrip_->isChecked(),
                              .axes = showsPinned ? CompareChart::Axes::One
                                                  : static_cast<CompareChart::Axes>(axes_->currentIndex())}));
    if (showsPinned && shown().empty()) {
        setSentence(tr("No run is pinned. Show the others, right-click a bar, and choose Pin."));
    }
    if (const QString id = std::exchange(toReveal_, {}); !id.isEmpty()) {
        view()->showItem(id);
    }
}

void ComparePage::offerMenu(const QString& id, const QPoint& position) {
    History* history = &session().history();
    const KeptRun* kept = history->find(id);
    if (kept == nullptr) {
        return;
    }
    view()->showItem(id);
    const bool isBaseline = history->baseline() == id;
    QMenu* menu = makeMenu();
    menu->addAction(tr("&Restore its settings\tEnter"), this,
                    [this, id] { Q_EMIT view()->itemActivated(id); })
        ->setEnabled(!kept->run.onHost);
    menu->addAction(isBaseline ? tr("No &baseline") : tr("Make it the &baseline\tB"), this,
                    [=] { history->setBaseline(isBaseline ? QString() : id); });
    menu->addAction(kept->pinned ? tr("Un&pin\tP") : tr("&Pin\tP"), this, [this, id] { togglePin(id); });
    menu->addAction(tr("Re&name…\tF2"), this, [this, id] { askForName(id); });
    menu->addAction(tr("&Delete\tDel"), this, [=] { history->remove(id); });
    menu->addSeparator();
    menu->addAction(tr("Show its &samples"), this, [this, id] { Q_EMIT runSamplesWanted(id); })
        ->setEnabled(!kept->run.kernel.samples.empty());
    menu->addAction(tr("Show its &timeline"), this, [this, id] { Q_EMIT timelineWanted(id); })
        ->setEnabled(!kept->run.commands.empty());
    menu->addAction(copyCommand_);
    menu->popup(position);
}

void ComparePage::togglePin(const QString& id) {
    if (const KeptRun* kept = session().history().find(id)) {
        session().history().setPinned(id, !kept->pinned);
    }
}

void ComparePage::askForName(const QString& id) {
    const KeptRun* kept = session().history().find(id);
    if (kept == nullptr) {
        return;
    }
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the run"));
    dialog->setLabelText(tr("Name, or nothing for the automatic one:"));
    dialog->setTextValue(CompareChart(barsOf(session().history()), {}).label(id));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id](const QString& name) { session().history().rename(id, name); });
    dialog->open();
}

} // namespace gridlens
