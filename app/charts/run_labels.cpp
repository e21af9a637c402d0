#include "app/charts/run_labels.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"

#include <map>
#include <set>

namespace gridlens {
namespace {

using RunList = std::vector<const RunResult*>;

/// What can differ between runs, in the order in which a label names it.
enum Fact {
    File,
    Subject,
    Numbers,
    Input,
    Device,
    KernelName,
    GroupSize,
    Transfer,
    Trips,
    Fusion,
    Cache,
    FactCount
};

/// Whether two runs have the same key and different values.
template <typename Key, typename Value>
bool varies(const RunList& runs, Key keyOf, Value valueOf) {
    std::map<std::invoke_result_t<Key, RunResult>, std::invoke_result_t<Value, RunResult>> first;
    return std::ranges::any_of(runs, [&](const RunResult* run) {
        const auto value = valueOf(*run);
        return first.emplace(keyOf(*run), value).first->second != value;
    });
}

/// The facts that need no other run to be told. One that does not apply is empty.
QStringList ownFactsOf(const RunResult& run) {
    const Conditions& conditions = run.conditions;
    QStringList facts(FactCount);
    facts[File] =
        conditions.origin.kind == Origin::Kind::Imported ? toQString(conditions.origin.file) : QString();
    facts[Subject] = Words::operationNames(conditions);
    facts[Input] = Words::image(conditions);
    facts[Device] = RunLabels::deviceOf(run);
    if (!run.onHost) {
        facts[KernelName] = Words::variants(conditions);
        facts[GroupSize] = Words::workGroups(conditions);
        facts[Transfer] = toQString(transferModeName(conditions.transfer));
        if (conditions.ran.size() > 1) {
            facts[Trips] =
                conditions.roundTrips ? RunLabels::tr("a round trip each") : RunLabels::tr("one round trip");
            facts[Fusion] = conditions.isFused ? RunLabels::tr("fused") : RunLabels::tr("not fused");
        }
        facts[Cache] = conditions.coldCache ? RunLabels::tr("cold cache") : RunLabels::tr("warm cache");
    }
    return facts;
}

/// For each run, its number among the runs that have its text in `fact` and other keys; 0 if all have one
/// key.
template <typename KeyOf>
std::vector<std::size_t> numberNamesakes(const RunList& runs, const std::vector<QStringList>& facts,
                                         Fact fact, KeyOf keyOf) {
    std::map<QString, std::map<std::string, std::size_t>> numbers;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (const std::string key = keyOf(runs[i]->conditions); !key.empty()) {
            auto& namesakes = numbers[facts[i][fact]];
            namesakes.emplace(key, namesakes.size() + 1);
        }
    }
    std::vector<std::size_t> all;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto& namesakes = numbers[facts[i][fact]];
        const auto found = namesakes.find(keyOf(runs[i]->conditions));
        all.push_back(namesakes.size() > 1 && found != namesakes.end() ? found->second : 0);
    }
    return all;
}

/// Tells apart kernels, images and devices that have one name.
void separateNamesakes(const RunList& runs, std::vector<QStringList>& facts) {
    const std::vector<std::size_t> versions = numberNamesakes(runs, facts, Subject, hashesOf);
    const std::vector<std::size_t> images = numberNamesakes(runs, facts, Input, imageKeyOf);
    const bool twinDevices = varies(
        runs,
        [](const RunResult& run) {
            return std::pair(run.conditions.origin.file, Words::device(run.conditions.device));
        },
        [](const RunResult& run) { return run.conditions.device.index; });
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Conditions& own = runs[i]->conditions;
        if (versions[i] > 0) {
            facts[i][Subject] =
                own.origin.kind == Origin::Kind::Here
                    ? RunLabels::tr("%1, version %2").arg(facts[i][Subject], QString::number(versions[i]))
                    : facts[i][Subject] + " #" + toQString(hashesOf(own));
        }
        if (images[i] > 0) {
            facts[i][Input] += QString(" #%1").arg(images[i]);
        }
        if (twinDevices && !runs[i]->onHost) {
            facts[i][Device] += QString(" #%1").arg(own.device.index);
        }
    }
}

/// Names the values that differ between runs of the same operations, and takes those out of `first`.
void nameDifferingValues(const RunList& runs, std::vector<QStringList>& facts, Conditions& first) {
    std::map<std::tuple<QString, std::size_t, std::string>, std::set<std::string>> seen;
    const auto forEachValue = [&](const auto& visit) {
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const std::vector<Step>& steps = runs[i]->conditions.ran;
            const QString names = Words::operationNames(runs[i]->conditions);
            for (std::size_t step = 0; step < steps.size(); ++step) {
                for (const auto& [name, value] : withoutSource(steps[step].values)) {
                    visit(i, step, name, valueText(value), seen[{names, step, name}]);
                }
            }
        }
    };
    forEachValue([](auto, auto, const auto&, const std::string& text, auto& texts) { texts.insert(text); });
    forEachValue([&](std::size_t i, std::size_t step, const std::string& name, const std::string& text,
                     const auto& texts) {
        if (texts.size() < 2) {
            return;
        }
        const std::vector<Step>& steps = runs[i]->conditions.ran;
        const bool isAmbiguous =
            std::ranges::count_if(steps, [&](const Step& each) { return each.values.contains(name); }) > 1;
        const QString words = toQString(name + " " + text);
        QString& numbers = facts[i][Numbers];
        numbers += (numbers.isEmpty() ? "" : ", ") +
                   (isAmbiguous ? RunLabels::tr("step %1: %2").arg(QString::number(step + 1), words) : words);
        if (i == 0) {
            first.ran[step].values.erase(name);
        }
    });
}

/// Names only the steps of a pipeline that its runs launched in different ways, since all would fill a line.
void nameDifferingLaunches(const RunList& runs, std::vector<QStringList>& facts) {
    std::map<std::pair<QString, std::size_t>, std::set<QString>> seen;
    const auto launchOf = [](const Step& step) {
        const Conditions alone{.ran = {step}};
        return Words::joined({Words::variants(alone), Words::workGroups(alone)});
    };
    const auto stepsOf = [&](std::size_t i) {
        return runs[i]->onHost || runs[i]->conditions.ran.size() < 2 ? 0 : runs[i]->conditions.ran.size();
    };
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (std::size_t step = 0; step < stepsOf(i); ++step) {
            seen[{facts[i][Subject], step}].insert(launchOf(runs[i]->conditions.ran[step]));
        }
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        QStringList parts;
        for (std::size_t step = 0; step < stepsOf(i); ++step) {
            if (seen[{facts[i][Subject], step}].size() > 1) {
                parts << RunLabels::tr("step %1: %2")
                             .arg(QString::number(step + 1), launchOf(runs[i]->conditions.ran[step]));
            }
        }
        if (stepsOf(i) > 0) {
            facts[i][KernelName] =
                parts.isEmpty() ? RunLabels::tr("%1-step pipeline").arg(stepsOf(i)) : parts.join(", ");
            facts[i][GroupSize].clear();
        }
    }
}

} // namespace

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

std::string imageKeyOf(const Conditions& conditions) {
    const ImageIdentity& image = conditions.image;
    return image.shape.sizeText() + image.shape.format.name() + image.fingerprint;
}

std::string hashesOf(const Conditions& conditions) {
    std::string hashes;
    for (const Step& step : conditions.ran) {
        hashes += sourceHash(step.values);
    }
    return hashes;
}

QString RunLabels::deviceOf(const RunResult& run) {
    return run.onHost ? tr("plain C++ on the host") : Words::device(run.conditions.device);
}

QString RunLabels::settingsOf(const RunResult& run) {
    return Words::joined(ownFactsOf(run).mid(Device));
}

namespace {

/// Whether a fact goes without saying if all runs share it.
bool isUsual(const QString& fact) {
    return fact == RunLabels::tr("warm cache") || fact == RunLabels::tr("one round trip") ||
           fact == RunLabels::tr("not fused");
}

/// A lone device beside plain C++ is named once, unless its name is all that its one run has for a label.
/// Returns the start of each run's label.
std::vector<QStringList> setHostApart(const RunList& runs, std::vector<QStringList>& facts) {
    std::vector<QStringList> starts(runs.size());
    const bool hostStandsApart = std::ranges::count(runs, false, &RunResult::onHost) > 1;
    for (std::size_t i = 0; i < runs.size() && hostStandsApart; ++i) {
        starts[i] << (runs[i]->onHost ? std::exchange(facts[i][Device], {}) : QString());
    }
    return starts;
}

/// The runs' facts, without those that lack one. A run of no file has the empty one.
std::vector<QStringList> factsThatHave(std::vector<QStringList> facts, int fact) {
    std::erase_if(facts, [&](const QStringList& own) { return fact != File && own[fact].isEmpty(); });
    return facts;
}

} // namespace

/// "radius 1 · 1 × 16" would read as a sum, so there a work-group size says what it is.
void RunLabels::nameGroupsBesideNumbers(std::vector<QStringList>& facts) {
    const bool namesNumbers =
        std::ranges::any_of(facts, [](const QStringList& own) { return !own[Numbers].isEmpty(); });
    for (QStringList& own : facts) {
        if (namesNumbers && own[GroupSize].contains(u'×')) {
            own[GroupSize] = tr("groups of %1").arg(own[GroupSize]);
        }
    }
}

RunLabels::RunLabels(const RunList& runs, bool namesTransfer) {
    // Devices differ in their automatic mode, which says nothing about a kernel's time.
    namesTransfer = namesTransfer ||
                    varies(runs, deviceKeyOf, [](const RunResult& run) { return run.conditions.transfer; });
    std::vector<QStringList> facts;
    for (const RunResult* run : runs) {
        facts.push_back(ownFactsOf(*run));
        facts.back()[Transfer] = namesTransfer ? facts.back()[Transfer] : QString();
    }
    Conditions first = runs.front()->conditions;
    nameDifferingValues(runs, facts, first);
    nameDifferingLaunches(runs, facts);
    separateNamesakes(runs, facts);
    nameGroupsBesideNumbers(facts);

    QStringList common(FactCount);
    std::vector<QStringList> differing = setHostApart(runs, facts);
    for (int fact = 0; fact < FactCount; ++fact) {
        // Other operations have other kernels as a matter of course, so those count only within one subject.
        const bool isLaunch = fact == KernelName || fact == GroupSize;
        std::set<QString> all;
        std::map<QString, std::set<QString>> bySubject;
        for (const QStringList& own : factsThatHave(facts, fact)) {
            all.insert(own[fact]);
            bySubject[own[Subject]].insert(own[fact]);
        }
        if (all.size() == 1 && !isUsual(*all.begin())) {
            common[fact] = fact == Subject ? Words::operations(first) : *all.begin();
        }
        for (std::size_t i = 0; i < runs.size(); ++i) {
            differing[i] << ((isLaunch ? bySubject[facts[i][Subject]] : all).size() > 1 ? facts[i][fact]
                                                                                        : QString());
        }
    }
    common.move(File, Input); // the file follows the image
    heading = Words::joined(common);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        QStringList choices{Words::joined(differing[i]),
                            Words::joined({facts[i][KernelName], facts[i][GroupSize]}), facts[i][Device]};
        choices.removeAll(QString());
        labels << choices.value(0);
    }
}

} // namespace gridlens
