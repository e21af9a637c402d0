#include "app/charts/run_verdicts.hpp"

#include "app/charts/run_labels.hpp"
#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridlens {
namespace {

using Row = RunVerdicts::Row;

std::optional<Timing> timeOf(const RunResult& run, bool roundTrip) {
    if (run.state != ResultState::Measured && run.state != ResultState::Dropped) {
        return std::nullopt;
    }
    const double transfers = roundTrip ? run.uploadNs + run.downloadNs : 0;
    const Timing& kernel = run.kernel;
    return Timing{kernel.median + transfers, kernel.low + transfers, kernel.high + transfers, kernel.repeats};
}

/// A group's rows with a time and no objection, the fastest first.
std::vector<const Row*> ranking(const RunVerdicts::Group& group) {
    std::vector<const Row*> rows;
    for (const Row& row : group.rows) {
        if (row.time && row.objection.isEmpty()) {
            rows.push_back(&row);
        }
    }
    std::ranges::sort(rows, {}, [](const Row* row) { return std::pair(row->time->median, row); });
    return rows;
}

/// Sets the rows' objections. The latest verdict on a user's kernel counts for every run of that text and
/// those values. Beside a built-in operation, a text that was never compared with it is not ranked either.
void raiseObjections(std::vector<Row>& rows) {
    std::set<int> studiesWithUsers;
    std::set<int> studiesWithBuiltIn;
    for (const Row& row : rows) {
        (hashesOf(row.bar.run.conditions).empty() ? studiesWithBuiltIn : studiesWithUsers)
            .insert(row.bar.study);
    }
    std::erase_if(studiesWithBuiltIn,
                  [&](int study) { return study == 0 || !studiesWithUsers.contains(study); });
    const auto keyOf = [](const Row& row) {
        const Conditions& how = row.bar.run.conditions;
        return stepsKeyOf(how) + hashesOf(how) + imageKeyOf(how);
    };
    std::map<std::string, std::pair<int, bool>> verdicts; // the study, and whether the picture was wrong
    for (const Row& row : rows) {
        if (!row.bar.run.wrong.empty() || studiesWithBuiltIn.contains(row.bar.study)) {
            auto& latest = verdicts[keyOf(row)];
            latest = std::max(latest, {row.bar.study, !row.bar.run.wrong.empty()});
        }
    }
    for (Row& row : rows) {
        const bool byUser = !hashesOf(row.bar.run.conditions).empty();
        const auto verdict = verdicts.find(keyOf(row));
        if (!row.bar.run.wrong.empty() || (byUser && verdict != verdicts.end() && verdict->second.second)) {
            row.objection = RunVerdicts::tr("wrong picture");
        } else if (byUser && verdict == verdicts.end() && !studiesWithBuiltIn.empty()) {
            row.objection = RunVerdicts::tr("picture not compared");
        }
    }
}

} // namespace

double RunVerdicts::Group::commonFloorNs() const {
    Range floors;
    for (const Row& row : rows) {
        if (row.floorNs > 0) {
            floors.include(row.floorNs);
        }
    }
    return floors.length() == 0 ? floors.low : 0;
}

RunVerdicts::RunVerdicts(std::vector<Bar> bars, Options options) : options_(std::move(options)) {
    std::map<int, std::size_t> groupOfStudy;
    std::map<std::string, std::size_t> groupOfSubject;
    QHash<QString, qsizetype> order;
    for (Bar& bar : bars) {
        order.insert(bar.id, order.size());
        const ImageIdentity& image = bar.run.conditions.image;
        const std::string subject = stepsKeyOf(bar.run.conditions) + imageKeyOf(bar.run.conditions);
        std::size_t index = groups_.size();
        if (const auto found = groupOfStudy.find(bar.study); bar.study > 0 && found != groupOfStudy.end()) {
            index = found->second;
        } else if (const std::size_t alike = groupOfSubject.emplace(subject, index).first->second;
                   alike < index && image.sameAs(groups_[alike].rows.front().bar.run.conditions.image)) {
            index = alike;
        }
        groupOfStudy.emplace(bar.study, index);
        Row& row = (index == groups_.size() ? groups_.emplace_back() : groups_[index]).rows.emplace_back();
        row.tag = Words::originTag(bar.run.conditions);
        row.time = timeOf(bar.run, options_.roundTrip);
        row.bar = std::move(bar);
    }
    joinGroups(order);
    for (Group& group : groups_) {
        raiseObjections(group.rows);
        name(group);
        findFloors(group);
        compare(group);
        for (const Row& row : group.rows) {
            labels_.insert(row.bar.id, row.label);
        }
    }
}

void RunVerdicts::joinGroups(const QHash<QString, qsizetype>& order) {
    std::map<std::string, std::size_t> groupOfKey;
    for (Group& alike : std::exchange(groups_, {})) {
        const Conditions& first = alike.rows.front().bar.run.conditions;
        // An image of unknown content is like no other.
        std::string key =
            first.image.fingerprint.empty() ? std::to_string(groups_.size()) : imageKeyOf(first);
        for (const Step& step : first.ran) {
            key += options_.axes == Axes::EachOperation ? "\n" + step.operation : "";
        }
        const std::size_t index =
            groupOfKey.emplace(options_.axes == Axes::One ? "" : key, groups_.size()).first->second;
        groups_.resize(std::max(groups_.size(), index + 1));
        std::ranges::move(alike.rows, std::back_inserter(groups_[index].rows));
    }
    for (Group& group : groups_) {
        std::ranges::sort(group.rows, {}, [&](const Row& row) { return order[row.bar.id]; });
    }
}

void RunVerdicts::name(Group& group) const {
    std::vector<const RunResult*> runs(group.rows.size());
    std::ranges::transform(group.rows, runs.begin(), [](const Row& row) { return &row.bar.run; });
    const RunLabels names(runs, options_.roundTrip);
    const QString tag = group.rows.front().tag;
    const bool isTagShared = std::ranges::count(group.rows, tag, &Row::tag) == std::ssize(group.rows);
    group.heading = Words::joined({names.heading, isTagShared ? tag : QString()});
    for (qsizetype i = 0; i < names.labels.size(); ++i) {
        Row& row = group.rows[i];
        row.label = row.bar.name.isEmpty() ? names.labels[i] : row.bar.name;
        row.tag = isTagShared ? QString() : row.tag;
    }
}

void RunVerdicts::findFloors(Group& group) const {
    if (options_.roundTrip) {
        return;
    }
    // Each run measures the floor anew. A device shows one: the current run's, or else its last.
    const auto keyOf = [](const Row& row) {
        return std::tuple(deviceKeyOf(row.bar.run), row.bar.run.conditions.coldCache,
                          imageKeyOf(row.bar.run.conditions));
    };
    std::map<decltype(keyOf(group.rows.front())), const Row*> chosen;
    for (const Row& row : group.rows) {
        const Row*& earlier = chosen[keyOf(row)];
        if (row.bar.run.floorNs > 0 && (earlier == nullptr || earlier->bar.id != options_.current)) {
            earlier = &row;
        }
    }
    for (Row& row : group.rows) {
        const Row* shown = chosen[keyOf(row)];
        row.floorNs = shown != nullptr ? shown->bar.run.floorNs : 0;
    }
}

void RunVerdicts::compare(Group& group) const {
    const std::vector<const Row*> timed = ranking(group);
    const Row* baseline = timed.size() > 1 ? timed.front() : nullptr;
    for (const QString& id : {options_.current, options_.baseline}) {
        const auto found = std::ranges::find(timed, id, [](const Row* row) { return row->bar.id; });
        baseline = baseline && found != timed.end() ? *found : baseline;
    }
    for (Row& row : group.rows) {
        const RunResult& run = row.bar.run;
        if (!row.time) {
            row.remark = run.state == ResultState::Waiting ? tr("waiting…")
                                                           : tr("unavailable: %1").arg(toQString(run.reason));
            row.tooltip = tooltipOf(row, row.remark);
            continue;
        }
        const QString time = Words::duration(row.time->median);
        row.figure = run.state == ResultState::Dropped ? tr("about %1").arg(time) : time;
        QStringList remarks;
        QString verdict;
        if (!row.objection.isEmpty()) {
            remarks << row.objection;
            verdict = toQString(run.wrong);
        } else if (&row == baseline) {
            remarks << tr("baseline");
        } else if (baseline) {
            remarks << Words::comparison(*row.time, *baseline->time);
            verdict = tr("Against %1: %2").arg(baseline->fullName(), remarks.front());
        }
        if (row.bar.id == options_.current) {
            remarks << tr("this run");
        }
        row.remark = remarks.join(", ");
        row.tooltip = tooltipOf(row, verdict);
    }
}

QString RunVerdicts::tooltipOf(const Row& row, const QString& verdict) const {
    const RunResult& run = row.bar.run;
    const Conditions& conditions = run.conditions;
    QStringList lines{row.bar.pinned ? tr("%1, pinned").arg(row.label) : row.label};
    if (row.time) {
        lines << (run.state == ResultState::Dropped
                      ? tr("About %1: too slow to repeat").arg(Words::duration(run.kernel.median))
                      : Words::timing(run.kernel));
    }
    if (row.time && !run.onHost) {
        lines << tr("Round trip: %1, with upload %2 and download %3")
                     .arg(Words::duration(run.roundTripNs()), Words::duration(run.uploadNs),
                          Words::duration(run.downloadNs));
    }
    if (row.time && run.bytes > 0) {
        lines << Words::joined(
            {toQString(formatBandwidth(static_cast<double>(run.bytes), run.kernel.median)),
             run.floorNs > 0 ? tr("a plain copy takes %1").arg(Words::duration(run.floorNs)) : QString()});
    }
    lines << verdict << Words::joined({Words::operations(conditions), Words::image(conditions)})
          << RunLabels::settingsOf(run) << Words::origin(conditions);
    if (const std::string hashes = hashesOf(conditions); !hashes.empty()) {
        lines << tr("The kernel's text has the hash %1").arg(toQString(hashes));
    }
    for (const Message& notice : conditions.notes) {
        lines << toQString(notice);
    }
    return Words::lines(lines);
}

QStringList RunVerdicts::findings() const {
    if (groups_.empty()) {
        return {tr("No runs to compare yet.")};
    }
    const Group& group = mainGroup();
    const std::vector<const Row*> timed = ranking(group);
    if (timed.empty()) {
        const bool anyTime =
            std::ranges::any_of(group.rows, [](const Row& row) { return row.time.has_value(); });
        return {anyTime ? tr("No run with a right picture has a time yet.") : tr("No run has a time yet.")};
    }
    const Row& fastest = *timed.front();
    const Row& slowest = *timed.back();
    const auto tied =
        std::ranges::count_if(timed, [&](const Row* row) { return row->time->tiedWith(*fastest.time); });
    const QString count = QString::number(timed.size());
    QString found;
    if (timed.size() == 1) {
        found = tr("%1 takes %2.").arg(fastest.fullName(), fastest.figure);
    } else if (tied == std::ssize(timed)) {
        found = tr("no real difference: the %1 runs are tied, from %2 to %3.")
                    .arg(count, fastest.figure, slowest.figure);
    } else {
        found = tied == 1
                    ? tr("%1 is the fastest of %2, at %3.").arg(fastest.fullName(), count, fastest.figure)
                    : tr("%1 is the fastest of %2, at %3, tied with %4 more.")
                          .arg(fastest.fullName(), count, fastest.figure, QString::number(tied - 1));
    }
    QStringList all{(options_.roundTrip ? tr("Round trip: %1") : tr("Kernel time: %1")).arg(found)};
    if (!slowest.time->tiedWith(*fastest.time)) {
        all << tr("The slowest, %1, takes %2.")
                   .arg(slowest.fullName(), Words::comparison(*slowest.time, *fastest.time));
    }
    if (groups_.size() > 1) {
        const Conditions& conditions = fastest.bar.run.conditions;
        all << tr("That is for %1; the other groups have scales of their own.")
                   .arg(options_.axes == Axes::EachImage ? Words::image(conditions)
                                                         : Words::operationNames(conditions));
    }
    // A study's notes, such as that two pictures differ, still hold when a run outside it is the fastest.
    const Row* ofLatestStudy =
        *std::ranges::max_element(timed, {}, [](const Row* row) { return row->bar.study; });
    return all + Words::notes((fastest.bar.study > 0 ? fastest : *ofLatestStudy).bar.run.conditions);
}

const RunVerdicts::Group& RunVerdicts::mainGroup() const {
    const auto current = std::ranges::find_if(groups_, [&](const Group& group) {
        return std::ranges::any_of(group.rows,
                                   [&](const Row& row) { return row.bar.id == options_.current; });
    });
    return current == groups_.end() ? groups_.back() : *current;
}

QString RunVerdicts::conditions() const {
    if (groups_.empty()) {
        return {};
    }
    const auto byHostClock = [](const Row& row) {
        return row.bar.run.conditions.clock == ClockSource::Host && !row.bar.run.onHost;
    };
    return Words::joined({mainGroup().heading, std::ranges::any_of(mainGroup().rows, byHostClock)
                                                   ? Words::method({.clock = ClockSource::Host})
                                                   : QString()});
}

} // namespace gridlens
