#include "app/session/results/history.hpp"

#include "app/common/qt_text.hpp"
#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/contenders.hpp"

#include <algorithm>
#include <unordered_map>

namespace gridlens {
namespace {

/// The most runs that are kept unless pinned, named or from a file; likewise for sweeps, series and profiles.
constexpr std::ptrdiff_t mostPassing = 100;

bool isFromHere(const Conditions& conditions) {
    return conditions.origin.kind == Origin::Kind::Here;
}

bool isPassing(const KeptRun& kept) {
    return !kept.pinned && kept.name.isEmpty() && isFromHere(kept.run.conditions);
}

/// A sweep tries every size, so it does not matter which one its step names.
std::vector<Step> withoutSizes(std::vector<Step> steps) {
    for (Step& step : steps) {
        step.workGroup = {};
    }
    return steps;
}

bool isRepeatOf(const Conditions& later, const Conditions& earlier) {
    return isFromHere(earlier) && later.device.index == earlier.device.index &&
           later.coldCache == earlier.coldCache &&
           (later.asked.empty() ||
            (likeForLike(later, earlier) && withoutSizes(later.ran) == withoutSizes(earlier.ran)));
}

template <typename Result>
int keep(std::vector<Result>& kept, const Result& result) {
    const auto earlier = std::ranges::find_if(
        kept, [&](const Result& each) { return isRepeatOf(result.conditions, each.conditions); });
    if (earlier != kept.end()) {
        *earlier = result;
        return static_cast<int>(earlier - kept.begin());
    }
    if (std::ranges::count_if(kept, isFromHere, &Result::conditions) >= mostPassing) {
        kept.erase(std::ranges::find_if(kept, isFromHere, &Result::conditions));
    }
    kept.push_back(result);
    return static_cast<int>(kept.size()) - 1;
}

// No two measurements take exactly the same times, so a result's times show whether it is read twice.
std::vector<double> timesOf(const RunResult& run) {
    return {run.kernel.median, run.kernel.low, run.kernel.high, run.uploadNs};
}

std::vector<double> timesOf(const Sweep& sweep) {
    std::vector<double> times(sweep.cells.size());
    std::ranges::transform(sweep.cells, times.begin(),
                           [](const SweepCell& cell) { return cell.kernel.median; });
    return times;
}

std::vector<double> timesOf(const SizeSeries& series) {
    std::vector<double> times(series.points.size());
    std::ranges::transform(series.points, times.begin(),
                           [](const SizePoint& point) { return point.kernel.median; });
    return times;
}

std::vector<double> timesOf(const DeviceProfile& profile) {
    return {profile.copy.median, profile.upload.median, profile.launch.median};
}

/// A key that is equal for two copies of one result.
template <typename Result>
std::string identityOf(const Result& result) {
    const Conditions& conditions = result.conditions;
    std::vector<std::string> facts{std::to_string(conditions.date.time_since_epoch().count()),
                                   conditions.device.name, conditions.origin.file,
                                   transferModeName(conditions.transfer)};
    for (const Step& step : conditions.ran) {
        facts.push_back(stepText(step) + sourceHash(step.values));
    }
    std::ranges::transform(timesOf(result), std::back_inserter(facts), formatNumber);
    return join(facts, "\n");
}

/// Adds the results that are not among `kept` yet, through `wrap`. Returns the first result's index in
/// `kept`, or -1 without results.
template <typename Kept, typename Result, typename Wrap = std::identity, typename Unwrap = std::identity>
int addUnknown(std::vector<Kept>& kept, const std::vector<Result>& results, Wrap wrap = {},
               Unwrap unwrap = {}) {
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        places.emplace(identityOf(std::invoke(unwrap, kept[i])), i);
    }
    int first = -1;
    for (const Result& result : results) {
        const auto [place, isNew] = places.emplace(identityOf(result), kept.size());
        if (isNew) {
            kept.push_back(wrap(result));
        }
        first = first < 0 ? static_cast<int>(place->second) : first;
    }
    return first;
}

} // namespace

RunResult KeptRun::labelled() const {
    RunResult result = run;
    result.label = name.isEmpty() ? run.label : name.toStdString();
    return result;
}

const KeptRun* History::find(const QString& id) const {
    const auto found = std::ranges::find(runs_, id, &KeptRun::id);
    return found != runs_.end() ? &*found : nullptr;
}

ResultSet History::everything() const {
    ResultSet results = others_;
    for (const KeptRun& kept : runs_) {
        if (kept.run.state != ResultState::Waiting) {
            results.runs.push_back(kept.labelled());
        }
    }
    return results;
}

void History::addCurrent(const RunResult& run, const QString& replaced) {
    const auto earlier = std::ranges::find(runs_, replaced, &KeptRun::id);
    if (earlier != runs_.end() && isPassing(*earlier) &&
        likeForLike(earlier->run.conditions, run.conditions)) {
        earlier->run = run;
        current_ = replaced;
    } else {
        current_ = QString::number(nextId_++);
        runs_.push_back({run, current_});
        dropOldestRuns();
    }
    Q_EMIT runsChanged();
    Q_EMIT runAdded(current_);
}

void History::forgetCurrent() {
    if (!std::exchange(current_, {}).isEmpty()) {
        Q_EMIT runsChanged();
    }
}

void History::updateStudy(int study, const std::vector<RunResult>& runs) {
    QString added;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const QString id = QString("%1.%2").arg(study).arg(i);
        if (const auto kept = std::ranges::find(runs_, id, &KeptRun::id); kept != runs_.end()) {
            kept->run = runs[i];
        } else if (!removed_.contains(id)) {
            runs_.push_back({.run = runs[i], .id = id, .study = study});
            added = id;
        }
    }
    dropOldestRuns();
    Q_EMIT runsChanged();
    if (!added.isEmpty()) {
        Q_EMIT runAdded(added);
    }
}

void History::update(const Sweep& sweep) {
    Q_EMIT sweepsChanged(keep(others_.sweeps, sweep));
}

void History::update(const SizeSeries& series) {
    Q_EMIT seriesChanged(keep(others_.series, series));
}

void History::update(const DeviceProfile& profile) {
    Q_EMIT profilesChanged(keep(others_.profiles, profile));
}

void History::dropWaitingRuns() {
    removeRuns([](const KeptRun& kept) { return kept.run.state == ResultState::Waiting; });
}

void History::import(const ResultSet& results) {
    if (std::max({runs_.size() - std::ranges::count_if(runs_, isPassing) + results.runs.size(),
                  others_.sweeps.size() + results.sweeps.size(),
                  others_.series.size() + results.series.size(),
                  others_.profiles.size() + results.profiles.size()}) > mostResults) {
        throw Error(ErrorKind::File,
                    Message(GRIDLENS_TEXT("The charts hold at most %1 results of a kind. Remove some first."),
                            formatCount(mostResults)));
    }
    const auto asKept = [this](const RunResult& run) {
        return KeptRun{run, QString::number(nextId_++), toQString(givenName(run))};
    };
    const int first = addUnknown(runs_, results.runs, asKept, &KeptRun::run);
    Q_EMIT runsChanged();
    if (first >= 0) {
        Q_EMIT runAdded(runs_[first].id);
    }
    Q_EMIT sweepsChanged(addUnknown(others_.sweeps, results.sweeps));
    Q_EMIT seriesChanged(addUnknown(others_.series, results.series));
    Q_EMIT profilesChanged(addUnknown(others_.profiles, results.profiles));
}

void History::edit(const QString& id, const std::function<void(KeptRun&)>& change) {
    if (const auto kept = std::ranges::find(runs_, id, &KeptRun::id); kept != runs_.end()) {
        change(*kept);
        Q_EMIT runsChanged();
    }
}

void History::setPinned(const QString& id, bool pinned) {
    edit(id, [&](KeptRun& kept) { kept.pinned = pinned; });
}

void History::rename(const QString& id, const QString& name) {
    edit(id, [&](KeptRun& kept) { kept.name = name.simplified(); });
}

void History::markWrong(const QString& id, const Message& why) {
    edit(id, [&](KeptRun& kept) { kept.run.wrong = why; });
}

void History::setBaseline(const QString& id) {
    baseline_ = id;
    Q_EMIT runsChanged();
}

void History::remove(const QString& id) {
    removeRuns([id](const KeptRun& kept) { return kept.id == id; });
}

void History::clearRuns() {
    removeRuns([](const KeptRun& kept) { return !kept.pinned; });
}

void History::removeImported() {
    removeRuns([](const KeptRun& kept) { return !kept.pinned && !isFromHere(kept.run.conditions); });
    const auto imported = [](const auto& result) { return !isFromHere(result.conditions); };
    std::erase_if(others_.sweeps, imported);
    std::erase_if(others_.series, imported);
    std::erase_if(others_.profiles, imported);
    Q_EMIT sweepsChanged(-1);
    Q_EMIT seriesChanged(-1);
    Q_EMIT profilesChanged(-1);
}

void History::swapWith(History& other) {
    std::swap(runs_, other.runs_);
    std::swap(others_, other.others_);
    std::swap(current_, other.current_);
    std::swap(baseline_, other.baseline_);
    Q_EMIT runsChanged();
    Q_EMIT sweepsChanged(-1);
    Q_EMIT seriesChanged(-1);
    Q_EMIT profilesChanged(-1);
}

void History::removeRuns(const std::function<bool(const KeptRun&)>& unwanted) {
    std::erase_if(runs_, [&](const KeptRun& kept) {
        if (unwanted(kept)) {
            removed_.insert(kept.id);
        }
        return removed_.contains(kept.id);
    });
    Q_EMIT runsChanged();
}

void History::dropOldestRuns() {
    const auto mayGo = [this](const KeptRun& kept) { return isPassing(kept) && kept.id != baseline_; };
    while (std::ranges::count_if(runs_, mayGo) > mostPassing) {
        runs_.erase(std::ranges::find_if(runs_, mayGo));
    }
}

} // namespace gridlens
