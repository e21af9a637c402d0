// What each launch declares that a work-item loads and stores, against what its kernel does on Oclgrind.
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/kernels/accesses/simulator.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <algorithm>
#include <set>
#include <tuple>

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Accesses = std::vector<Access>;

auto fieldsOf(const Access& access) {
    return std::tuple(access.buffer, access.writes, access.offset, access.bytes);
}

QString textOf(const Access& access) {
    constexpr std::array buffers{"input", "output", "scratch", "image object", "table"};
    return QString("a %1 of %2 bytes at %3 in the %4")
        .arg(access.writes ? "store" : "load")
        .arg(access.bytes)
        .arg(access.offset)
        .arg(buffers.at(static_cast<std::size_t>(access.buffer)));
}

/// The same bytes, each once, in the fewest accesses.
Accesses joined(Accesses accesses) {
    std::ranges::sort(accesses, {}, fieldsOf);
    Accesses stretches;
    for (const Access& access : accesses) {
        Access* last = stretches.empty() ? nullptr : &stretches.back();
        if (last != nullptr && last->buffer == access.buffer && last->writes == access.writes &&
            access.offset <= last->offset + last->bytes) {
            last->bytes = std::max(last->bytes,
                                   static_cast<std::uint32_t>(access.offset + access.bytes - last->offset));
        } else {
            stretches.push_back(access);
        }
    }
    return stretches;
}

/// Empty if the declared accesses are made in their order, and no others. Unoptimised code repeats some.
QString differenceOf(const Accesses& declared, const Accesses& made) {
    std::set<decltype(fieldsOf({}))> known;
    auto next = made.begin();
    for (const Access& access : declared) {
        next = std::ranges::find(next, made.end(), fieldsOf(access), fieldsOf);
        if (next == made.end()) {
            return "declares " + textOf(access) + ", which its kernel does not make then";
        }
        ++next;
        known.insert(fieldsOf(access));
    }
    const auto extra =
        std::ranges::find_if(made, [&](const Access& access) { return !known.contains(fieldsOf(access)); });
    return extra == made.end() ? QString() : "makes " + textOf(*extra) + ", which is not declared";
}

std::vector<Size3> placesIn(const Launch& launch, const Size3& group) {
    const Size3 local = launch.local.value();
    std::vector<Size3> places(product(local));
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = {group[0] * local[0] + i % local[0], group[1] * local[1] + i / local[0] % local[1],
                     group[2] * local[2] + i / local[0] / local[1]};
    }
    return places;
}

Size3 groupsOf(const Launch& launch) {
    const Size3 local = launch.local.value();
    return {launch.grid[0] / local[0], launch.grid[1] / local[1], launch.grid[2] / local[2]};
}

std::set<Size3> lastGroup(const Size3& groups) {
    return {{groups[0] - 1, groups[1] - 1, groups[2] - 1}};
}

std::set<Size3> threeGroups(const Size3& groups) {
    std::set<Size3> three = lastGroup(groups);
    three.insert({Size3{}, Size3{(groups[0] - 1) / 2, (groups[1] - 1) / 2, (groups[2] - 1) / 2}});
    return three;
}

std::set<Size3> allGroups(const Size3& groups) {
    const std::vector<Size3> all = placesIn({.local = groups}, {});
    return {all.begin(), all.end()};
}

using GroupChoice = std::set<Size3> (*)(const Size3&);

Plan planOf(Step step, const ImageShape& shape, const std::optional<WorkGroup>& group = {}) {
    step.workGroup = group.value_or(step.workGroup);
    return planStep(withNoiseImages({step}, shape).front(), shape, paperGpu());
}

/// The cases whose kernels declare their accesses.
std::vector<VerifyCase> declaringCases() {
    std::vector<VerifyCase> cases = verifyCases();
    std::erase_if(cases, [](const VerifyCase& test) {
        const ImageShape shape{19, 7, 2, test.format};
        return test.step.variant == autoVariant ||

               !planStep(withNoiseImages({test.step}, shape).front(), shape, paperGpu())
                    .launches.front()
                    .accesses;
    });
    return cases;
}

} // namespace

class AccessesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toQString(testDevice().platform), "Oclgrind"); }

    void kernelsDoAsDeclared_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            QTest::addRow("%s %s", stepText(cases_[i].step).c_str(), cases_[i].format.name().c_str()) << i;
        }
    }

    void kernelsDoAsDeclared() {
        QFETCH(const std::size_t, index);
        const auto& [step, format] = cases_[index];
        // The simulator is slow, and some variants read all of a large window.
        const GroupChoice groups = step.values.contains("radius") ? lastGroup : threeGroups;
        QCOMPARE(compare(planOf(step, {19, 3, 2, format}, WorkGroup::fixed(3, 2)), groups), "");
    }

    void kernelsDoAsDeclaredAtEdgesAndInside_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("format");
        const auto add = [](const std::string& step, const QStringList& formats) {
            for (const QString& format : formats) {
                QTest::addRow("%s %s", step.c_str(), qPrintable(format)) << toQString(step) << format;
            }
        };
        for (const VerifyCase& test : cases_) {
            if (test.step.values.empty() && test.format == PixelFormat()) {
                add(stepText(test.step), {"gray8", "rgb8"});
            }
        }
    }

    void kernelsDoAsDeclaredAtEdgesAndInside() {
        QFETCH(const QString, step);
        QFETCH(const QString, format);
        const Step parsed = parseStep(step.toStdString());
        const auto plan = [&](int width, int height, int depth, const WorkGroup& group) {
            return planOf(parsed, {width, height, depth, parsePixelFormat(format.toStdString())}, group);
        };
        QCOMPARE(compare(plan(1, 1, 1, WorkGroup::fixed(2, 2, 2)), allGroups), "");
        QCOMPARE(compare(plan(27, 9, 1, WorkGroup::fixed(3, 2)), threeGroups), "");
        // Just beyond whole tiles and stretches of any kernel, so the last one is small. Rows are padded.
        const bool rows = parsed.variant == "rows";
        QCOMPARE(compare(plan(4101, 1027, 1, WorkGroup::fixed(rows ? 1 : 5)), lastGroup), "");
        if (format == "gray8") {
            QCOMPARE(compare(plan(4101, 2, 1, WorkGroup::fixed(rows ? 1 : 5)), threeGroups), "");
        }
    }

    void noticesAWrongDeclaration() {
        const auto spoilt = [&](const char* step, const std::function<void(Accesses&)>& spoil) {
            Plan plan = planOf(parseStep(step), {5, 3}, WorkGroup::fixed(1));
            plan.launches.at(0).accesses = [&, right = plan.launches.at(0).accesses](const Launch& launch,
                                                                                     const Size3& place) {
                Accesses accesses = right(launch, place);
                spoil(accesses);
                return accesses;
            };
            return compare(plan, lastGroup);
        };
        const char* naive = "flip-h:variant=naive";
        CHECK_CONTAINS(spoilt(naive, [](Accesses& all) { all.erase(all.begin()); }),
                       "(4, 2, 0) makes a load of 1 bytes at 32 in the input, which is not declared");
        CHECK_CONTAINS(spoilt(naive, [](Accesses& all) { all.push_back(all.back()); }), "declares a store");
        CHECK_CONTAINS(spoilt(naive, [](Accesses& all) { all[0].bytes = 2; }), "declares a load of 2 bytes");
        CHECK_CONTAINS(spoilt(naive, [](Accesses& all) { std::swap(all[0], all[2]); }), "does not make then");
        CHECK_CONTAINS(spoilt("flip-h:variant=rows", [](Accesses& all) { --all[0].bytes; }),
                       "a load of 14 bytes");
    }

private:
    /// The first difference, or nothing.
    QString compare(const Plan& plan, GroupChoice choose) {
        for (const Launch& launch : plan.launches) {
            for (const Size3& group : choose(groupsOf(launch))) {
                if (QString difference = compare(plan, launch, group); !difference.isEmpty()) {
                    return difference;
                }
            }
        }
        return {};
    }

    QString compare(const Plan& plan, const Launch& launch, const Size3& group) {
        AccessesByItem made = simulator_.run(plan, launch, group);
        if (made.empty()) {
            return "Nothing was recorded of " + toQString(launch.kernel.name);
        }
        // A compiler makes the accesses of plain loops as wide as it likes.
        const bool bytesOnly = plan.variant == "rows";
        for (const Size3& place : placesIn(launch, group)) {
            const Accesses declared = launch.accesses(launch, place);
            const QString difference = bytesOnly ? differenceOf(joined(declared), joined(made[place]))
                                                 : differenceOf(declared, made[place]);
            if (!difference.isEmpty()) {
                return QString("%1 on %2: work-item (%3, %4, %5) %6")
                    .arg(toQString(launch.kernel.name), toQString(plan.input.sizeText()))
                    .arg(place[0])
                    .arg(place[1])
                    .arg(place[2])
                    .arg(difference);
            }
        }
        return {};
    }

    std::vector<VerifyCase> cases_ = declaringCases();
    Simulator simulator_;
};

GRIDLENS_SUITE(AccessesTest, NoApplication)
#include "accesses_test.moc"
