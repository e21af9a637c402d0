#include "app/gui/code/shown_launch.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/session.hpp"
#include "app/widgets/view_state.hpp"
#include "gpu/explain/access_model.hpp"

namespace gridlens {

ShownLaunch::ShownLaunch(Session& session) : session_(session) {
    connect(&session, &Session::runChanged, this, &ShownLaunch::follow);
    connect(&session, &Session::picturesChanged, this, &ShownLaunch::follow);
    follow();
}

void ShownLaunch::follow() {
    const Report* report = session_.run().latest();
    const std::size_t shown = session_.stepsShown();
    if (shown == 0) {
        clear(tr("No step has run on this picture."));
    } else if (!session_.result()) {
        const bool waits =
            !session_.run().failure && (!session_.deviceList() || session_.device() != nullptr);
        clear(waits ? QString() : tr("There is no result, so there are no work-groups to show."));
    } else if (report != nullptr && shown <= report->steps.size()) {
        take(*report, shown - 1);
    } else if (picture_.lock() !=
               session_.result()) { // else the last picture is still shown, with its launch
        clear({});
    }
    Q_EMIT changed();
}

void ShownLaunch::take(const Report& report, std::size_t step) {
    const Plan& plan = report.steps[step].plan;
    const bool whole = plan.output == session_.result()->pixels.shape();
    if (!whole && report.bands == 1) { // the shown picture is still that of another step
        clear({});
        return;
    }
    // The first band is known to lie at the picture's corner only for the last step.
    if (!whole && step + 1 < report.steps.size()) {
        clear(tr("The image ran in bands, so only the last step has a grid."));
        return;
    }
    if (!std::ranges::all_of(plan.launches, &Launch::liesOnResult)) {
        clear(tr("This kernel's work-items do not lie on the picture, so it has no grid."));
        return;
    }
    if (plan.launches.empty() ||
        !std::ranges::all_of(plan.launches, [](const Launch& each) { return each.local.has_value(); })) {
        clear(plan.launches.empty()
                  ? tr("This step launched no kernel.")
                  : tr("The driver chose the work-groups and does not tell which, so none can be shown."));
        return;
    }
    picture_ = session_.result();
    reason_.clear();
    readsDocument_ = step == 0 && whole;
    if (!whole) {
        note_ = tr("The first of %1 bands.").arg(report.bands);
    } else if (report.steps[step].isFused()) {
        note_ = tr("The step ran fused. This is its grid when it runs alone.");
    } else {
        note_ = report.regions > 0 ? tr("Group ids count on across the regions.") : QString();
    }
    warpSize_ = static_cast<int>(session_.device()->warpWidth);
    if (!plan_ || plan_->input != plan.input || plan_->key() != plan.key()) {
        const bool sameKernels =
            plan_ && plan_->operation == plan.operation && plan_->variant == plan.variant;
        launch_ = sameKernels ? std::min(launch_, plan.launches.size() - 1) : 0;
        plan_ = plan;
        makeMap();
    }
}

void ShownLaunch::clear(const QString& why) {
    reason_ = why;
    note_.clear();
    picture_.reset();
    plan_.reset();
    map_.reset();
}

void ShownLaunch::makeMap() {
    if (plan_) {
        map_ = std::make_shared<LaunchMap>(*plan_, launch_);
        warp_ = 0;
        findGroup();
    }
}

void ShownLaunch::findGroup() {
    const ImageShape& shape = map_->plan().output;
    group_ = map_->groupNear({anchor_.x() * shape.width, anchor_.y() * shape.height}, slice_);
}

QStringList ShownLaunch::launchNames() const {
    QStringList names;
    for (std::size_t i = 0; plan_ && i < plan_->launches.size(); ++i) {
        names << tr("Launch %1 of %2: %3")
                     .arg(i + 1)
                     .arg(plan_->launches.size())
                     .arg(toQString(plan_->launches[i].kernel.name));
    }
    return names;
}

void ShownLaunch::chooseLaunch(std::size_t index) {
    if (plan_ && index < plan_->launches.size() && std::exchange(launch_, index) != index) {
        makeMap();
        Q_EMIT changed();
    }
}

void ShownLaunch::chooseGroup(const Size3& chosen, std::size_t item) {
    if (map_) {
        const ImageShape& shape = map_->plan().output;
        const QPointF pixel = map_->itemArea(map_->itemOfGroup(chosen, item)).center();
        anchor_ = {pixel.x() / shape.width, pixel.y() / shape.height};
        group_ = chosen;
        chooseWarp(item / warpSize_);
    }
}

void ShownLaunch::chooseWarp(std::size_t index) {
    if (map_ && index < warpsPerGroup(map_->launch(), warpSize_)) {
        warp_ = index;
        Q_EMIT changed();
    }
}

void ShownLaunch::keepState(ViewState& state) {
    state.keep("launch", launch_, [this](std::size_t index) { chooseLaunch(index); });
    state.keep("group's anchor", anchor_);
    state.keep("group", group_);
    state.keep("warp", warp_, [this](std::size_t index) { chooseWarp(index); });
}

void ShownLaunch::setSlice(int slice) {
    if (std::exchange(slice_, slice) != slice && map_) {
        findGroup();
        Q_EMIT changed();
    }
}

} // namespace gridlens
