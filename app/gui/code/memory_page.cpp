#include "app/gui/code/memory_page.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/run/tracing.hpp"
#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/launch/item_words.hpp"
#include "app/widgets/launch/warp_view.hpp"
#include "gpu/base/text.hpp"
#include "gpu/explain/access_model.hpp"

#include <QBoxLayout>

namespace gridlens {
namespace {

static_assert(SectorStrip::bytesPerSector == sectorBytes);

WarpView::Side sideOfWarp(const WarpModel& model, bool writes) {
    std::vector<SectorStrip::Touch> touches;
    for (const WarpInstruction& instruction : model.instructions) {
        if (instruction.writes == writes) {
            for (const WarpInstruction::Lane& lane : instruction.lanes) {
                touches.push_back({instruction.buffer, lane.lane, lane.offset, lane.bytes});
            }
        }
    }
    const Traffic& traffic = writes ? model.writes : model.reads;
    return {SectorStrip::of(std::move(touches), WarpView::mostSectors), traffic.sectors, traffic.bytesUsed};
}

} // namespace

MemoryPage::MemoryPage(Session& session) : MemoryPage(session, new WarpView) {}

MemoryPage::MemoryPage(Session& session, WarpView* view)
    : ChartPage(session, "memory", view), launch_(session), warpView_(view), launches_(new ComboBox),
      warps_(new ComboBox), group_(makeLabel({}, "quiet")) {
    warpView_->setMinimumHeight(warpView_->minimumSizeHint().height());
    launches_->setObjectName("memory-launch");
    launches_->setAccessibleName(tr("Launch to show"));
    warps_->setObjectName("memory-warp");
    warps_->setAccessibleName(tr("Warp to show"));
    for (QComboBox* box : {launches_, warps_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        controls()->addWidget(box);
    }
    group_->setObjectName("memory-group");
    group_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls()->addWidget(group_, 1);
    connect(launches_, &QComboBox::activated, &launch_, &ShownLaunch::chooseLaunch);
    connect(warps_, &QComboBox::activated, &launch_, &ShownLaunch::chooseWarp);
    connect(&launch_, &ShownLaunch::changed, this, &MemoryPage::invalidate);
    connect(&session.tracing(), &Tracing::changed, this, &MemoryPage::invalidate);
}

void MemoryPage::offerGrid(QAction* grid) {
    QToolButton* button = makeActionButton(grid);
    button->setObjectName("memory-grid-button");
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    controls()->addWidget(button);
}

void MemoryPage::refresh() {
    refreshControls();
    refreshSpeed();
    const std::shared_ptr<const LaunchMap>& map = launch_.map();
    bool hasModel = true;
    if (!map || !map->launch().accesses) {
        wanted_ = drawn_ = {};
        hasModel = showTracedWarp();
    } else if (const Subject subject{map, launch_.group(), launch_.warp(), launch_.warpSize()};
               std::exchange(wanted_, subject) != subject) {
        requestModel();
    }
    setSentence(
        hasModel
            ? tr("A model of a GPU, which moves 32-byte sectors: blue bytes are used, orange ones wasted.")
            : QString());
}

/// A launch that declares no accesses is traced, once the device has nothing else to do.
bool MemoryPage::showTracedWarp() {
    Tracing& tracing = session().tracing();
    const std::shared_ptr<const LaunchMap>& map = launch_.map();
    std::shared_ptr<const TraceResult> result = tracing.result();
    if (map) {
        const std::vector<std::size_t> id =
            map->idsOf(map->itemOfGroup(launch_.group(), launch_.warp() * launch_.warpSize())).global;
        TracePlace place{launch_.launch()};
        std::ranges::copy(id, place.item.begin());
        const Subject subject{map, launch_.group(), launch_.warp(), launch_.warpSize()};
        result = result && result->place == place ? result : nullptr;
        if (!result && session().run().agreement && std::exchange(traced_, subject) != subject) {
            tracing.traceItem(place.launch, place.item); // which refreshes this page
        }
    }
    if (!result) {
        const QString waiting =
            map && !tracing.failure().empty() ? toQString(tracing.failure()) : tr("Waiting for the run…");
        warpView_->setPlaceholder(launch_.reason().isEmpty()
                                      ? waiting
                                      : launch_.reason() + ' ' +
                                            tr("Click a pixel beside the source to trace a warp."));
        return false;
    }
    const WarpModel model = modelOf(result->trace.warpAccesses);
    WarpView::Warp warp{{}, sideOfWarp(model, false), sideOfWarp(model, true)};
    const Size3& local = *result->launch().local;
    const std::size_t first =
        numberInGroup(result->place.item, local) / launch_.warpSize() * launch_.warpSize();
    for (int lane = 0; lane < result->trace.lanes; ++lane) {
        const Size3 item = itemOfSameGroup(result->place.item, local, first + lane);
        warp.lanes << ItemWords::id({item.begin(), item.begin() + result->launch().dimensions});
    }
    warpView_->setWarp(warp);
    return true;
}

void MemoryPage::refreshControls() {
    const QStringList launches = launch_.launchNames();
    fillPicker(launches_, launches, static_cast<int>(launch_.launch()));
    launches_->setVisible(launches.size() > 1);
    const std::shared_ptr<const LaunchMap>& map = launch_.map();
    const std::size_t count = map ? warpsPerGroup(map->launch(), launch_.warpSize()) : 0;
    QStringList warps;
    for (std::size_t warp = 0; warp < count; ++warp) {
        warps << (launch_.warpSize() == 64 ? tr("Wavefront %1 of %2") : tr("Warp %1 of %2"))
                     .arg(warp + 1)
                     .arg(count);
    }
    fillPicker(warps_, warps, static_cast<int>(launch_.warp()));
    warps_->setVisible(count > 0);
    group_->setText(map ? tr("Group %1. A click on the grid chooses another.")
                              .arg(ItemWords::id(map->idsOf(map->itemOfGroup(launch_.group(), 0)).group))
                        : QString());
}

void MemoryPage::refreshSpeed() {
    const Report* report = session().run().latest();
    const std::size_t step = session().stepsShown() - 1;
    if (report == nullptr || step >= report->steps.size() || report->steps[step].kernelNs <= 0 ||
        report->steps[step].isFused()) {
        warpView_->setSpeed("–", tr("not measured"));
        return;
    }
    const StepReport& ran = report->steps[step];
    QStringList caption{session().run().measurement ? tr("measured") : tr("one run")};
    if (ran.plan.launches.size() > 1) {
        caption << tr("all launches");
    }
    if (session().device()->type == DeviceType::Cpu) {
        caption << tr("on a CPU");
    }
    warpView_->setSpeed(toQString(formatBandwidth(static_cast<double>(ran.bytes), ran.kernelNs)),
                        caption.join('\n'));
}

void MemoryPage::requestModel() {
    modeller_.post([this, subject = wanted_](const std::stop_token&) {
        WarpView::Warp warp;
        try {
            const WarpModel model =
                modelWarp(subject.map->launch(), subject.group, subject.warp, subject.lanes);
            warp = {{}, sideOfWarp(model, false), sideOfWarp(model, true)};
            for (const Size3& item : model.items) {
                warp.lanes << ItemWords::id(subject.map->idsOf(item).global);
            }
        } catch (const std::bad_alloc&) {
            warp = {};
        }
        const auto draw = [this, subject, warp] {
            if (subject == wanted_) {
                drawn_ = subject;
                warpView_->setPlaceholder(tr("There is too little memory for the model of this warp."));
                warpView_->setWarp(warp);
            }
        };
        QMetaObject::invokeMethod(this, draw, Qt::QueuedConnection);
    });
}

} // namespace gridlens
