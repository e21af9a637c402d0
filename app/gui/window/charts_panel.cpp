#include "app/gui/window/charts_panel.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/code/calls_page.hpp"
#include "app/gui/code/memory_page.hpp"
#include "app/gui/code/source_page.hpp"
#include "app/gui/filter/info_page.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/gui/measure/compare_page.hpp"
#include "app/gui/measure/curve_page.hpp"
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
      curve_(new CurvePage(session, actions)), size_(new SizePage(session, actions)),
      timeline_(new TimelinePage(session, actions)), samples_(new SamplesPage(session)),
      memory_(new MemoryPage(session)), source_(new SourcePage(session)),
      device_(new DevicePage(session, actions)), allPages_{compare_,
                                                           sweep_,
                                                           curve_,
                                                           size_,
                                                           timeline_,
                                                           samples_,
                                                           source_,
                                                           memory_,
                                                           new CallsPage(session),
                                                           device_,
                                                           new InfoPage(session)},
      tabActions_(actions.tabs->actions()),
      lastPages_{{Workspace::Filter, allPages_.back()}, {Workspace::Code, source_}} {
    setObjectName("charts");
    layOut(actions);
    connectPages();
    connectStudies(actions);

    connect(actions.tabs, &QActionGroup::triggered, this,
            [this](QAction* action) { turnTo(allPages_.at(tabActions_.indexOf(action))); });
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) { turnTo(inTabs_.at(index)); });
    setPage(compare_);
}

void ChartsPanel::setPage(ChartPage* shown) {
    const Workspace workspace = shown->workspace();
    lastPages_[workspace] = shown;
    const QSignalBlocker quiet(tabs_);
    if (!inTabs_.contains(shown)) {
        for (; !inTabs_.isEmpty(); inTabs_.removeLast()) {
            tabs_->removeTab(0);
        }
        for (qsizetype i = 0; i < allPages_.size(); ++i) {
            if (allPages_[i]->workspace() == workspace) {
                inTabs_ << allPages_[i];
                tabs_->setTabToolTip(tabs_->addTab(tabActions_[i]->iconText()), tabActions_[i]->toolTip());
            }
        }
        tabs_->updateGeometry(); // a hidden bar would keep the width of the tabs that it had
    }
    tabs_->setCurrentIndex(static_cast<int>(inTabs_.indexOf(shown)));
    tabActions_.at(allPages_.indexOf(shown))->setChecked(true);
    for (ChartPage* each : allPages_) { // a hidden page must not keep the panel wide
        const QSizePolicy::Policy policy = each == shown ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        each->setSizePolicy(policy, policy);
    }
    pages_->setCurrentWidget(shown);
    source_->title()->setVisible(shown == source_);
    share_->setVisible(workspace == Workspace::Measure);

    close_->setVisible(workspace == Workspace::Filter);
    Q_EMIT pageChanged();
}

void ChartsPanel::layOut(const ChartActions& actions) {
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Charts"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    for (ChartPage* each : allPages_) {
        pages_->addWidget(each);
    }
    QToolButton* share = makeActionButton(actions.share->menuAction());
    share->setObjectName("export-button");
    share->setPopupMode(QToolButton::InstantPopup);
    auto* close = new QAction(tr("Close"), this);
    close->setObjectName("close-page");
    connect(close, &QAction::triggered, this, &ChartsPanel::closeWanted);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 14, 0);
    row->setSpacing(5);
    row->addWidget(tabs_);
    row->addWidget(source_->title(), 1);
    row->addStretch();
    row->addWidget(makeActionButton(actions.enlarge));
    row->addWidget(share_ = share);
    row->addWidget(close_ = makeActionButton(close));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(pages_);
}

void ChartsPanel::connectPages() {
    for (ChartPage* each : allPages_) {
        connect(each, &ChartPage::wanted, this, [this, each] { turnTo(each); });
        connect(each, &ChartPage::sentenceChanged, this, &ChartsPanel::sentenceChanged);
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
    offer(actions.fusion, compare_, [this] {
        compare_->showRoundTrips(false);
        studies_.fusion();
    });
    offer(actions.allDevices, compare_, [this] { studies_.allDevices(); });
    offer(actions.sweep, sweep_, [this] {
        try {
            studies_.sweep(sweep_->addedSizes());
        } catch (const Error& error) {
            Q_EMIT refused(toQString(error.message()));
        }
    });
    offer(actions.curve, curve_, [this] {
        if (curve_->parameter().empty()) {
            Q_EMIT refused(tr("This step has no number to vary. Choose one that has, such as a blur."));
        } else {
            studies_.curve(curve_->parameter());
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

void ChartsPanel::keepState(ViewState& state) {
    for (const Workspace workspace : {Workspace::Measure, Workspace::Code}) {
        state.keep(QString("page of workspace %1").arg(static_cast<int>(workspace)),
                   allPages_.indexOf(lastPages_[workspace]),
                   [=, this](qsizetype index) { lastPages_[workspace] = allPages_.at(index); });
    }
    state.keep("page", pages_->currentIndex(), [this](int index) { setPage(allPages_.at(index)); });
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
    const bool wasInSight = page->isVisible();
    setPage(page);
    Q_EMIT pageWanted();
    // The speeds take a second, so they need no button, unless that would stop other work.
    if (page == device_ && !wasInSight && device_->lacksSpeeds() && session_.activity().text.isEmpty()) {
        studies_.deviceSpeeds();
    }
}

void ChartsPanel::turnTo(Workspace workspace) {
    turnTo(lastPages_.at(workspace));
}

void ChartsPanel::turnTo(const ResultSet& results) {
    const std::array<std::pair<ChartPage*, bool>, 4> places{{{compare_, !results.runs.empty()},
                                                             {sweep_, !results.sweeps.empty()},
                                                             {size_, !results.series.empty()},
                                                             {device_, !results.profiles.empty()}}};
    const auto* first = std::ranges::find(places, true, &std::pair<ChartPage*, bool>::second);
    if (first != places.end()) {
        turnTo(std::ranges::count(places, std::pair(&page(), true)) > 0 ? &page() : first->first);
    }
}

} // namespace gridlens
