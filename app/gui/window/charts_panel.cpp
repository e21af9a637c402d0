#include "app/gui/window/charts_panel.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/code/calls_page.hpp"
#include "app/gui/code/memory_page.hpp"
#include "app/gui/code/source_page.hpp"
#include "app/gui/filter/info_page.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/gui/measure/compare_page.hpp"
#include "app/gui/measure/device_page.hpp"
#include "app/gui/measure/samples_page.hpp"
#include "app/gui/measure/size_page.hpp"
#include "app/gui/measure/sweep_page.hpp"
#include "app/gui/measure/timeline_page.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/view_state.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace gridlens {

ChartsPanel::ChartsPanel(Session& session, const ChartActions& actions)
    : session_(session), studies_(session), tabs_(new QTabBar), pages_(new QStackedWidget),
      compare_(new ComparePage(session, actions)), sweep_(new SweepPage(session, actions)),
      size_(new SizePage(session, actions)), timeline_(new TimelinePage(session, actions)),
      samples_(new SamplesPage(session)), memory_(new MemoryPage(session)), source_(new SourcePage(session)),
      device_(new DevicePage(session, actions)), allPages_{compare_, sweep_,
                                                           size_,    timeline_,
                                                           samples_, memory_,
                                                           source_,  new CallsPage(session),
                                                           device_,  new InfoPage(session)} {
    setObjectName("charts");
    layOut(actions);
    connectPages();
    connectStudies(actions);

    const QList<QAction*> tabActions = actions.tabs->actions();
    tabActions.front()->setChecked(true);
    connect(actions.tabs, &QActionGroup::triggered, this, [this, tabActions](QAction* action) {
        tabs_->setCurrentIndex(static_cast<int>(tabActions.indexOf(action)));
    });
    connect(tabs_, &QTabBar::currentChanged, this, [this, tabActions](int index) {
        tabActions.at(index)->setChecked(true);
        pages_->setCurrentIndex(index);
        Q_EMIT pageChanged();
        // Measuring the device's speeds takes only a second, so it starts unasked if nothing else runs.
        if (&page() == device_ && device_->lacksSpeeds() && session_.activity().text.isEmpty()) {
            studies_.deviceSpeeds();
        }
    });
}

void ChartsPanel::layOut(const ChartActions& actions) {
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Charts"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (const QAction* action : actions.tabs->actions()) {
        tabs_->setTabToolTip(tabs_->addTab(action->iconText()), action->toolTip());
    }
    for (ChartPage* each : allPages_) {
        pages_->addWidget(each);
    }
    QToolButton* share = makeActionButton(actions.share->menuAction());
    share->setObjectName("export-button");
    share->setPopupMode(QToolButton::InstantPopup);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 14, 0);
    row->setSpacing(5);
    row->addWidget(tabs_);
    row->addStretch();
    extraButtons_ = {makeActionButton(actions.coldCache), share};
    row->addWidget(extraButtons_.front());
    row->addWidget(makeActionButton(actions.enlarge));
    row->addWidget(share);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(pages_);
}

void ChartsPanel::connectPages() {
    for (ChartPage* each : allPages_) {
        connect(each, &ChartPage::wanted, this, [this, each] { turnTo(each); });
        connect(each, &ChartPage::announced, this, &ChartsPanel::announced);
        connect(each, &ChartPage::samplesWanted, this,
                [this](const Timing& timing, const Conditions& conditions, const QString& name) {
                    samples_->present(timing, conditions, name);
                    turnTo(samples_);
                });
    }
    const auto showRunOn = [this](RunPage* page) {
        return [this, page](const QString& id) {
            page->pick(id);
            turnTo(page);
        };
    };
    connect(compare_, &ComparePage::timelineWanted, this, showRunOn(timeline_));
    connect(compare_, &ComparePage::runSamplesWanted, this, showRunOn(samples_));
}

void ChartsPanel::connectStudies(const ChartActions& actions) {
    const auto offer = [this](QAction* action, ChartPage* shownOn, const auto& start) {
        connect(action, &QAction::triggered, this, [=, this] {
            Q_EMIT started();
            start();
            turnTo(shownOn);
        });
        connect(&session_, &Session::settingsChanged, action,
                [=, this] { action->setEnabled(session_.canMeasure()); });
        action->setEnabled(session_.canMeasure());
    };
    offer(actions.allKernels, compare_, [this] {
        compare_->showRoundTrips(false);
        studies_.allKernels();
    });
    offer(actions.allTransfers, compare_, [this] {
        compare_->showRoundTrips(true); // the kernel's time alone is the same in every mode
        studies_.allTransferModes();
    });
    offer(actions.allDevices, compare_, [this] { studies_.allDevices(); });
    offer(actions.sweep, sweep_, [this] {
        try {
            studies_.sweep(sweep_->addedSizes());
        } catch (const Error& error) {
            Q_EMIT refused(toQString(error.message()));
        }
    });
    offer(actions.imageSizes, size_, [this] { studies_.imageSizes(); });
    offer(actions.roundTrip, timeline_, [this] { studies_.roundTrip(); });
    offer(actions.deviceSpeeds, device_, [this] { studies_.deviceSpeeds(); });

    connect(source_, &SourcePage::comparisonWanted, this, [this](const Step& builtIn) {
        Q_EMIT started();
        compare_->showRoundTrips(false);
        studies_.against(builtIn);
        turnTo(compare_);
    });
    connect(actions.coldCache, &QAction::triggered, &session_, &Session::setColdCache);
    connect(&session_, &Session::settingsChanged, this, [this, action = actions.coldCache] {
        action->setChecked(session_.settings().options.coldCache);
    });
    connect(actions.clear, &QAction::triggered, &session_.history(), &History::clearRuns);
    connect(actions.removeImported, &QAction::triggered, &session_.history(), &History::removeImported);
}

void ChartsPanel::setPlain(bool plain) {
    for (QWidget* button : extraButtons_) {
        button->setHidden(plain);
    }
}

void ChartsPanel::keepState(ViewState& state) {
    state.keep("tab", tabs_->currentIndex(), [this](int index) { tabs_->setCurrentIndex(index); });
    for (ChartPage* each : allPages_) {
        each->keepState(state);
    }
}

void ChartsPanel::showRoundTrips() {
    compare_->showRoundTrips(true);
}

ChartPage& ChartsPanel::page() const {
    return *static_cast<ChartPage*>(pages_->currentWidget());
}

void ChartsPanel::setFiles(FileCommands& files) {
    for (ChartPage* each : allPages_) {
        each->setFiles(files);
    }
}

void ChartsPanel::turnTo(ChartPage* page) {
    tabs_->setCurrentIndex(pages_->indexOf(page));
}

void ChartsPanel::turnTo(const ResultSet& results) {
    const std::array<std::pair<ChartPage*, bool>, 4> places{{{compare_, !results.runs.empty()},
                                                             {sweep_, !results.sweeps.empty()},
                                                             {size_, !results.series.empty()},
                                                             {device_, !results.profiles.empty()}}};
    const auto* first = std::ranges::find(places, true, &std::pair<ChartPage*, bool>::second);
    if (first != places.end() && std::ranges::count(places, std::pair(&page(), true)) == 0) {
        turnTo(first->first);
    }
}

} // namespace gridlens
