#include "app/charts/run_verdicts.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridlens {
namespace {

using Row = RunVerdicts::Row;

/// What can differ between runs that are like for like.
enum Fact { File, Subject, Device, Variant, GroupSize, Transfer, Trips, Cache, FactCount };

/// A key that is equal for all runs of one device.
auto deviceKeyOf(const RunResult& run) {
    const Conditions& how = run.conditions;
    return std::tuple(run.onHost, how.device.index, how.device.name, how.origin.kind, how.origin.file);
}

/// The operations and their values, without the text of a user's kernel.
std::string stepsKeyOf(const Conditions& conditions) {
    std::string key;
    for (const Step& step : conditions.ran) {
        key += step.operation + '\n';
        for (const auto& [name, value] : withoutSource(step.values)) {
            key.append(name).append("=").append(valueText(value)).append("\n");
        }
    }
    return key;
}

/// The hashes of the texts of the user's kernels; empty if no step has a known one.
std::string hashesOf(const Conditions& conditions) {
    std::string hashes;
    for (const Step& step : conditions.ran) {
        hashes += sourceHash(step.values);
    }
    return hashes;
}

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

/// Whether two rows have the same key and different values.
template <typename Key, typename Value>
bool varies(const std::vector<Row>& rows, Key keyOf, Value valueOf) {
    std::map<std::invoke_result_t<Key, RunResult>, std::invoke_result_t<Value, RunResult>> first;
    return std::ranges::any_of(rows, [&](const Row& row) {
        const auto value = valueOf(row.bar.run);
        return first.emplace(keyOf(row.bar.run), value).first->second != value;
    });
}

bool haveTwinDevices(const std::vector<Row>& rows) {
    return varies(
        rows,
        [](const RunResult& run) {
            return std::pair(run.conditions.origin.file, Words::shortDeviceName(run.conditions.device));
        },
        [](const RunResult& run) { return run.conditions.device.index; });
}

/// For each row, its operations and the version of a user's kernel. All are empty if the rows are alike.
QStringList subjectsOf(const std::vector<Row>& rows) {
    std::map<std::string, std::map<std::string, std::size_t>> versions; // by the steps, then by the hashes
    for (const Row& row : rows) {
        if (const std::string hashes = hashesOf(row.bar.run.conditions); !hashes.empty()) {
            auto& texts = versions[stepsKeyOf(row.bar.run.conditions)];
            texts.emplace(hashes, texts.size() + 1);
        }
    }
    QStringList subjects;
    for (const Row& row : rows) {
        const Conditions& own = row.bar.run.conditions;
        const auto& texts = versions[stepsKeyOf(own)];
        const auto version = texts.find(hashesOf(own));
        const QString name = Words::operations(own).section(" (", 0, 0);
        if (texts.size() < 2 || version == texts.end()) {
            subjects << name;
        } else if (own.origin.kind == Origin::Kind::Here) {
            subjects << RunVerdicts::tr("%1, version %2").arg(name, QString::number(version->second));
        } else {
            subjects << name + " #" + toQString(version->first);
        }
    }
    return subjects.count(subjects.front()) == subjects.size() ? QStringList(subjects.size()) : subjects;
}

/// The steps of a pipeline that the rows launched in different ways.
std::set<std::size_t> differingSteps(const std::vector<Row>& rows) {
    std::map<std::size_t, const Step*> first;
    std::set<std::size_t> differing;
    for (const Row& row : rows) {
        const std::vector<Step>& ran = row.bar.run.conditions.ran;
        for (std::size_t i = 0; i < ran.size() && !row.bar.run.onHost; ++i) {
            const Step* other = first.emplace(i, &ran[i]).first->second;
            if (other->variant != ran[i].variant || other->workGroup != ran[i].workGroup) {
                differing.insert(i);
            }
        }
    }
    return differing;
}

/// Describes the launches of `steps` only, since those of a whole pipeline would fill a line.
QString launchesOf(const Conditions& own, const std::set<std::size_t>& steps) {
    QStringList parts;
    for (const std::size_t i : steps) {
        if (i < own.ran.size()) {
            const Conditions alone{.ran = {own.ran[i]}};
            parts << RunVerdicts::tr("step %1: %2")
                         .arg(QString::number(i + 1),
                              Words::joined({Words::variants(alone), Words::workGroups(alone)}));
        }
    }
    return parts.isEmpty() ? RunVerdicts::tr("%1-step pipeline").arg(own.ran.size()) : parts.join(", ");
}

/// Sets the rows' objections. The latest verdict on a user's kernel counts for every run of that text and
/// those values. Beside a built-in operation, a text that was never compared with it is not ranked either.
void raiseObjections(std::vector<Row>& rows) {
    std::set<int> studiesWithBuiltIn;
    for (const Row& row : rows) {
        if (row.bar.study > 0 && hashesOf(row.bar.run.conditions).empty()) {
            studiesWithBuiltIn.insert(row.bar.study);
        }
    }
    const auto keyOf = [](const Row& row) {
        return stepsKeyOf(row.bar.run.conditions) + hashesOf(row.bar.run.conditions);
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
    for (Bar& bar : bars) {
        const ImageIdentity& image = bar.run.conditions.image;
        const std::string subject = stepsKeyOf(bar.run.conditions) + image.shape.sizeText() +
                                    image.shape.format.name() + image.fingerprint;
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
    for (Group& group : groups_) {
        name(group);
        findFloors(group);
        raiseObjections(group.rows);
        compare(group);
        for (const Row& row : group.rows) {
            labels_.insert(row.bar.id, row.label);
        }
    }
}

/// A run's facts, in the order of Fact. One that does not apply is empty.
QStringList RunVerdicts::factsOf(const RunResult& run) {
    const Conditions& conditions = run.conditions;
    QStringList facts(FactCount);
    facts[File] =
        conditions.origin.kind == Origin::Kind::Imported ? toQString(conditions.origin.file) : QString();
    facts[Device] = run.onHost ? tr("plain C++ on the host") : toQString(conditions.device.name);
    if (!run.onHost) {
        facts[Variant] = Words::variants(conditions);
        facts[GroupSize] = Words::workGroups(conditions);
        facts[Transfer] = toQString(transferModeName(conditions.transfer));
        if (conditions.ran.size() > 1) {
            facts[Trips] = conditions.roundTrips ? tr("a round trip each") : tr("one round trip");
        }
        facts[Cache] = conditions.coldCache ? tr("cold cache") : tr("warm cache");
    }
    return facts;
}

void RunVerdicts::name(Group& group) const {
    const bool twins = haveTwinDevices(group.rows);
    // Devices differ in their automatic transfer mode, which says nothing about a kernel's time.
    const bool modeMatters = options_.roundTrip || varies(group.rows, deviceKeyOf, [](const RunResult& run) {
                                 return run.conditions.transfer;
                             });
    const std::set<std::size_t> launchedApart = differingSteps(group.rows);
    const QStringList subjects = subjectsOf(group.rows);
    QStringList operations;
    std::vector<QStringList> facts;
    for (const Row& row : group.rows) {
        QStringList& own = facts.emplace_back(factsOf(row.bar.run));
        own[Subject] = subjects[std::ssize(facts) - 1];
        operations << Words::operations(row.bar.run.conditions);
        if (!row.bar.run.onHost) {
            const DeviceInfo& device = row.bar.run.conditions.device;
            own[Device] =
                Words::shortDeviceName(device) + (twins ? QString(" #%1").arg(device.index) : QString());
        }
        if (!row.bar.run.onHost && row.bar.run.conditions.ran.size() > 1) {
            own[Variant] = launchesOf(row.bar.run.conditions, launchedApart);
            own[GroupSize].clear();
        }
        if (!modeMatters) {
            own[Transfer].clear();
        }
    }

    const Conditions& first = group.rows.front().bar.run.conditions;
    operations.removeDuplicates();
    QStringList common{operations.join(", "), Words::image(first)};
    std::vector<QStringList> differing(facts.size());
    for (int fact = 0; fact < FactCount; ++fact) {
        QStringList values;
        for (const QStringList& own : facts) {
            values << own[fact];
        }
        values.removeDuplicates();
        if (fact != File) {
            values.removeAll(QString());
        }
        if (values.size() == 1 && values.front() != tr("warm cache") &&
            values.front() != tr("one round trip")) {
            common << values.front();
        }
        for (std::size_t i = 0; i < facts.size() && values.size() > 1; ++i) {
            differing[i] << facts[i][fact];
        }
    }
    group.heading = Words::joined(common);
    for (std::size_t i = 0; i < facts.size(); ++i) {
        QStringList choices{group.rows[i].bar.name, Words::joined(differing[i]),
                            Words::joined({facts[i][Variant], facts[i][GroupSize]}), facts[i][Device]};
        choices.removeAll(QString());
        group.rows[i].label = choices.value(0);
    }
}

void RunVerdicts::findFloors(Group& group) const {
    if (options_.roundTrip) {
        return;
    }
    // Each run measures the floor anew. A device shows one: the current run's, or else its last.
    const auto keyOf = [](const Row& row) {
        return std::pair(deviceKeyOf(row.bar.run), row.bar.run.conditions.coldCache);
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
          << Words::joined(factsOf(run).mid(Device)) << Words::origin(conditions);
    if (const std::string hashes = hashesOf(conditions); !hashes.empty()) {
        lines << tr("The kernel's text has the hash %1").arg(toQString(hashes));
    }
    for (const Message& notice : conditions.notes) {
        lines << toQString(notice);
    }
    return Words::lines(lines);
}

QString RunVerdicts::sentenceOf(const Group& group) const {
    const std::vector<const Row*> timed = ranking(group);
    if (timed.empty()) {
        const bool anyTime =
            std::ranges::any_of(group.rows, [](const Row& row) { return row.time.has_value(); });
        return anyTime ? tr("No run with a right picture has a time yet.") : tr("No run has a time yet.");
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
        if (!slowest.time->tiedWith(*fastest.time)) {
            found += " " + tr("The slowest, %1, takes %2.")
                               .arg(slowest.fullName(), Words::comparison(*slowest.time, *fastest.time));
        }
    }
    found = Words::withNotes(found, fastest.bar.run.conditions);
    return (options_.roundTrip ? tr("Round trip: %1") : tr("Kernel time: %1")).arg(found);
}

QString RunVerdicts::sentence() const {
    if (groups_.empty()) {
        return tr("No runs to compare yet.");
    }
    const auto current = std::ranges::find_if(groups_, [&](const Group& group) {
        return std::ranges::any_of(group.rows,
                                   [&](const Row& row) { return row.bar.id == options_.current; });
    });
    const Group& group = current == groups_.end() ? groups_.back() : *current;
    if (groups_.size() == 1) {
        return sentenceOf(group);
    }
    return tr("%1 That is for %2; the other images and operations have scales of their own.")
        .arg(sentenceOf(group), Words::operations(group.rows.front().bar.run.conditions));
}

QStringList RunVerdicts::subjects() const {
    QStringList lines;
    for (const Group& group : groups_) {
        QStringList devices;
        for (const Row& row : group.rows) {
            const QString device = factsOf(row.bar.run)[Device];
            const QString remarks = Words::joined({row.tag, Words::method(row.bar.run.conditions)});
            devices << (remarks.isEmpty() ? device : device + " (" + remarks + ")");
        }
        devices.removeDuplicates();
        const Conditions& first = group.rows.front().bar.run.conditions;
        lines << Words::joined({Words::operations(first), Words::image(first), devices.join(", ")});
    }
    return lines;
}

} // namespace gridlens
