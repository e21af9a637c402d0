#include "gpu/in_process/device_runner.hpp"
#include "gpu/tune/group_sizes.hpp"
#include "gpu/tune/tune.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

#include <algorithm>
#include <cmath>

using namespace gridlens;
using namespace gridlens::check;
using Fate = Candidate::Fate;

namespace {

/// A device whose times are made up, so that the right winner is known.
struct Imagined {
    DeviceInfo device = paperGpu();
    std::function<double(const Step&)> time;
    std::function<bool(const Step&)> isRight = [](const Step&) { return true; };
    std::map<std::string, int> runsOfVariant;

    Tuning search(const Progress& progress = {}) {
        const auto run = [&](const Step& step) {
            ++runsOfVariant[step.variant];
            return time(step);
        };
        return tuneStep({"flip-h"}, {8000, 6000}, device,
                        {[&](const Step& step, double) { return run(step); }, run,
                         [&](const Step& step) {
                             return Agreement{.wrong = isRight(step) ? 0U : 1U, .firstWrong = Message("off")};
                         }},
                        progress);
    }
};

/// Naive is fastest in groups of 16 × 2, and the further from there, the slower.
double valley(const Step& step) {
    if (step.variant != "naive") {
        return step.variant == "flat" ? 1e4 : 150;
    }
    const Size3& size = step.workGroup.size;
    return 100 + 5 * (std::abs(std::log2(size[0]) - 4) + std::abs(std::log2(size[1]) - 1));
}

QString choiceOf(const Candidate& candidate) {
    return toQString(candidate.variant + " " + candidate.workGroup.text());
}

} // namespace

class TuneTest : public QObject {
    Q_OBJECT

private:
    std::filesystem::path file() const {
        return folder_.filePath(QTest::currentTestFunction()).toStdString();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void cleanup() { faulty::reset(); }

    void groupsKeepToTheLimits() {
        const DeviceInfo device{.maxWorkGroup = 12, .maxWorkItems = {4, 3, 1}};
        QStringList texts;
        for (const WorkGroup& group : powerOfTwoGroups(device)) {
            texts << toQString(group.text());
        }
        QCOMPARE(texts.join(' '), "1x1 2x1 4x1 1x2 2x2 4x2");
        QCOMPARE(powerOfTwoGroups(paperGpu()).size(), 66U);
    }

    void findsTheFastestAndSpendsLittleOnTheHopeless() {
        Imagined gpu{.time = valley};
        const Tuning tuning = gpu.search();
        QCOMPARE(choiceOf(tuning.winner()), "naive 16x2");
        QCOMPARE(tuning.builtIn().time.median, 150.0);
        QCOMPARE(tuning.builtIn().fate, Fate::Finalist);
        QCOMPARE(gpu.runsOfVariant["flat"], 1);

        Imagined cpu{.time = valley};
        cpu.device.type = DeviceType::Cpu;
        const Tuning onCpu = cpu.search();
        QCOMPARE(choiceOf(onCpu.winner()), "naive 16x2");
        QVERIFY(onCpu.candidates.size() < tuning.candidates.size() / 2);
    }

    void theDefaultWinsATie() {
        double others = 99;
        Imagined gpu{.time = [&](const Step& step) { return step.variant == autoVariant ? 100 : others; }};
        QVERIFY(gpu.search().winner().isDefault);
        others = 97;
        QVERIFY(!gpu.search().winner().isDefault);
    }

    void aWrongWinnerGivesWayToOneThatItHadOutrun() {
        Imagined gpu{.time = [](const Step& step) { return step.variant == "flat" ? 1 : valley(step); },
                     .isRight = [](const Step& step) { return step.variant != "flat"; }};
        const Tuning tuning = gpu.search();
        QCOMPARE(choiceOf(tuning.winner()), "naive 16x2");
        const auto wrong = std::ranges::find(tuning.candidates, "flat", &Candidate::variant);
        QCOMPARE(wrong->fate, Fate::Wrong);
        QCOMPARE(toQString(wrong->reason), "off");
    }

    void aWrongDefaultIsRejectedToo() {
        Imagined gpu{.time = [](const Step&) { return 100; },
                     .isRight = [](const Step& step) { return step.variant == "naive"; }};
        const Tuning tuning = gpu.search();
        QCOMPARE(toQString(tuning.winner().variant), "naive");
        QCOMPARE(tuning.builtIn().fate, Fate::Wrong);
    }

    void aRefusedSizeIsPassedOver() {
        Imagined gpu{.time = [](const Step& step) {
            if (step.workGroup == WorkGroup::fixed(16, 2)) {
                throw Error(ErrorKind::Unavailable, Message("refused"));
            }
            return valley(step);
        }};
        const Tuning tuning = gpu.search();
        QCOMPARE(tuning.winner().time.median, 105.0);
        QCOMPARE(toQString(tuning.candidates.back().reason), "refused");
    }

    void autoUsesTheWinner() {
        const auto winners = std::make_shared<Winners>(file());
        DeviceRunner runner(testDevice(), {}, winners);
        const Request request{noise("97x61:rgb8"), stepsFrom("flip-v")};
        std::vector<double> shares;
        const Tuning tuning =
            runner.tune(request, {.observer = [&](double share) { shares.push_back(share); }});
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
        QVERIFY(tuning.notSaved.empty());
        const Report report =
            DeviceRunner(testDevice(), {}, std::make_shared<Winners>(file())).preview(request, {});
        QCOMPARE(report.steps[0].plan.variant, tuning.winner().variant);
        QCOMPARE(*report.steps[0].plan.launches[0].local, tuning.winner().workGroup.size);
        QVERIFY(identical(report.output, referenceOf(request)));
    }

    void anImageInBandsIsSearchedOnOne() {
        DeviceInfo device = testDevice();
        device.maxBufferBytes = 40'000;
        const Tuning tuning = DeviceRunner(device).tune({noise("211x173:rgb8"), stepsFrom("copy")}, {});
        QCOMPARE(tuning.winner().fate, Fate::Finalist);
    }

    void aCancelledOrWrongSearchRemembersNothing() {
        DeviceRunner runner(testDevice(), {}, std::make_shared<Winners>(file()));
        const Request request{noise("97x61:rgb8"), stepsFrom("copy")};
        std::stop_source stop;
        const Progress halfway{stop.get_token(),
                               [&](double share) { return share > 0.5 && stop.request_stop(); }};
        QCOMPARE(errorOf(ErrorKind::Cancelled, [&] { runner.tune(request, halfway); }), "Cancelled.");
        faulty::skipLaunches(true);
        CHECK_CONTAINS(errorOf(ErrorKind::Device, [&] { runner.tune(request, {}); }), "No variant agrees");
        QVERIFY(!std::filesystem::exists(file()));
    }

    void aWinnerThatTheDeviceRefusesGivesWayToTheDefault() {
        DeviceInfo boastful = testDevice();
        boastful.maxWorkGroup *= 2;
        const auto winners = std::make_shared<Winners>(file());
        const Request request{noise("97x61:rgb8"), stepsFrom("flip-v")};
        const Step tooLarge{"flip-v", {}, "naive", WorkGroup::fixed(testDevice().maxWorkGroup, 2)};
        winners->remember(tooLarge, request.input.shape(), boastful);
        QCOMPARE(winners->resolve(request.steps[0], request.input.shape(), boastful), tooLarge);
        QVERIFY(
            identical(DeviceRunner(boastful, {}, winners).preview(request, {}).output, referenceOf(request)));
        QCOMPARE(winners->resolve(request.steps[0], request.input.shape(), boastful), request.steps[0]);
    }
};

GRIDLENS_SUITE(TuneTest, NoApplication)
#include "tune_test.moc"
